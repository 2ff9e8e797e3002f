// Loads the app. The sentences here are the ones needed when the app, and so its catalogue, isn't there.

import init, { start } from "./ternion.js";

const ENGLISH = {
  loading: "Loading Ternion…",
  noWebGl:
    "Ternion draws with WebGL, which this browser lacks or has turned off. " +
    "Turn on hardware acceleration in its settings, or try another browser.",
  notLoaded: "Ternion could not be loaded. Check the connection, or try a newer browser.",
  crashed: "Ternion has stopped because of a bug. What was kept is unharmed.",
  again: "Open it again",
};
/** @type {typeof ENGLISH} */
const CHINESE = {
  loading: "正在加载 Ternion…",
  noWebGl: "Ternion 需要 WebGL，但此浏览器不支持或已将其关闭。请在设置中开启硬件加速，或换一个浏览器。",
  notLoaded: "Ternion 加载失败。请检查网络，或换用较新的浏览器。",
  crashed: "Ternion 因程序错误而停止。已保存的内容不受影响。",
  again: "重新打开",
};
const isChinese = /^zh\b/i.test(navigator.language);
const words = isChinese ? CHINESE : ENGLISH;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function only(tag) {
  return document.getElementsByTagName(tag)[0];
}

/**
 * @param {string} message
 * @param {string} address Where trying again leads.
 * @returns {void}
 */
function fail(message, address) {
  only("p").textContent = message;
  only("progress").hidden = true;
  only("main").hidden = false;
  Object.assign(only("a"), { textContent: words.again, hidden: false });
  only("a").onclick = (event) => {
    event.preventDefault();
    history.replaceState(null, "", address);
    location.reload();
  };
}

/** @returns {Promise<Response>} */
async function fetchModule() {
  const response = await fetch(new URL("ternion_bg.wasm", import.meta.url));
  let bytes = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, output) {
      only("progress").value = bytes += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Not every file server knows this type.
  return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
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
  document.documentElement.lang = isChinese ? "zh-CN" : "en";
  only("p").textContent = words.loading;
  // The first request settles the options. egui smooths its own edges, so a phone is spared doing that again.
  const hasWebGl = ["webgl2", "webgl"].some((kind) => only("canvas").getContext(kind, { antialias: false }));
  if (!hasWebGl) return fail(words.noWebGl, location.href);
  await init({ module_or_path: fetchModule() });
  addEventListener("error", (event) => {
    // A link may be the cause, so it is left behind.
    if (event.error instanceof WebAssembly.RuntimeError) fail(words.crashed, location.pathname);
  });
  addEventListener("keydown", claimShortcut, { capture: true });
  // A phone may take the graphics away from a page in the background. Everything is kept, so it starts again.
  only("canvas").addEventListener("webglcontextlost", (event) => event.preventDefault());
  only("canvas").addEventListener("webglcontextrestored", () => location.reload());
  await start(only("canvas"), new URL("worker.js", import.meta.url).href);
  only("main").hidden = true;
  only("canvas").focus();
  // Where the browser refuses, as on plain http, the site just needs its connection.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

main().catch((error) => {
  console.error(error);
  fail(words.notLoaded, location.href);
});
