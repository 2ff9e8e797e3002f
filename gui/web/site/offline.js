// Keeps one build of the site for use with no connection. A new build takes over once the old one's tabs are closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin and its caches.
const PREFIX = `ternion ${worker.registration.scope} `;
const FOLDER = "APP_FOLDER";
const FILES = ["icon.png", "icon.svg", "start.js", "ternion.js", "ternion_bg.wasm", "worker.js"];
const PAGE = new URL("index.html", worker.registration.scope).href;

/** @returns {Promise<void>} */
async function keepBuild() {
  const cache = await caches.open(PREFIX + FOLDER);
  await cache.addAll(FILES.map((name) => `${FOLDER}/${name}`));
  await cache.add(new Request("manifest.json", { cache: "reload" }));
  // Made afresh, as a page may not come from a redirect, and some servers send index.html on to its folder.
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes(FOLDER)) throw new Error("index.html is from another build");
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

/** @returns {Promise<void>} */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + FOLDER);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === worker.registration.scope ? PAGE : origin + pathname;
  return (await caches.match(address, { cacheName: PREFIX + FOLDER, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
