/** Starts a worker whatever the host's MIME types, or else whatever its policy on blob: is. */

import { siteRoot } from "../dom.js";
import { Failure } from "./failure.js";

/**
 * @param {string | URL} address
 * @param {object} [first]
 * @returns {Promise<Worker>}
 */
function open(address, first) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(address, { type: "module" });
    if (first) worker.postMessage(first);
    worker.onmessage = () => resolve(worker);
    // A script that was refused gives a bare event, and one that could not run has a message.
    worker.onerror = ({ message }) => reject(new Failure(message ? "browser" : "policy", message));
  });
}

/**
 * @param {BlobPart} script
 * @param {string} path of the same script on the host
 * @param {object} [first] a message that the worker finds as soon as it runs
 */
export async function startWorker(script, path, first) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return await open(address, first);
  } catch {
    return await open(new URL(path, siteRoot), first);
  } finally {
    URL.revokeObjectURL(address);
  }
}
