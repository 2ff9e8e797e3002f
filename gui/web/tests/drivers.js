// Starting Firefox and WebKit. Each gives a function that sends it one WebDriver command.
// What they start is stopped by calling the `stoppers`, last first.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE } from "./canvas.js";

function launch(program, flags, env, stoppers) {
  const child = spawn(program, flags, { env: { ...env, no_proxy: "127.0.0.1" }, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  stoppers.push(() => (child.kill(), ended));
  return child;
}

/** Neither has WebGL without a display. */
async function displayed(stoppers) {
  const display = launch("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], process.env, stoppers);
  const [number] = await once(display.stdout, "data");
  return { ...process.env, DISPLAY: `:${number.toString().trim()}` };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function onceListening(port) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(100)) {
    const socket = connect(port, "127.0.0.1");
    try {
      await once(socket, "connect");
      return socket;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Marionette sends each as its length, a colon and JSON. */
async function* messagesOn(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + parseInt(unread);
    if (start > 0 && unread.length >= end) {
      yield JSON.parse(unread.subarray(start, end));
      unread = unread.subarray(end);
    }
  }
}

/** Debian has no geckodriver, so this speaks Marionette, which is all that geckodriver does. */
export async function firefox(stoppers) {
  const port = await freePort();
  const profile = await mkdtemp(`${tmpdir()}/ternion-firefox-`);
  stoppers.push(() => rm(profile, { recursive: true, maxRetries: 10 }));
  const settings = Object.entries({ "marionette.port": port, "webgl.force-enabled": true, "network.proxy.type": 0 });
  await writeFile(`${profile}/user.js`, settings.map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
  launch("firefox-esr", ["--marionette", "--profile", profile], await displayed(stoppers), stoppers).stdout.resume();

  const socket = await onceListening(port);
  stoppers.push(() => socket.destroy());
  const messages = messagesOn(socket);
  await messages.next();
  const send = async (command, parameters = {}) => {
    const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await send("NewSession");
  return send;
}

const PATHS = {
  ExecuteAsyncScript: "execute/async",
  Navigate: "url",
  PerformActions: "actions",
  Refresh: "refresh",
  SetWindowRect: "window/rect",
};

export async function webKit(stoppers) {
  const port = await freePort();
  launch("WebKitWebDriver", [`--port=${port}`], await displayed(stoppers), stoppers).stdout.resume();
  (await onceListening(port)).destroy();
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  const session = `session/${(await request("POST", "session", { capabilities: {} })).sessionId}`;
  stoppers.push(() => request("DELETE", session));
  return (command, parameters = {}) => request("POST", `${session}/${PATHS[command]}`, parameters);
}
