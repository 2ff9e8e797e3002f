// The site in the two engines that are not Chromium. Each is driven by the standard protocol that it has.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { firefox } from "playwright-core";

import { CanvasReader, PATIENCE } from "./canvas.js";
import { site } from "./server.js";

/** Neither has WebGL without a display. */
async function startDisplay(stoppers) {
  const screen = ["-screen", "0", "1400x1000x24"];
  const display = spawn("Xvfb", ["-displayfd", "1", ...screen], { stdio: ["ignore", "pipe", "ignore"] });
  stoppers.push(() => display.kill());
  const [number] = await once(display.stdout, "data");
  return { ...process.env, DISPLAY: `:${number.toString().trim()}` };
}

async function inFirefox(env, stoppers) {
  const executablePath = execFileSync("which", ["firefox-esr"]).toString().trim();
  const firefoxUserPrefs = { "webgl.force-enabled": true, "network.proxy.type": 0 };
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, headless: false, env, firefoxUserPrefs });
  stoppers.push(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1240, height: 820 } });
  await page.goto(site());
  return Object.assign(new CanvasReader(), {
    evaluate: (script) => page.evaluate(script),
    click: ({ x, y }) => page.mouse.click(x, y),
    async replaceText(text) {
      await page.keyboard.press("Control+a");
      await page.keyboard.type(text);
    },
    reload: () => page.reload(),
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function inWebKit(env, stoppers) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env: { ...env, no_proxy: "127.0.0.1" }, stdio: "ignore" });
  stoppers.push(() => driver.kill());
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const deadline = Date.now() + PATIENCE;
  while (!(await call("/status", undefined, "GET").catch(() => Date.now() > deadline))) await sleep(100);

  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  stoppers.push(() => call(session, undefined, "DELETE"));
  await call(`${session}/window/rect`, { width: 1240, height: 900 }).catch(console.warn);
  await call(`${session}/url`, { url: site() });
  const act = (type, actions) => call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const press = (value) => [{ type: "keyDown", value }, { type: "keyUp", value }];
  const [CONTROL, ENTER] = ["\uE009", "\uE007"];
  return Object.assign(new CanvasReader(), {
    evaluate: (script) => call(`${session}/execute/async`, { script: `(${script})().then(arguments[0])`, args: [] }),
    click: ({ x, y }) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    replaceText: (text) =>
      act("key", [
        { type: "keyDown", value: CONTROL },
        ...press("a"),
        { type: "keyUp", value: CONTROL },
        ...[...text.replaceAll("\n", ENTER)].flatMap(press),
      ]),
    reload: () => call(`${session}/refresh`, {}),
  });
}

const INPUTS = [
  ["Triples", "6\n1 3 1 4 1 6\n0", "Player 1 wins on perfect triples"],
  ["Maximus", "11\n0", "15,995 moves"],
  ["Turtles", "9\n1123456789", "10 turtles"],
];

for (const [name, open] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`in ${name}, each puzzle is answered by a worker, and is there after a reload`, async (t) => {
    const stoppers = [];
    t.after(async () => {
      for (const stop of stoppers.reverse()) await stop();
    });
    const user = await open(await startDisplay(stoppers), stoppers);
    await user.sees("Ternion solves three contest puzzles");
    for (const [puzzle, input, answer] of INPUTS) {
      await user.tap(puzzle, "Input text");
      await user.replaceText(input);
      await user.sees(answer);
    }
    await user.tap("Buy", "The puzzle's rules", "Live round", "Opened: colour 3");
    await user.sees("1 opened");
    await user.reload();
    await user.sees("1 opened");

    // A tab that has no work of its own finds it all in the database.
    await user.evaluate(async () => addEventListener("pagehide", () => sessionStorage.clear()));
    await user.reload();
    await user.tap("Answer");
    for (const [puzzle, , answer] of INPUTS) {
      await user.tap(puzzle);
      await user.sees(answer);
    }
  });
}
