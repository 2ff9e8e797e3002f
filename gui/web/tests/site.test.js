import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { site, withNoServer } from "./server.js";
import { DESK, PHONE, arrive } from "./visitor.js";

for (const [where, device] of Object.entries({ "at a desk": DESK, "on a phone": PHONE })) {
  test(`each puzzle is solved and played, and is there after a reload, ${where}`, async (t) => {
    const user = await arrive(t, device);
    await user.tap("Solve Triples");
    await user.typeInput("12\n1 2 2 2 3 3 3 4 4 9 5 13\n0");
    await user.sees("Player 1 wins");
    await user.tap("Play", "New…", "Play my own input", "Card 2: 2");
    await user.drag(await user.place("Card 3: 3"), await user.place("Picked cards: 2"));
    await user.tap("Card 4: 3");
    await user.sees("0 perfect, 1 common");
    await user.tap("Maximus");
    await user.typeInput("11\n0");
    await user.sees("15,995 moves");
    await user.tap("Turtles");
    await user.typeInput("9\n1123456789");
    await user.sees("10 turtles");
    await user.page.reload();
    await user.sees("10 turtles");
    await user.tap("Maximus");
    await user.sees("15,995 moves");
    await user.tap("Triples");
    await user.sees("0 perfect, 1 common");
  });

  test(`a live round is followed, shared and kept, ${where}`, async (t) => {
    const user = await arrive(t, device);
    await user.tap("Turtles", "Buy", "Common live-stream rules", "Live round");
    const colours = "red red red orange yellow green teal blue purple pink brown orange red".split(" ");
    await user.tap(...colours.map((colour) => `Opened: ${colour}`));
    await user.sees("You are due 13 turtles");
    const friend = await arrive(t, device, { address: await user.share() });
    await friend.sees("You are due 13 turtles");
    await friend.tap("Keep seller");
    await friend.page.reload();
    await friend.sees("Seller 1: 0 rounds, 0 boxes");
  });

  test(`a tally from a chat gets a verdict, which a friend sees with what is owed, ${where}`, async (t) => {
    const user = await arrive(t, device);
    await user.tap("Turtles", "Buy", "Common live-stream rules", "Live round", "Opened: red", "Opened: blue");
    await user.tap("Honest?");
    const tally = "Alice 14:02\n⚪×2 red 60, orange 55, yellow 61, green 58\nteal 63 blue 57 purple 60 pink 59 brown 62";
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), tally);
    await user.tap("Paste");
    for (const viewer of [user, await arrive(t, device, { address: await user.share() })]) {
      await viewer.sees("These 537 boxes would be surprising");
      await viewer.sees("Still owed in a round that is under way: 7");
    }
  });

  test(`a link restores a place, and leaves the user's own work alone, ${where}`, async (t) => {
    const sender = await arrive(t, device);
    await sender.tap("Maximus");
    await sender.typeInput("3\n0");
    await sender.tap("Step forward", "Step forward");
    const link = await sender.share();
    const user = await arrive(t, device);
    await user.tap("Maximus");
    await user.typeInput("11\n0");
    const before = await user.stored('"11\\n0"');
    await user.page.goto(link);
    await user.sees("Move 2: army 3 marches from C1 to C2");
    await user.typeInput("2\n0");
    await user.page.reload();
    await user.sees("7 moves for 2 armies");
    await user.sees("From a link");
    await user.tap("My own work");
    await user.sees("15,995 moves");
    assert.equal(user.page.url(), site());
    await user.page.goto(link.slice(0, -9));
    await user.sees("cut short");
    await user.page.goto(link + "A".repeat(20_000));
    await user.sees("too long");
    const work = (state) => JSON.parse(state).pages.maximus.input;
    assert.equal(work(await user.stored("maximus")), work(before));
  });
}

test("every kind of work comes back from a worker", async (t) => {
  const user = await arrive(t, DESK);
  for (const [taps, seen] of [
    [["Triples", "Odds"], "Simulated, with"],
    [["Play", "New…", "Hard game"], "Hard, seed 2"],
    [["Maximus", "Charts"], "What makes a step larger?"],
    [["Play", "New…", "Hard game"], "Hard, seed 2"],
    [[], "Fewest moves left"],
    [["Turtles", "Charts"], "What would another purchase have won"],
    [["Play", "New…", "Hard game"], "Hard, seed 2"],
    [["Odds"], "you will most likely get"],
    [[], "What does each box bought return?"],
    [["Buy", "Common live-stream rules", "Worth it?"], "lucky colour is"],
  ]) {
    await user.tap(...taps);
    await user.sees(seen);
  }
  await user.drop("log.txt", "0".repeat(500));
  await user.sees("would be surprising");
  await user.tap("Answer");
  await user.drop("typo.in", "2\n4x");
  await user.sees("line 2, column 2");
});

test("long work shows progress, and can be cancelled and resumed while the page answers", async (t) => {
  const user = await arrive(t, DESK);
  await user.tap("Maximus");
  await user.drop("long.in", "1000000\n0\n");
  await user.sees("422,765 digits");
  await user.tap("Triples", "Odds", "Each card at random");
  await user.fill("Cards (N)", "10000");
  await user.sees("Simulating games");
  await user.tap("Help");
  await user.sees("Open or close this help");
  await user.tap("Close", "Cancel", "Resume");
  await user.sees("Simulating games");
  await user.tap("Answer");
  await user.choose("Open…", "large.in", `5000001\n${"7 ".repeat(5_000_001)}\n0\n`);
  await user.sees("both players drop 833333 perfect");
  await user.stored('"bytes":1000');
});

test("files come and go by the browser's means", async (t) => {
  const user = await arrive(t, DESK);
  await user.tap("Maximus");
  await user.choose("Open…", "notepad.txt", Buffer.from("\uFEFF2\r\n11\r\n0\r\n", "utf16le"));
  await user.sees("7 moves");
  assert.deepEqual(await user.download("Save", "Save the answers…"), ["maximus.out", Buffer.from("7\n15995\n")]);
  await user.tap("Charts");
  const [, picture] = await user.download("Export as PNG: What makes a step larger?");
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  await user.tap("Check");
  const [name, archive] = await user.download("Download the tests");
  assert.deepEqual([name, archive.includes("01.in"), archive.includes("01.out")], ["maximus-tests.zip", true, true]);
  await user.drop("out.txt", "7\n15996\n");
  await user.sees("1 of 2 answers is wrong");
  await user.page.evaluate(() => navigator.clipboard.writeText("7\r\n15995\r\n"));
  await user.tap("Paste the output");
  await user.sees("Every answer agrees");
  await user.drop("01.out", "21\n", "01.in", "3\n0\n");
  await user.sees("N = 3, 21");
  await user.sees("Every answer agrees");
  await user.drop("solution.cpp", "int main() {}");
  await user.sees("A browser can't run solution.cpp");
});

test("a finger scrolls, and an input method types", async (t) => {
  const user = await arrive(t, PHONE, { locale: "zh-CN" });
  await user.tap("乌龟对对碰", "购买", "直播间常见玩法");
  await user.fill("卖家名称", "a");
  await user.protocol.send("Input.imeSetComposition", { text: "xiaogui", selectionStart: 7, selectionEnd: 7 });
  await user.sees("axiaogui");
  await user.page.keyboard.insertText("小龟");
  await user.find(({ value }) => value === "a小龟", "the composed name");
  const before = await user.place("卖家名称");
  await user.drag({ x: 5, y: 500 }, { x: 5, y: 300 });
  assert((await user.place("卖家名称")).y < before.y - 100);
  const price = await user.place("每单价格");
  await user.drag(price, { x: price.x + 20, y: price.y - 120 });
  assert((await user.place("每单价格")).y < price.y - 60);
  await user.sees("30.00");
  await user.tap("菜单", "English");
  await user.page.reload();
  await user.sees("Live round");
});

test("in Chinese, no view runs off the side of a phone", async (t) => {
  const user = await arrive(t, PHONE, { locale: "zh-CN" });
  const views = ["输入", "回放", "图表", "试玩", "讲解", "查错", "答案"];
  const buying = ["购买", "直播间常见玩法", "跟拆", "值不值", "靠谱吗"];
  for (const label of ["首页", "三角牌", ...views, "概率", "马克西姆斯", ...views, "乌龟对对碰", ...views, "概率", ...buying]) {
    await user.tap(label);
    const outside = (await user.widgets()).filter(({ corners }) => corners[0] < -1 || corners[2] > 361);
    assert.deepEqual(outside, [], label);
  }
});

test("it works with no connection after one visit", async (t) => {
  const user = await arrive(t, PHONE);
  await user.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await user.sees("Ternion solves");
  const address = site();
  await withNoServer(async () => {
    const later = await user.newTab(address);
    await later.tap("Maximus");
    await later.typeInput("11\n0");
    await later.sees("15,995 moves");
  });
});

test("it works, and copies, on plain http", async (t) => {
  const address = site({ isSecure: false });
  const setUp = () => addEventListener("copy", ({ target }) => (window.copied = target.value), { capture: true });
  const user = await arrive(t, DESK, { address, setUp });
  await user.tap("Maximus", "Share");
  await user.sees("is copied");
  assert((await user.page.evaluate(() => window.copied)).startsWith(`${address}#1.`));
});

test("a chart's picture has no reading of the point under the pointer", async (t) => {
  const user = await arrive(t, DESK);
  await user.tap("Triples", "Charts");
  const pictures = [];
  for (const x of [5, 480, 620]) {
    await user.page.keyboard.press("Alt+4");
    await user.widgets();
    // From Copy to PNG.
    await user.page.keyboard.press("Shift+Tab");
    await user.page.mouse.move(x, 420);
    await user.widgets();
    const [file] = await Promise.all([user.page.waitForEvent("download"), user.page.keyboard.press("Enter")]);
    pictures.push(await readFile(await file.path()));
  }
  assert(pictures.every((picture) => picture.equals(pictures[0])));
});

test("it comes back when its graphics have been taken away", async (t) => {
  const user = await arrive(t, PHONE);
  await user.tap("Maximus");
  const reloaded = user.page.waitForEvent("load");
  await user.page.evaluate(() => {
    const graphics = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    addEventListener("webglcontextlost", () => setTimeout(() => graphics.restoreContext()), { capture: true });
    graphics.loseContext();
  });
  await reloaded;
  await user.sees("How many marches");
});
