/** One running Python: its worker, from the download to the last reply. */

import { Failure } from "./failure.js";
import { startWorker } from "./workers.js";

/** @typedef {import("./download.js").Batch} Batch */
/** @typedef {import("./download.js").Files} Files */
/** @typedef {{answer?: any, need?: string, module?: string, error?: string}} Reply */

/** A module with a tag for exceptions. Pyodide needs those, and Safari has had them since 15.2. */
const TRIAL = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0);

/** Finds what would stop Python, before anything is downloaded for it. */
function checkBrowser() {
  if (location.protocol === "file:") throw new Failure("file");
  if (!self.Worker || !self.WebAssembly?.validate(TRIAL)) throw new Failure("browser");
  try {
    new WebAssembly.Module(TRIAL);
  } catch (error) {
    throw new Failure("policy", error);
  }
}

/**
 * The worker's next reply.
 * @param {Worker} worker
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Reply>}
 */
export function nextReply(worker, onProgress) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("fatal" in data) reject(new Failure("crash", data.fatal));
      else resolve(data);
    };
    worker.onerror = (event) => reject(new Failure("crash", event.message));
  });
}

/** @param {ReadableStream | Blob} body */
async function compile(body) {
  const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  try {
    return await WebAssembly.compileStreaming(response);
  } catch (error) {
    throw new Failure("browser", error);
  }
}

/**
 * @param {Batch} batch
 * @param {string[]} names
 */
export async function loadPacks(batch, names) {
  const contents = await Promise.all(names.map((name) => batch.bytes(name)));
  return Object.fromEntries(names.map((name, index) => [name, contents[index]]));
}

/**
 * A worker in which Python is running.
 * @param {Batch} batch
 * @param {Files} files
 * @param {string[]} packNames
 */
export async function startSession(batch, files, packNames) {
  checkBrowser();
  // The script goes first, so that its worker parses it while the wasm is being unpacked.
  const script = batch.read("worker", (body) => new Response(body).blob());
  const device = { touchPoints: navigator.maxTouchPoints };
  const opening = script.then((blob) => startWorker(blob, files["plain-worker"].path, device));
  const compiling = batch.read("wasm", compile);
  try {
    const [wasm, worker, packs] = await Promise.all([
      compiling,
      opening,
      loadPacks(batch, packNames),
    ]);
    const buffers = Object.values(packs).map((pack) => pack.buffer);
    worker.postMessage({ wasm, packs }, buffers);
    await nextReply(worker);
    return worker;
  } catch (error) {
    opening.then((worker) => worker.terminate()).catch(() => {});
    throw error;
  }
}
