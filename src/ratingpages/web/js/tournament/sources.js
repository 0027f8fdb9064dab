/** The files that the visitor chose, dropped or pasted. */

import { find, stamp } from "../dom.js";

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {Uint8Array | null} bytes Null while it is being opened, and if it was refused.
 * @property {boolean} [pasted]
 * @property {string} [refusal]
 */

/** One kind of input: the tournament, or the players files. */
export class Sources {
  /** @type {Source[]} */
  files = [];

  /**
   * @param {HTMLElement} root
   * @param {string} name The file input's.
   * @param {HTMLTextAreaElement} text
   * @param {() => void} changed
   */
  constructor(root, name, text, changed) {
    this.root = root;
    this.picker = find(root, `input[name="${name}"]`, HTMLInputElement);
    this.list = find(root, `[data-part="${name}"]`, HTMLElement);
    this.text = text;
    this.changed = changed;
    this.picker.addEventListener("change", () => {
      this.open([...(this.picker.files ?? [])]);
      this.picker.value = ""; // or the same file, corrected, could not be chosen again
    });
    text.addEventListener("input", () => this.pasted());
  }

  /** A tournament comes from one source. Text that a file displaced waits in its box. */
  get all() {
    const displaced = !this.picker.multiple && this.files.length > 0;
    if (displaced || !this.text.value.trim()) return this.files;
    const bytes = new TextEncoder().encode(this.text.value);
    /** @type {Source} */
    const pasted = { name: this.text.dataset.name ?? "", bytes, pasted: true };
    return [...this.files, pasted];
  }

  pasted() {
    this.set(this.picker.multiple ? this.files : []);
  }

  /** @param {Source} source */
  add(source) {
    const others = this.files.filter((file) => file.name !== source.name);
    this.set(this.picker.multiple ? [...others, source] : [source]);
  }

  /** @param {File[]} files */
  open(files) {
    for (const file of this.picker.multiple ? files : files.slice(0, 1)) this.read(file);
  }

  /** @param {File} file */
  async read(file) {
    const { mostBytes, tooLarge, unopened } = this.root.dataset;
    /** @type {Source} */
    const source = { name: file.name, bytes: null };
    this.add(source);
    try {
      if (file.size > Number(mostBytes)) source.refusal = tooLarge;
      else source.bytes = new Uint8Array(await file.arrayBuffer());
    } catch {
      source.refusal = unopened;
    }
    this.changed();
  }

  /** @param {Source[]} files */
  set(files) {
    this.files = files;
    this.list.replaceChildren(
      ...files.map((file) => {
        const item = stamp(this.root, "file");
        find(item, "span", HTMLElement).textContent = file.name;
        const remove = find(item, "button", HTMLButtonElement);
        remove.ariaLabel = `${remove.textContent}: ${file.name}`;
        remove.addEventListener("click", () => {
          this.set(this.files.filter((other) => other !== file));
          this.picker.focus();
        });
        return item;
      }),
    );
    if (files.length > 0) this.list.closest("details")?.setAttribute("open", "");
    this.changed();
  }
}

/**
 * All bytes one after another, since a request carries a single buffer.
 * @param {Source[]} sources
 */
export function pack(sources) {
  const files = sources.map(({ name, bytes, pasted }) => ({
    name,
    size: bytes?.length ?? 0,
    pasted: Boolean(pasted),
  }));
  const bytes = new Uint8Array(files.reduce((sum, file) => sum + file.size, 0));
  let start = 0;
  for (const [at, source] of sources.entries()) {
    bytes.set(source.bytes ?? [], start);
    start += files[at].size;
  }
  return { files, bytes };
}
