/**
 * The JavaScript end of guest/bridge.py. It fetches nothing. The page tells it to get ready, sends
 * the wasm and the packs, and then one request at a time. Each of these but the first gets a reply.
 */

import { execute, install, startInterpreter } from "./interpreter.js";

/** @type {import("./pyodide.d.ts").Interpreter} */
let python;
/** @type {Promise<typeof python>} */
let starting;
/** @type {(parts: import("./interpreter.js").Parts) => void} */
let deliver;

/** @param {number} touchPoints */
function getReady(touchPoints) {
  // An iPad calls itself a Mac, and Pyodide tells them apart by what a worker is not told.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const parts = new Promise((resolve) => {
    deliver = resolve;
  });
  starting = startInterpreter(parts, { PYTHONPATH: "/packs/core" });
  starting.catch(() => {}); // `start` reports it
}

/** @param {import("./interpreter.js").Parts} parts */
async function start(parts) {
  deliver(parts);
  python = await starting;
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

addEventListener("message", async ({ data: { wasm, touchPoints, packs, request, bytes } }) => {
  try {
    if (wasm) {
      postMessage(await start({ wasm, packs }));
    } else if (request) {
      install(python, packs);
      postMessage(serve(request, bytes));
    } else getReady(touchPoints);
  } catch (error) {
    postMessage({ fatal: String(error) });
  }
});
addEventListener("messageerror", () => postMessage({ fatal: "A message could not be read" }));
postMessage({});
