// Someone at the built site, in Chromium: by mouse at a desk, or by touch on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

// With no deviceScaleFactor, as Chromium doesn't apply an emulated one to the size that it reports for a canvas.
export const DESK = { viewport: { width: 1240, height: 820 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const STATE = "ternion/state.json";

const PATH = "/some/sub/path/";
const PATIENCE = 60_000;
/** Unlike 127.0.0.1, it is no secure context. Chromium is told that it is this machine. */
const PLAIN_HOST = "plain.test";
let browser, server;

before(async () => {
  // As plain as a server gets: no compression, no cache headers, and no type for the module.
  const types = { html: "text/html", js: "text/javascript", svg: "image/svg+xml" };
  server = createServer(async (request, response) => {
    const name = request.url.slice(PATH.length) || "index.html";
    const body = await readFile(new URL(`../dist/${name}`, import.meta.url)).catch(() => undefined);
    const isServed = body && request.url.startsWith(PATH);
    response.writeHead(isServed ? 200 : 404, { "Content-Type": types[name.split(".").pop()] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  });
});

after(async () => {
  await browser.close();
  server.close();
});

export function site({ isSecure = true } = {}) {
  return `http://${isSecure ? "127.0.0.1" : PLAIN_HOST}:${server.address().port}${PATH}`;
}

/** Runs `act` with the server's connections refused. */
export async function withNoServer(act) {
  const { port } = server.address();
  server.close();
  server.closeAllConnections();
  await act().finally(() => new Promise((listening) => server.listen(port, "127.0.0.1", listening)));
}

/** A new profile. The test fails on any console error, or a request to anywhere else. */
export async function arrive(test, device, { address = site(), setUp, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ ...device, locale: "en-GB", permissions, ...options });
  const faults = [];
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  const home = address.split("#")[0];
  context.on("request", (request) => request.url().startsWith(home) || faults.push(`fetched ${request.url()}`));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (setUp) await context.addInitScript(setUp);
  return Visitor.open(context, device, address);
}

class Visitor {
  static async open(context, device, address) {
    const page = await context.newPage();
    await page.goto(address);
    return Object.assign(new Visitor(), { context, device, page, protocol: await context.newCDPSession(page) });
  }

  newTab(address = site()) {
    return Visitor.open(this.context, this.device, address);
  }

  /** Each widget of a frame that is drawn after this call. */
  widgets() {
    return this.page.evaluate(async () => {
      if (!document.querySelector("main").hidden) return [];
      const app = await import(document.querySelector("link[rel=modulepreload]").href);
      app.widgets();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return JSON.parse(app.widgets());
    });
  }

  async find(wanted, description) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const widgets = await this.widgets();
      const found = widgets.find(wanted);
      if (found) return found;
      const texts = widgets.map((widget) => widget.label ?? widget.value).filter(Boolean);
      assert(Date.now() < deadline, `no ${description} among ${JSON.stringify(texts)}`);
      await sleep(50);
    }
  }

  sees(part) {
    return this.find(({ label, value }) => label?.includes(part) || value?.includes(part), part);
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
      const { x, y } = await this.place(label);
      await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.widgets();
    }
  }

  async drag(from, to) {
    const { mouse } = this.page;
    const touch = (type, touchPoints) => this.protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
    if (this.device.hasTouch) await touch("touchStart", [from]);
    else await mouse.move(from.x, from.y).then(() => mouse.down());
    for (const share of [0.1, 0.5, 1, 1]) {
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      await (this.device.hasTouch ? touch("touchMove", [{ x, y }]) : mouse.move(x, y));
      await this.widgets();
    }
    await (this.device.hasTouch ? touch("touchEnd", []) : mouse.up());
  }

  /** As an on-screen keyboard does it: text with no key presses. */
  async fill(label, text) {
    await this.tap(label);
    await this.page.keyboard.press("Control+a");
    for (const [index, line] of text.split("\n").entries()) {
      if (index > 0) await this.page.keyboard.press("Enter");
      if (line) await this.page.keyboard.insertText(line);
    }
    await this.sees(text);
  }

  /** On a phone the input is a tab of its own, and so are the top bar's buttons. */
  async tapOnAPhone(label) {
    if (this.device.hasTouch) await this.tap(label);
  }

  async typeInput(text) {
    await this.tapOnAPhone("Input");
    await this.fill("Input text", text);
    await this.tap("Answer");
  }

  async share() {
    await this.tapOnAPhone("Menu");
    await this.tap("Share");
    await this.sees("A link to this page is copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async choose(button, name, contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(button)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async drop(name, text) {
    await this.widgets();
    const dataTransfer = await this.page.evaluateHandle(([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    }, [name, text]);
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  async download(...labels) {
    const [file] = await Promise.all([this.page.waitForEvent("download", { timeout: PATIENCE }), this.tap(...labels)]);
    return [file.suggestedFilename(), await readFile(await file.path())];
  }

  /** What is kept, once the app has been told that the page is going. */
  stored() {
    return this.page.evaluate((key) => (dispatchEvent(new Event("pagehide")), localStorage.getItem(key)), STATE);
  }
}
