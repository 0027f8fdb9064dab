/** Fetches and unpacks the runtime's files, whatever the host makes of their type and encoding. */

import { siteRoot } from "../dom.js";
import { Failure } from "./failure.js";
import { findUnpacked, keepUnpacked } from "./unpacked.js";
import { startWorker } from "./workers.js";

/** @typedef {{path: string, size: number}} File `size` is that of the unpacked content */
/** @typedef {Record<string, File>} Files */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const STALLED_AFTER = 30_000;
/** A file of more bytes, such as the wasm, is unpacked on another core than the small ones. */
const LARGE = 4e6;

/**
 * @param {Response} response
 * @param {(chunk: Bytes) => void} take
 */
async function readChunks(response, take) {
  const reader = response.body?.getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) take(next.value);
}

/** Files that are fetched together, with one measure of progress. */
export class Batch {
  #abort = new AbortController();
  #expected = 0;
  #received = 0;
  #open = 0;
  #watchdog = 0;
  /** @type {Map<boolean, Promise<Worker>>} One for large files, and one for the others. */
  #unpackers = new Map();
  /** @type {Promise<ArrayBuffer> | undefined} */
  #unpackerScript;
  /** @type {Map<string, Bytes[]>} What was unpacked, by path. */
  #fresh = new Map();
  #files;
  #cache;
  #onProgress;

  /**
   * @param {Files} files
   * @param {boolean} afresh Names carry a hash, so any cached copy serves, unless one has failed.
   * @param {(share: number) => void} onProgress
   */
  constructor(files, afresh, onProgress) {
    this.#files = files;
    this.#cache = /** @type {RequestCache} */ (afresh ? "reload" : "force-cache");
    this.#onProgress = onProgress;
  }

  /** Stops whatever is still under way. */
  end() {
    clearTimeout(this.#watchdog);
    this.#abort.abort();
    for (const started of this.#unpackers.values()) {
      started.then((worker) => worker.terminate()).catch(() => {});
    }
  }

  /** Spares the next visit the unpacking. */
  async keep() {
    for (const [path, pieces] of this.#fresh) await keepUnpacked(path, pieces);
    this.#fresh.clear();
  }

  #alive() {
    clearTimeout(this.#watchdog);
    if (this.#open) this.#watchdog = setTimeout(() => this.end(), STALLED_AFTER);
  }

  /** @param {File} file */
  async #fetch(file) {
    /** @type {RequestInit} The page's own styles and scripts go first. */
    const options = { cache: this.#cache, signal: this.#abort.signal, priority: "low" };
    const response = await fetch(new URL(file.path, siteRoot), options);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return response;
  }

  async #startUnpacker() {
    const { xz } = this.#files;
    this.#unpackerScript ??= this.#fetch(xz).then((response) => response.arrayBuffer());
    const script = await this.#unpackerScript;
    if (script.byteLength !== xz.size) throw new Error(`${xz.path} has ${script.byteLength} bytes`);
    return startWorker(script, this.#files["plain-xz"].path);
  }

  /**
   * @param {File} file
   * @param {(piece: Bytes) => void} take
   */
  async #unpack(file, take) {
    const { port1, port2 } = new MessageChannel();
    /** @type {Bytes[]} */
    const pieces = [];
    const unpacked = new Promise((resolve, reject) => {
      this.#abort.signal.addEventListener("abort", () => reject(new Error("stalled")));
      port1.onmessage = ({ data }) => {
        if (data === null) return resolve(undefined);
        if (typeof data === "string") return reject(new Error(data));
        pieces.push(data);
        take(data);
      };
    });
    const large = file.size > LARGE;
    const unpacker = this.#unpackers.get(large) ?? this.#startUnpacker();
    this.#unpackers.set(large, unpacker);
    const handedOver = unpacker.then((worker) => worker.postMessage(null, [port2]));
    const sent = this.#fetch(file).then(async (response) => {
      await readChunks(response, (chunk) => {
        this.#alive();
        port1.postMessage(chunk);
      });
      port1.postMessage(null);
    });
    await Promise.all([handedOver, sent, unpacked]).finally(() => port1.close());
    this.#fresh.set(file.path, pieces);
  }

  /**
   * @param {File} file
   * @param {(piece: Bytes) => void} pass
   */
  async #receive(file, pass) {
    let size = 0;
    /** @param {Bytes} piece */
    const take = (piece) => {
      size += piece.length;
      this.#received += piece.length;
      this.#onProgress(this.#received / this.#expected);
      this.#alive();
      pass(piece);
    };
    await this.#unpack(file, take);
    if (size !== file.size) throw new Error(`${size} bytes, not ${file.size}`);
  }

  /**
   * Lets `use` read the content as it arrives. A bad download is reported as that, even if `use`
   * has stumbled over it first.
   * @template T
   * @param {File} file
   * @param {(body: ReadableStream) => Promise<T>} use
   */
  async #download(file, use) {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const ignore = () => {};
    const used = use(readable);
    used.catch(ignore);
    this.#open += 1;
    this.#alive();
    try {
      await this.#receive(file, (chunk) => writer.write(chunk).catch(ignore));
      writer.close().catch(ignore);
    } catch (error) {
      writer.abort().catch(ignore);
      throw error instanceof Failure ? error : new Failure("download", `${file.path}: ${error}`);
    } finally {
      this.#open -= 1;
      this.#alive();
    }
    return used;
  }

  /**
   * A kept copy is handed over whole, so that reading it takes no turns with laying out the page.
   * @template T
   * @param {string} name
   * @param {(body: ReadableStream | Blob) => Promise<T>} use
   */
  async read(name, use) {
    const file = this.#files[name];
    this.#expected += file.size;
    const kept = await findUnpacked(file.path);
    if (!kept) return this.#download(file, use);
    this.#received += file.size;
    try {
      if (kept.size !== file.size) throw new Error(`${kept.size} bytes, not ${file.size}`);
      return await use(kept);
    } catch (error) {
      // It served once, or it would not have been kept.
      throw new Failure("download", `the kept ${file.path}: ${error}`);
    }
  }

  /** @param {string} name */
  async bytes(name) {
    return new Uint8Array(await this.read(name, (body) => new Response(body).arrayBuffer()));
  }
}
