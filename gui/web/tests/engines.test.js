// The site in the two engines that are not Chromium.

import { test } from "node:test";

import { CanvasReader } from "./canvas.js";
import { firefox, webKit } from "./drivers.js";
import { site } from "./server.js";

const CONTROL = "\uE009";
const ENTER = "\uE007";

class DrivenVisitor extends CanvasReader {
  constructor(send) {
    super();
    this.send = send;
  }

  evaluate(script) {
    return this.send("ExecuteAsyncScript", { script: `(${script})().then(arguments[0])`, args: [] });
  }

  act(type, actions) {
    return this.send("PerformActions", { actions: [{ type, id: type, actions }] });
  }

  click({ x, y }) {
    return this.act("pointer", [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ]);
  }

  replaceText(text) {
    const press = (value) => [{ type: "keyDown", value }, { type: "keyUp", value }];
    const selectAll = [{ type: "keyDown", value: CONTROL }, ...press("a"), { type: "keyUp", value: CONTROL }];
    return this.act("key", [...selectAll, ...[...text.replaceAll("\n", ENTER)].flatMap(press)]);
  }
}

const INPUTS = [
  ["Triples", "6\n1 3 1 4 1 6\n0", "Player 1 wins on perfect triples"],
  ["Maximus", "11\n0", "15,995 moves"],
  ["Turtles", "9\n1123456789", "10 turtles"],
];

for (const [name, open] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  test(`in ${name}, each puzzle is answered by a worker, and is there after a reload`, async (t) => {
    const stoppers = [];
    t.after(async () => {
      for (const stop of stoppers.reverse()) await stop();
    });
    const user = new DrivenVisitor(await open(stoppers));
    await user.send("SetWindowRect", { width: 1240, height: 900 });
    await user.send("Navigate", { url: site() });
    await user.sees("Ternion solves three contest puzzles");
    for (const [puzzle, input, answer] of INPUTS) {
      await user.tap(puzzle, "Input text");
      await user.replaceText(input);
      await user.sees(answer);
    }
    await user.tap("Buy", "The puzzle's rules", "Live round", "Opened: colour 3");
    await user.sees("1 opened");
    await user.send("Refresh");
    await user.sees("1 opened");

    // A tab that has no work of its own finds it all in the database.
    await user.evaluate(async () => addEventListener("pagehide", () => sessionStorage.clear()));
    await user.send("Refresh");
    await user.tap("Answer");
    for (const [puzzle, , answer] of INPUTS) {
      await user.tap(puzzle);
      await user.sees(answer);
    }
  });
}
