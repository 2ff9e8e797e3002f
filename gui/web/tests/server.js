// The built site, on as plain a server as there is: no compression, no cache headers, and no type for the module.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before } from "node:test";

const PATH = "/some/sub/path/";
const TYPES = { html: "text/html", js: "text/javascript", svg: "image/svg+xml", png: "image/png" };
/** Unlike 127.0.0.1, it is no secure context. Chromium is told that it is this machine. */
export const PLAIN_HOST = "plain.test";

let server, fault;

before(async () => {
  server = createServer(async (request, response) => {
    const name = request.url.slice(PATH.length) || "index.html";
    const body = await readFile(new URL(`../dist/${name}`, import.meta.url)).catch(() => undefined);
    if (fault && name.endsWith(fault.name)) return fault.answer(response, body);
    const isServed = body && request.url.startsWith(PATH);
    response.writeHead(isServed ? 200 : 404, { "Content-Type": TYPES[name.split(".").pop()] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
});

after(() => {
  server.close();
  server.closeAllConnections();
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

/** Runs `act` while `answer` stands in for the server, for the files whose names end so. */
export async function withFault(name, answer, act) {
  fault = { name, answer };
  await act().finally(() => (fault = undefined));
}
