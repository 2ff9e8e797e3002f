// Reading the app's canvas, in any browser. A subclass gives `evaluate` and `click`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE = 60_000;

export class CanvasReader {
  /** Each widget of a frame that is drawn after this call. */
  widgets() {
    return this.evaluate(async () => {
      if (!document.querySelector("main")?.hidden) return [];
      const app = document.querySelector("canvas");
      app.widgets();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return JSON.parse(app.widgets());
    });
  }

  async texts() {
    return (await this.widgets()).flatMap(({ label, value }) => [label, value]).filter(Boolean);
  }

  async find(wanted, description) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const found = (await this.widgets()).find(wanted);
      if (found) return found;
      if (Date.now() > deadline) assert.fail(`no ${description} among ${JSON.stringify(await this.texts())}`);
      await sleep(50);
    }
  }

  sees(part) {
    return this.find(({ label, value }) => label?.includes(part) || value?.includes(part), part);
  }

  async canSee(part) {
    return (await this.texts()).some((text) => text.includes(part));
  }

  /** Its middle, once it has stopped moving. */
  async place(label) {
    for (let before; ; ) {
      const { corners } = await this.find((widget) => widget.label === label, label);
      const [x, y] = [(corners[0] + corners[2]) / 2, (corners[1] + corners[3]) / 2];
      if (before?.x === x && before.y === y) return { x, y };
      before = { x, y };
    }
  }

  async tap(...labels) {
    for (const label of labels) {
      await this.click(await this.place(label));
      await this.widgets();
    }
  }
}
