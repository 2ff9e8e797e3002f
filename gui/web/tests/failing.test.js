// When the browser or the server lets the site down, it says so.

import assert from "node:assert/strict";
import { test } from "node:test";

import { withFault } from "./server.js";
import { DESK, PHONE, arrive } from "./visitor.js";

async function reasonGiven(t, options) {
  const user = await arrive(t, PHONE, { ...options, expectsErrors: true });
  await user.page.getByText("Open it again").waitFor();
  return user.page.getByRole("status").innerText();
}

test("a page that can't start says why", async (t) => {
  const asText = (response, body) => response.writeHead(200, { "Content-Type": "text/plain" }).end(body);
  const cutShort = (response, body) => response.writeHead(200, { "Content-Length": body.length }).write(body.subarray(0, 999), () => response.destroy());
  for (const [name, answer, reason] of [
    [".js", asText, /sends Ternion's scripts as text\/plain/],
    ["ternion.js", (response) => response.writeHead(404).end(), /error 404/],
    ["start.js", (response) => response.destroy(), /connection failed/],
    [".wasm", cutShort, /connection failed/],
    [".wasm", (response, body) => response.end(body.subarray(0, 999)), /connection failed/],
    [".wasm", (response) => response.writeHead(404).end(), /error 404/],
  ]) {
    await withFault(name, answer, async () => assert.match(await reasonGiven(t), reason));
  }
  const address = new URL("../dist/index.html", import.meta.url).href;
  assert.match(await reasonGiven(t, { address }), /from a file/);
  assert.match(await reasonGiven(t, { setUp: () => delete Array.prototype.findLast }), /Chrome 97, Firefox 114/);
  assert.match(await reasonGiven(t, { setUp: () => (HTMLCanvasElement.prototype.getContext = () => null) }), /WebGL/);
});

test("a download that stalls is reported", async (t) => {
  const hurry = () => {
    const wait = setTimeout;
    window.setTimeout = (act, delay, ...rest) => wait(act, Math.min(delay, 1000), ...rest);
  };
  await withFault(".wasm", () => {}, async () => assert.match(await reasonGiven(t, { setUp: hurry }), /nothing has come/));
});

test("a worker that can't be fetched is not called a bug", async (t) => {
  await withFault("worker.js", (response) => response.destroy(), async () => {
    const user = await arrive(t, DESK, { expectsErrors: true });
    await user.tap("Maximus");
    await user.sees("part of the site could not be loaded");
  });
});

test("what the browser won't copy is shown, selected, and never called copied", async (t) => {
  const refuse = () => {
    if (!isSecureContext) return;
    Clipboard.prototype.write = Clipboard.prototype.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    navigator.share = async ({ text }) => (window.shared = text);
  };
  const user = await arrive(t, PHONE, { setUp: refuse });
  await user.tap("Maximus", "Menu", "Share");
  const field = user.page.locator("dialog textarea");
  const selected = await field.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));
  assert.match(selected, /#1\./);
  await user.page.getByText("Share…").tap();
  assert.equal(await user.page.evaluate(() => window.shared), selected);
  await user.page.getByText("Close").tap();
  assert.equal(await user.canSee("opied"), false);

  await user.tap("Charts");
  await user.drag({ x: 180, y: 500 }, { x: 180, y: 250 });
  await user.download("Export as PNG: How do the moves grow, and at which N do they pass 32, 64 and 128 bits?");
  await user.sees("was handed to the browser");
  await user.tap("Copy");
  await user.page.waitForFunction(() => document.querySelector("dialog img")?.naturalWidth > 200);
});
