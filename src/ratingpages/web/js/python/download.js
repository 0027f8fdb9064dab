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
   * @param {(chunk: Uint8Array) => void} take
   * @param {Promise<unknown>} [turn]
   */
  async #receive(file, take, turn) {
    const options = { cache: this.#cache, signal: this.#abort.signal };
    const response = await fetch(new URL(file.path, siteRoot), options);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    await turn;
    const reader = (await unpacked(response.body)).getReader();
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      this.#received += next.value.length;
      this.#onProgress(this.#received / this.#expected);
      this.#alive();
      take(next.value);
    }
    if (size !== file.size) throw new Error(`${size} bytes, not ${file.size}`);
  }

  /**
   * Lets `use` read the content as it arrives. A bad download is reported as that, even if `use`
   * has stumbled over it first.
   * @template T
   * @param {File} file
   * @param {(body: ReadableStream) => Promise<T>} use
   * @param {Promise<unknown>} [turn] the download begins at once, but its unpacking waits for this
   */
  async read(file, use, turn) {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const ignore = () => {};
    const used = use(readable);
    used.catch(ignore);
    this.#expected += file.size;
    this.#open += 1;
    this.#alive();
    try {
      await this.#receive(file, (chunk) => writer.write(chunk).catch(ignore), turn);
      writer.close().catch(ignore);
    } catch (error) {
      writer.abort().catch(ignore);
      throw new Failure("download", `${file.path}: ${error}`);
    } finally {
      this.#open -= 1;
      this.#alive();
    }
    return used;
  }

  /** @param {File} file */
  async bytes(file) {
    return new Uint8Array(await this.read(file, (body) => new Response(body).arrayBuffer()));
  }
}
