/**
 * The JavaScript end of guest/bridge.py. It fetches nothing: the page sends the wasm and the
 * packs, then one request at a time, and gets progress and one reply for each message.
 */

import { execute, install, startInterpreter } from "./interpreter.js";

/** @type {import("./pyodide.d.ts").Interpreter} */
let python;

/**
 * @param {WebAssembly.Module} wasm
 * @param {Record<string, Uint8Array>} packs
 */
async function start(wasm, packs) {
  python = await startInterpreter(wasm, packs, { PYTHONPATH: "/packs/core" });
  let last = -1;
  python.FS.createDevice("/dev", "progress", null, (percent) => {
    if (percent !== last) postMessage({ progress: percent / 100 });
    last = percent;
  });
  execute(python, "from bridge import serve");
  return {};
}

/**
 * @param {string} request
 * @param {ArrayBuffer | Uint8Array | undefined} bytes
 */
function serve(request, bytes) {
  python.FS.writeFile("/request", request);
  if (bytes) python.FS.writeFile("/data", new Uint8Array(bytes), { canOwn: true });
  execute(python, bytes ? "serve(True)" : "serve(False)");
  if (bytes) python.FS.unlink("/data");
  return JSON.parse(new TextDecoder().decode(python.FS.readFile("/reply")));
}

addEventListener("message", async ({ data: { wasm, packs, request, bytes } }) => {
  try {
    if (wasm) {
      postMessage(await start(wasm, packs));
    } else {
      install(python, packs);
      postMessage(serve(request, bytes));
    }
  } catch (error) {
    postMessage({ fatal: String(error) });
  }
});
addEventListener("messageerror", () => postMessage({ fatal: "A message could not be read" }));
postMessage({});
