/** Python for a page: starts it, shows how that goes, and passes calls to it one at a time. */

import { find, findAll } from "./dom.js";
import { Batch } from "./python/download.js";
import { Failure } from "./python/failure.js";
import { loadPacks, nextReply, startSession } from "./python/session.js";
import { forgetUnpacked } from "./python/unpacked.js";

/**
 * @typedef {object} CallOptions
 * @property {ArrayBuffer | Uint8Array} [bytes] a file's content, which is copied
 * @property {(share: number) => void} [onProgress]
 */

/**
 * A failure is shown in `element`, and rejects `ready` or the call.
 * @param {HTMLElement} element from `site.runtime.status`
 * @param {() => void} [askAgain] repeats the page's last call, once "Try again" has worked
 */
export function startPython(element, askAgain) {
  /** @type {{operation: string, lang: string, packs: string[], files: import("./python/download.js").Files}} */
  const setup = JSON.parse(element.dataset.python ?? "");
  const bar = find(element, "progress", HTMLProgressElement);
  const lines = findAll(element, "[role=status], [role=alert]", HTMLElement);
  let shown = "";
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Failure | undefined} Calls do not repeat a failed start: that is the button's job. */
  let startFailure;
  let afresh = false;
  /** @type {Promise<void> | undefined} The last call, until it has ended. */
  let queue;

  /**
   * @param {"loading" | "ready" | "failed"} state
   * @param {string} text the name of a text that the status line or the alert holds
   */
  function show(state, text = state) {
    if (shown === text) return;
    shown = text;
    element.dataset.state = state;
    for (const line of lines) line.textContent = line.dataset[text] ?? "";
  }

  /** @param {unknown} error */
  function showFailure(error) {
    const reason = error instanceof Failure ? error.reason : "crash";
    if (reason === "crash") console.error(error);
    element.dataset.reason = reason;
    show("failed", reason);
  }

  /**
   * @template T
   * @param {(batch: Batch) => Promise<T>} load
   */
  async function download(load) {
    bar.value = 0;
    show("loading", worker ? "fetching" : "loading");
    const batch = new Batch(setup.files, afresh, (share) => {
      bar.value = 5 * Math.floor(share * 18);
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
      .then(() => show("ready"), showFailure)
      .then(() => {
        if (queue === ended) queue = undefined;
      });
    queue = ended;
    return answer;
  }

  async function start() {
    await call(setup.operation, undefined);
    announce(setup.packs);
  }

  /** What the page does on this event must not delay waiting calls. @param {string[]} packs */
  function announce(packs) {
    const event = new CustomEvent("python-ready", { detail: packs });
    Promise.resolve(queue).then(() => document.dispatchEvent(event));
  }

  function retry() {
    if (element.dataset.state !== "failed") return;
    startFailure = undefined;
    start().then(askAgain, () => {});
  }

  find(element, "button", HTMLButtonElement).addEventListener("click", () => {
    element.focus(); // the button is about to go
    retry();
  });
  addEventListener("online", retry);
  const ready = start();
  ready.catch(() => {});
  return { ready, call };
}
