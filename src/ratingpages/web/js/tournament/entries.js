/** All that the visitor entered for one tournament, which must not carry over to another. */

/**
 * @typedef {object} Typed
 * @property {Record<string, string>} fields
 * @property {Record<string, Record<string, string>>} edits
 * @property {import("../file-pages/corrections.js").Corrected} corrections
 */

/**
 * @typedef {object} Earlier
 * @property {unknown} event How Python recognises its tournament. Null once another was read.
 * @property {Typed} typed
 */

export class Entries {
  /** @type {Map<string, Record<string, string>>} By player. */
  edits = new Map();
  /** @type {unknown} How Python recognises the tournament that the entries are for. */
  event = null;
  /** @type {Earlier | null} What was entered for the input before this. */
  earlier = null;
  /** @type {Typed | null} The edits that were last undone. */
  undone = null;
  refused = false;

  /**
   * @param {(HTMLInputElement | HTMLSelectElement)[]} fields
   * @param {import("../file-pages/corrections.js").Corrections} corrections
   */
  constructor(fields, corrections) {
    this.fields = fields;
    this.corrections = corrections;
  }

  /** @returns {Typed} */
  get typed() {
    const filled = this.fields.filter((field) => field.value);
    return {
      fields: Object.fromEntries(filled.map((field) => [field.name, field.value])),
      edits: Object.fromEntries(this.edits),
      corrections: this.corrections.made,
    };
  }

  get isEmpty() {
    return Object.values(this.typed).every((part) => Object.keys(part).length === 0);
  }

  /**
   * Where the visitor has entered something else meanwhile, that stays.
   * @param {Typed} typed
   */
  restore({ fields, edits, corrections }) {
    for (const field of this.fields) field.value ||= fields[field.name] ?? "";
    for (const [key, own] of Object.entries(edits)) {
      if (!this.edits.has(key)) this.edits.set(key, own);
    }
    this.corrections.made = { ...corrections, ...this.corrections.made };
  }

  clear() {
    for (const field of this.fields) field.value = "";
    this.edits.clear();
    this.corrections.made = {};
  }

  /** The options of the rating. The other fields say how the files are read. */
  get options() {
    return this.fields.filter((field) => !("reading" in field.dataset));
  }

  get hasEdits() {
    return this.edits.size > 0 || this.options.some((field) => field.value);
  }

  /** How the files are read is no edit, and stays. */
  undoEdits() {
    const fields = Object.fromEntries(this.options.map((field) => [field.name, field.value]));
    this.undone = { fields, edits: this.typed.edits, corrections: {} };
    for (const field of this.options) field.value = "";
    this.edits.clear();
  }

  redoEdits() {
    if (this.undone) this.restore(this.undone);
    this.undone = null;
  }

  /** New input starts afresh. The entries wait, in case it is a corrected file of the same event. */
  putAside() {
    if (this.refused && !this.event) {
      // The rating's options have not met a tournament yet, so they are meant for the next one.
      for (const field of this.fields) if ("reading" in field.dataset) field.value = "";
      this.corrections.made = {};
    } else if (!this.isEmpty) {
      this.earlier = { event: this.event, typed: this.typed };
      this.clear();
    }
    this.event = null;
    this.undone = null;
    this.refused = false;
  }

  /** @param {Partial<Typed>} [changes] What no longer fits the corrected file. */
  bringBack(changes) {
    if (this.earlier) this.restore({ ...this.earlier.typed, ...changes });
    this.earlier = null;
  }

  /** @param {unknown} event From Python's answer. It has none if the input was refused. */
  belongTo(event) {
    this.refused = !event;
    if (!event) return;
    this.event = event;
    if (this.earlier) this.earlier.event = null;
  }
}
