/** Starts Python, and passes calls to it one at a time. It needs nothing of the page's body. */

import { Batch } from "./download.js";
import { Failure } from "./failure.js";
import { loadPacks, nextReply, startSession } from "./session.js";
import { forgetUnpacked } from "./unpacked.js";

/**
 * @typedef {object} Setup from site/runtime/element.py
 * @property {string} operation
 * @property {string} lang
 * @property {string[]} packs
 * @property {import("./download.js").Files} files
 *
 * @typedef {object} CallOptions
 * @property {ArrayBuffer | Uint8Array} [bytes] a file's content, which is copied
 * @property {(share: number) => void} [onProgress]
 *
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed"} state
 * @property {string} text the name of a text that the status element holds
 * @property {number} [share] of the download that has arrived
 */

/** A failure rejects `ready` or the call. @param {Setup} setup */
export function launch(setup) {
  /** @type {Status} */
  let status;
  /** @type {((status: Status) => void) | undefined} */
  let watcher;
  /** @type {(value: void) => void} */
  let beginWatching;
  const watched = new Promise((resolve) => {
    beginWatching = resolve;
  });
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Failure | undefined} Calls do not repeat a failed start: that is `restart`'s job. */
  let startFailure;
  let afresh = false;
  /** @type {Promise<void> | undefined} The last call, until it has ended. */
  let queue;

  /** @param {Status} now */
  function report(now) {
    status = now;
    watcher?.(now);
  }

  /** @param {unknown} error */
  function reportFailure(error) {
    const reason = error instanceof Failure ? error.reason : "crash";
    if (reason === "crash") console.error(error);
    report({ state: "failed", text: reason });
  }

  /**
   * @template T
   * @param {(batch: Batch) => Promise<T>} load
   */
  async function download(load) {
    /** @type {Status} */
    const loading = { state: "loading", text: worker ? "fetching" : "loading", share: 0 };
    report(loading);
    const batch = new Batch(setup.files, afresh, (share) => {
      // Pieces may still come in after another file has failed.
      if (status.state === "loading") report({ ...loading, share });
    });
    try {
      const loaded = await load(batch);
      afresh = false;
      // Storing must not delay the calls that are waiting.
      Promise.resolve(queue).then(() => batch.keep());
      return loaded;
    } catch (error) {
      afresh = navigator.onLine;
      await forgetUnpacked();
      throw error;
    } finally {
      batch.end();
    }
  }

  async function running() {
    if (startFailure) throw startFailure;
    try {
      worker = await download((batch) => startSession(batch, setup.files, setup.packs));
      return worker;
    } catch (error) {
      startFailure = error instanceof Failure ? error : new Failure("policy", error);
      throw startFailure;
    }
  }

  /**
   * @param {string} request
   * @param {CallOptions} options
   */
  async function exchange(request, { bytes, onProgress }) {
    const python = worker ?? (await running());
    for (let packs = {}; ; ) {
      python.postMessage({ request, bytes, packs });
      const { answer, need, module, error } = await nextReply(python, onProgress).catch((fatal) => {
        python.terminate();
        worker = undefined;
        throw fatal;
      });
      if (error) throw new Failure("crash", error);
      const detail = answer?.borrowed;
      if (detail) document.dispatchEvent(new CustomEvent("python-borrowed", { detail }));
      if (!need) return answer;
      // A visitor only waits longer, but the error fails any browser test that gets here.
      if (need === "spare") console.error(`No pack holds ${module}: see site/runtime/packs.py`);
      packs = await download((batch) => loadPacks(batch, [need]));
      if (need === "readers") announce([need]);
    }
  }

  /**
   * @param {string} operation one of `OPERATIONS` in browser.py
   * @param {object | undefined} payload
   * @param {CallOptions} options
   * @returns {Promise<any>}
   */
  function call(operation, payload, options = {}) {
    const request = JSON.stringify({ operation, lang: setup.lang, payload });
    // When Python is idle it gets the request at once, and works while the page does.
    const answer = queue?.then(() => exchange(request, options)) ?? exchange(request, options);
    const ended = answer
      .then(() => report({ state: "ready", text: "ready" }), reportFailure)
      .then(() => {
        if (queue === ended) queue = undefined;
      });
    queue = ended;
    return answer;
  }

  async function start() {
    await call(setup.operation, undefined);
    await watched; // until then, the page's scripts do not listen yet
    announce(setup.packs);
  }

  /** What the page does on this event must not delay waiting calls. @param {string[]} packs */
  function announce(packs) {
    const event = new CustomEvent("python-ready", { detail: packs });
    Promise.resolve(queue).then(() => document.dispatchEvent(event));
  }

  function restart() {
    startFailure = undefined;
    return start();
  }

  /** @param {(status: Status) => void} show gets the status now, and each later one */
  function watch(show) {
    watcher = show;
    show(status);
    beginWatching();
  }

  const ready = start();
  ready.catch(() => {});
  return { ready, call, restart, watch };
}
