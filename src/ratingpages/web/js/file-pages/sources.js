/** The files that the visitor chose, dropped or pasted. */

import { find, findAll, stamp } from "../dom.js";
import { ignoreSecondTap } from "../taps.js";

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {Uint8Array | null} bytes Null while it is being opened, and if it was refused.
 * @property {boolean} [pasted]
 * @property {string} [plain] The clipboard's text, where `bytes` is its HTML.
 * @property {string} [refusal]
 */

/**
 * @callback Changed
 * @param {boolean} replaced Whether earlier input gave way to what may be something else.
 */

/** One kind of input. Its markup is in site/tournament/file_card.py. */
export class Sources {
  /** @type {Source[]} */
  files = [];
  /** @type {Source[]} The files that the last choice replaced. */
  displaced = [];
  /** The clipboard's HTML for the text in the box, until the visitor edits that text. */
  markup = "";
  /** What `markup` becomes when the paste that is under way has landed. */
  arriving = "";
  wasEmpty = true;

  /**
   * @param {HTMLElement} root
   * @param {string} name The file input's.
   * @param {HTMLTextAreaElement} text
   * @param {Changed} changed
   */
  constructor(root, name, text, changed) {
    this.root = root;
    this.name = name;
    this.picker = find(root, `input[name="${name}"]`, HTMLInputElement);
    this.list = find(root, `[data-part="${name}"]`, HTMLElement);
    this.adders = findAll(root, `input[name="${name}_more"]`, HTMLInputElement);
    /** Whether new input joins the earlier input, or else replaces it. */
    this.collects = "collects" in this.list.dataset;
    this.text = text;
    this.changed = changed;
    for (const picker of [this.picker, ...this.adders]) {
      picker.addEventListener("change", () => {
        this.open([...(picker.files ?? [])], this.collects || picker !== this.picker);
        picker.value = ""; // Otherwise the same file, corrected, could not be chosen again.
      });
    }
    if (!this.collects) text.addEventListener("paste", (event) => this.notePaste(event));
    text.addEventListener("input", (event) => this.textChanged(event));
  }

  /** Text that files displaced waits in its box. */
  get all() {
    const displaced = !this.collects && this.files.length > 0;
    if (displaced || !this.text.value.trim()) return this.files;
    /** @type {Source} */
    const pasted = {
      name: this.text.dataset.name ?? "",
      bytes: new TextEncoder().encode(this.markup || this.text.value),
      pasted: true,
      plain: this.markup ? this.text.value : undefined,
    };
    return [...this.files, pasted];
  }

  /** Each file that cannot be used, as an error for this input. */
  get refusals() {
    return this.files
      .filter((file) => file.refusal)
      .map((file) => ({ field: this.name, text: `${file.name}: ${file.refusal}` }));
  }

  /**
   * Colours and forfeits live in a table's markup. It is only ever a string for Python to read.
   * @param {ClipboardEvent} event
   */
  notePaste({ clipboardData }) {
    const html = clipboardData?.getData("text/html") ?? "";
    const { value, selectionStart, selectionEnd } = this.text;
    const staysAfter = value.slice(selectionEnd).trim();
    const staysBefore = value.slice(0, selectionStart).trim();
    const fits = html.length < Number(this.root.dataset.mostBytes) / 3;
    this.arriving = "";
    if (!/<t[dh][\s>]/i.test(html) || !fits || staysAfter) return;
    if (!staysBefore) this.arriving = html;
    else if (this.markup && selectionStart === selectionEnd) this.arriving = this.markup + html;
  }

  /** @param {Event} event */
  textChanged(event) {
    this.markup = this.arriving;
    this.arriving = "";
    if (!this.collects && this.files.length > 0) this.set([]);
    else this.announce(!(isKeystroke(event) && this.text.value.trim()));
  }

  /**
   * @param {Source[]} sources
   * @param {boolean} [joining] Whether the files so far stay.
   */
  add(sources, joining = this.collects) {
    const names = new Set(sources.map((source) => source.name));
    this.displaced = joining ? [] : this.files;
    // Of two result files with one name, Python says whether the later corrects the earlier.
    const stays = (/** @type {Source} */ file) =>
      !names.has(file.name) || (!this.collects && !file.refusal);
    const staying = joining ? this.files.filter(stays) : [];
    this.set(
      [...staying, ...sources],
      !joining || (this.collects && staying.length < this.files.length),
    );
  }

  /**
   * @param {File[]} files
   * @param {boolean} [joining]
   */
  async open(files, joining) {
    if (files.length === 0) return;
    const { mostBytes, tooLarge, tooMuch, unopened } = this.root.dataset;
    /** @type {Source[]} */
    const sources = files.map(({ name }) => ({ name, bytes: null }));
    this.add(sources, joining);
    for (const [at, file] of files.entries()) {
      try {
        const held = this.files.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
        // Python applies the exact limit, once it has told DWZ lists from result files.
        const isFull = !this.collects && held > 2 * Number(mostBytes);
        if (file.size > Number(mostBytes)) sources[at].refusal = tooLarge;
        else if (isFull) sources[at].refusal = tooMuch;
        else sources[at].bytes = new Uint8Array(await file.arrayBuffer());
      } catch {
        sources[at].refusal = unopened;
      }
    }
    this.announce(false);
  }

  /**
   * Takes out what turned out to be another kind of input. If that was all, the files that it
   * replaced come back.
   * @param {number[]} positions Within `all`.
   */
  takeOut(positions) {
    const taken = this.all.filter((_, at) => positions.includes(at));
    if (this.files.length === 0) this.text.value = "";
    const left = this.files.filter((file) => !taken.includes(file));
    this.set(left.length > 0 ? left : this.displaced, false);
    this.displaced = [];
    return taken;
  }

  /** @param {number[]} positions Those of files that later ones have corrected. */
  drop(positions) {
    this.set(
      this.files.filter((_, at) => !positions.includes(at)),
      false,
    );
  }

  /**
   * @param {Source[]} files
   * @param {boolean} [replacing]
   */
  set(files, replacing = true) {
    this.files = files;
    this.list.replaceChildren(...files.map((file) => this.item(file)));
    if (files.length > 0) this.list.closest("details")?.setAttribute("open", "");
    for (const adder of this.adders) {
      adder.closest("label")?.toggleAttribute("hidden", files.length === 0);
    }
    this.announce(replacing);
  }

  /** @param {Source} file */
  item(file) {
    const item = stamp(this.root, "file");
    const place = this.files.filter(({ name }) => name === file.name).indexOf(file) + 1;
    const label = place > 1 ? `${file.name} #${place}` : file.name;
    find(item, "span", HTMLElement).textContent = label;
    const remove = find(item, "button", HTMLButtonElement);
    remove.setAttribute("aria-label", `${remove.textContent}: ${label}`);
    remove.addEventListener("click", (event) => {
      ignoreSecondTap(event);
      const others = this.files.filter((other) => other !== file);
      // What is left of a tournament's files is still that tournament.
      this.set(others, this.collects || others.length === 0);
      this.picker.focus();
    });
    return item;
  }

  /** @param {boolean} replacing */
  announce(replacing) {
    const replaced = replacing && !this.wasEmpty;
    this.wasEmpty = this.files.length === 0 && !this.text.value.trim();
    this.changed(replaced);
  }
}

/** @param {Event} event */
function isKeystroke(event) {
  if (!(event instanceof InputEvent) || event.inputType.startsWith("insertFrom")) return false;
  return event.isComposing || (event.data ?? "").length <= 1;
}

/**
 * Takes files that are dropped anywhere, since one that misses the box would replace the page.
 * @param {HTMLElement} root It has the class "dragging" meanwhile.
 * @param {(target: EventTarget | null) => Sources} sourcesAt
 */
export function acceptDrops(root, sourcesAt) {
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => root.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    root.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    sourcesAt(event.target).open([...event.dataTransfer.files]);
  });
}

/**
 * All bytes one after another, since a request carries a single buffer.
 * @param {Source[]} sources
 */
export function pack(sources) {
  const files = sources.map(({ name, bytes, pasted = false, plain }) => {
    return { name, size: bytes?.length ?? 0, pasted, plain };
  });
  const bytes = new Uint8Array(files.reduce((sum, file) => sum + file.size, 0));
  let start = 0;
  for (const [at, source] of sources.entries()) {
    bytes.set(source.bytes ?? [], start);
    start += files[at].size;
  }
  return { files, bytes };
}
