// What the browser keeps, for one tab and for several.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { DESK, PHONE, arrive } from "./visitor.js";

const FORMAT_1 = "ternion/state.json";
const LONG = `3000001\n${"7 ".repeat(3_000_001)}\n0\n`;

/** A set-up that stores `state` as format 1 did, once. */
function keptAs(state) {
  const store = `localStorage.setItem("${FORMAT_1}", ${JSON.stringify(state)}); localStorage.setItem("set up", 1)`;
  return { setUp: `if (location.host && !localStorage.getItem("set up")) { ${store} }` };
}

test("a tab is never reset by another, and each comes back as it was", async (t) => {
  const first = await arrive(t, DESK);
  await first.tap("Maximus");
  await first.typeInput("2\n3\n0");
  await first.tap("Case 2: N = 3, 21", "Step forward", "Learn", "Next", "Check");
  await first.fill("Your program's output", "7\n22");
  const second = await first.newTab();
  await second.tap("Maximus", "Answer");
  await second.typeInput("11\n0");
  await second.tap("Turtles", "Buy", "The puzzle's rules", "Live round", "Opened: colour 3");
  await second.stored("Seller 1");

  await first.page.bringToFront();
  await first.sees("1 of 2 answers is wrong");
  await first.tap("Turtles", "Buy", "Live round");
  await first.sees("Seller 1: 1 round, 1 box");
  await first.tap("Maximus");
  await first.page.reload();
  await first.sees("1 of 2 answers is wrong");
  await first.tap("Learn");
  await first.sees("Step 2 of 5");
  await first.tap("Answer");
  await first.sees("Move 1: army 3");
  await first.tap("Undo");
  await first.sees("15,995 moves");
});

test("a long input is kept, also when another tab replaces it", async (t) => {
  const first = await arrive(t, DESK);
  await first.tap("Triples");
  const second = await first.newTab();
  await first.page.bringToFront();
  await first.choose("Open…", "long.in", LONG);
  await first.sees("both players drop 500000 perfect");
  await first.stored('"bytes":6000');
  await second.page.bringToFront();
  await second.tap("Triples", "Random input");
  await second.stored('"seed":2');
  await first.page.bringToFront();
  await first.page.reload();
  await first.sees("both players drop 500000 perfect");
});

test("a tab that is closed at once loses nothing", async (t) => {
  const user = await arrive(t, PHONE);
  await user.tap("Follow a live round", "The puzzle's rules");
  await user.stored("Seller 1");
  // As if the page went before the database could answer.
  await user.page.evaluate(() => (IDBFactory.prototype.open = () => new EventTarget()));
  await user.tap("Opened: colour 3", "Opened: colour 4");
  await user.page.close({ runBeforeUnload: true });
  await (await user.newTab()).sees("2 opened");
});

test("a state in format 1 moves to the database whole", async (t) => {
  const released = (name) => readFile(new URL(`../../tests/app/${name}.json`, import.meta.url), "utf8");
  for (const [name, seen] of [
    ["state-v1", "23 turtles"],
    ["state-v1-games", "Hard, seed 12"],
    ["state-v1-sellers", "Shell shop: 2 rounds, 20 boxes"],
  ]) {
    const user = await arrive(t, DESK, keptAs(await released(name)));
    await user.sees(seen);
    assert.equal(await user.page.evaluate((key) => localStorage.getItem(key), FORMAT_1), null);
    await (await user.newTab()).sees(seen);
  }
});

test("a damaged state is set aside", async (t) => {
  const user = await arrive(t, DESK, keptAs("{"));
  await user.sees("It was set aside as");
  assert.equal(await user.page.evaluate(() => localStorage.getItem("ternion/state.unread-1.json")), "{");
});

test("a full store is reported and costs no log, and a blocked one is reported", async (t) => {
  const user = await arrive(t, DESK);
  await user.protocol.send("Storage.overrideQuotaForOrigin", { origin: new URL(user.page.url()).origin, quotaSize: 200_000 });
  await user.tap("Maximus");
  await user.drop("long.in", Array.from({ length: 400_000 }, () => 1 + Math.floor(Math.random() * 999)).join("\n"));
  await user.sees("could not keep a long input or output: its storage is full");
  await user.tap("Turtles", "Buy", "The puzzle's rules", "Live round", "Opened: colour 3");
  await user.sees("Seller 1: 1 round, 1 box");
  // The browser may go on counting the text that it refused, and then only the note left on leaving has the log.
  user.page.on("dialog", (dialog) => dialog.accept());
  await user.page.reload();
  await user.sees("Seller 1: 1 round, 1 box");

  const block = () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("", "SecurityError"); } });
    }
  };
  await (await arrive(t, DESK, { setUp: block })).sees("blocks the site's storage");
});

test("it asks that a log be kept for good, and offers a backup if the browser won't promise", async (t) => {
  for (const answer of [false, true]) {
    const setUp = `if (isSecureContext) navigator.storage.persist = async () => ((window.asked = true), ${answer})`;
    const user = await arrive(t, { viewport: { width: 1240, height: 1100 } }, { setUp });
    await user.tap("Follow a live round", "The puzzle's rules", "Opened: colour 3");
    await user.page.waitForFunction(() => window.asked);
    assert.equal(await user.canSee("hasn't promised to keep the log"), !answer);
    if (!answer) assert.match((await user.download("Back up"))[1].toString(), /\n1,9,/);
  }
});

test("it can be installed", async (t) => {
  const user = await arrive(t, DESK);
  await user.sees("Ternion solves");
  const { installabilityErrors } = await user.protocol.send("Page.getInstallabilityErrors");
  // Each test has a private profile, in which nothing can be installed.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const { errors, data } = await user.protocol.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
});
