/** Fetches and unpacks the runtime's files, whatever the host makes of their type and encoding. */

import { siteRoot } from "../dom.js";
import { Failure } from "./failure.js";

/** @typedef {{path: string, size: number}} File `size` is that of the unpacked content */

const STALLED_AFTER = 30_000;

/**
 * A host that calls the file's compression its Content-Encoding has had it unpacked already.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function unpacked(body) {
  const [peek, whole] = body.tee();
  const reader = peek.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  // No wasm, zip or script begins with gzip's first byte.
  return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/** Files that are fetched together, with one measure of progress. */
export class Batch {
  #abort = new AbortController();
  #expected = 0;
  #received = 0;
  #open = 0;
  #watchdog = 0;
  #cache;
  #onProgress;
  /** Set once a download has failed, whichever error its reader then makes of that. */
  broken = false;

  /**
   * @param {boolean} afresh Names carry a hash, so any cached copy serves, unless one has failed.
   * @param {(share: number) => void} onProgress
   */
  constructor(afresh, onProgress) {
    this.#cache = /** @type {RequestCache} */ (afresh ? "reload" : "force-cache");
    this.#onProgress = onProgress;
  }

  cancel() {
    clearTimeout(this.#watchdog);
    this.#abort.abort();
  }

  #alive() {
    clearTimeout(this.#watchdog);
    if (this.#open) this.#watchdog = setTimeout(() => this.cancel(), STALLED_AFTER);
  }

  /**
   * @param {File} file
   * @param {unknown} error
   */
  #failure(file, error) {
    this.broken = true;
    return new Failure("download", `${file.path}: ${error}`);
  }

  /**
   * The content, as it arrives.
   * @param {File} file
   * @param {string} type
   */
  async response(file, type = "application/zip") {
    this.#expected += file.size;
    this.#open += 1;
    this.#alive();
    let reader;
    try {
      const options = { cache: this.#cache, signal: this.#abort.signal };
      const response = await fetch(new URL(file.path, siteRoot), options);
      if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
      reader = (await unpacked(response.body)).getReader();
    } catch (error) {
      throw this.#failure(file, error);
    }
    let size = 0;
    /** @param {ReadableStreamDefaultController<Uint8Array>} stream */
    const pull = async (stream) => {
      try {
        const { value } = await reader.read();
        if (value) {
          size += value.length;
          this.#received += value.length;
          this.#onProgress(this.#received / this.#expected);
          stream.enqueue(value);
        } else {
          if (size !== file.size) throw new Error(`${size} bytes, not ${file.size}`);
          this.#open -= 1;
          stream.close();
        }
        this.#alive();
      } catch (error) {
        throw this.#failure(file, error);
      }
    };
    // Reading goes on to the end, so a wrong file is known as such even if its reader gives up.
    const stream = new ReadableStream({ pull }, { highWaterMark: Number.POSITIVE_INFINITY });
    return new Response(stream, { headers: { "Content-Type": type } });
  }

  /** @param {File} file */
  async bytes(file) {
    const response = await this.response(file);
    try {
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      throw this.#failure(file, error);
    }
  }
}
