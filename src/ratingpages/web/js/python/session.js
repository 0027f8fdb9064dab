/** One running Python: its worker, from the download to the last reply. */

import { siteRoot } from "../dom.js";
import { Failure } from "./failure.js";

/** @typedef {import("./download.js").Batch} Batch */
/** @typedef {Record<string, import("./download.js").File>} Files */
/** @typedef {{answer?: any, need?: string, module?: string, error?: string}} Reply */

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** Finds what would stop Python, before anything is downloaded for it. */
function checkBrowser() {
  if (location.protocol === "file:") throw new Failure("file");
  if (!["WebAssembly", "Worker", "DecompressionStream"].every((name) => Reflect.get(self, name))) {
    throw new Failure("browser");
  }
  try {
    new WebAssembly.Module(EMPTY_MODULE);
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

/**
 * @param {string | URL} address
 * @returns {Promise<Worker>}
 */
function openWorker(address) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(address, { type: "module" });
    worker.onmessage = () => resolve(worker);
    // A script that was refused gives a bare event, and one that could not run has a message.
    worker.onerror = ({ message }) => reject(new Failure(message ? "browser" : "policy", message));
  });
}

/**
 * @param {Uint8Array<ArrayBuffer>} script
 * @param {Files} files
 */
async function loadWorker(script, files) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return await openWorker(address);
  } catch {
    // The host's policy may forbid blob: workers.
    return await openWorker(new URL(files["plain-worker"].path, siteRoot));
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @param {ReadableStream} body */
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
 * @param {Files} files
 * @param {string[]} names
 */
export async function loadPacks(batch, files, names) {
  const contents = await Promise.all(names.map((name) => batch.bytes(files[name])));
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
  // The script goes first, so that the worker parses it while this thread unpacks the wasm.
  const script = batch.bytes(files.worker);
  const opening = script.then((bytes) => loadWorker(bytes, files));
  const compiling = batch.read(files.wasm, compile, script);
  try {
    const [wasm, worker, packs] = await Promise.all([
      compiling,
      opening,
      loadPacks(batch, files, packNames),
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
