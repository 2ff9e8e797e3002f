// Loads the app, and has watch.js say how that goes.

import init, { start, widgets } from "./ternion.js";

const { loading } = window;
const canvas = document.getElementsByTagName("canvas")[0];

/** @returns {boolean} */
function hasModuleWorkers() {
  let isAsked = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      isAsked = true;
      throw new Error("no worker is wanted");
    },
  };
  try {
    new Worker(new URL("worker.js", import.meta.url), options).terminate();
  } catch {
    // Only a browser that knows the option reads it.
  }
  return isAsked;
}

/** @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} Nothing if it didn't come, which has been said. */
async function fetchModule() {
  try {
    const response = await fetch(new URL("ternion_bg.wasm", import.meta.url));
    if (!response.ok) return void loading.fail("missing", String(response.status));
    let bytes = 0;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
      transform(chunk, output) {
        loading.advance((bytes += chunk.length));
        output.enqueue(chunk);
      },
    });
    const module = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
    // A server that gives no length can be cut short with no error.
    if (module.length >= document.getElementsByTagName("progress")[0].max) return module;
  } catch (error) {
    console.warn(error);
  }
  loading.fail("dropped");
}

/**
 * Else the browser would act on the app's keys too.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function claimShortcut(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && /^[0-3=+-]$/.test(event.key);
  const isView = event.altKey && /^[1-7]$/.test(event.key);
  if (isCommand || isView || event.key === "F1" || event.key === "F6") event.preventDefault();
}

/** @returns {Promise<void>} */
async function main() {
  if (!hasModuleWorkers()) return loading.fail("tooOld");
  // The first request settles the options. egui smooths its own edges, so a phone is spared doing that again.
  const hasWebGl = ["webgl2", "webgl"].some((kind) => canvas.getContext(kind, { antialias: false }));
  if (!hasWebGl) return loading.fail("noWebGl");
  const module = await fetchModule();
  if (!module) return;
  await init({ module_or_path: module });
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) loading.fail("crashed");
  });
  addEventListener("keydown", claimShortcut, { capture: true });
  // A phone may take the graphics away from a page in the background. Everything is kept, so it starts again.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  await start(canvas, new URL("worker.js", import.meta.url).href);
  loading.finish();
  // A canvas has no elements for a test to look for.
  Object.assign(canvas, { widgets });
  document.getElementsByTagName("main")[0].hidden = true;
  canvas.focus();
  // Where the browser refuses, as on plain http, the site just needs its connection.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

main().catch((error) => {
  console.error(error);
  // The module has instructions that the browser doesn't know.
  loading.fail(error?.name === "CompileError" ? "tooOld" : "notStarted", String(error));
});
