// Someone at the built site, in Chromium: by mouse at a desk, or by touch on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { CanvasReader, PATIENCE } from "./canvas.js";
import { PLAIN_HOST, site } from "./server.js";

// With no deviceScaleFactor, as Chromium doesn't apply an emulated one to the size that it reports for a canvas.
export const DESK = { viewport: { width: 1240, height: 820 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  });
});

after(() => browser.close());

/** A new profile. The test fails on any console error, or a request to anywhere else. */
export async function arrive(test, device, { address = site(), setUp, expectsErrors, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ ...device, locale: "en-GB", permissions, ...options });
  const faults = [];
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  const home = address.split("#")[0];
  context.on("request", (request) => request.url().startsWith(home) || request.url().startsWith("data:") || faults.push(`fetched ${request.url()}`));
  test.after(async () => {
    await context.close();
    if (!expectsErrors) assert.deepEqual(faults, []);
  });
  if (setUp) await context.addInitScript(setUp);
  return Visitor.open(context, device, address);
}

class Visitor extends CanvasReader {
  static async open(context, device, address) {
    const page = await context.newPage();
    await page.goto(address, { waitUntil: "domcontentloaded" });
    return Object.assign(new Visitor(), { context, device, page, protocol: await context.newCDPSession(page) });
  }

  newTab(address = site()) {
    return Visitor.open(this.context, this.device, address);
  }

  evaluate(script) {
    return this.page.evaluate(script);
  }

  click({ x, y }) {
    return this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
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

  /** On a phone the input has a button of its own, and Share is in the menu. */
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

  /** Names and texts, in turn. */
  async drop(...files) {
    await this.widgets();
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (let at = 0; at < files.length; at += 2) transfer.items.add(new File([files[at + 1]], files[at]));
      return transfer;
    }, files);
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  async download(...labels) {
    const [file] = await Promise.all([this.page.waitForEvent("download", { timeout: PATIENCE }), this.tap(...labels)]);
    return [file.suggestedFilename(), await readFile(await file.path())];
  }

  /** The state in the database, once it has `part` in it. */
  async stored(part) {
    const read = () =>
      new Promise((found) => {
        indexedDB.open("ternion").onsuccess = ({ target }) => {
          const request = target.result.transaction("files").objectStore("files").get("state.json");
          request.onsuccess = () => found(request.result ?? "");
          target.result.close();
        };
      });
    for (const deadline = Date.now() + PATIENCE; ; await sleep(100)) {
      const state = await this.page.evaluate(read);
      if (state.includes(part)) return state;
      assert(Date.now() < deadline, `no ${part} in ${state}`);
    }
  }
}
