// A worker is sent the compiled module, and then one parcel at a time.

import { initSync, work } from "./ternion.js";

onmessage = (/** @type {MessageEvent<WebAssembly.Module | Uint8Array>} */ { data }) => {
  if (data instanceof Uint8Array) {
    const reply = work(data);
    postMessage(reply, { transfer: [reply.buffer] });
  } else {
    initSync({ module: data });
  }
};
