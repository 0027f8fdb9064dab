/** A calculator's recent calculations, kept in this browser. */

import { readStored, writeStored } from "../storage.js";

/**
 * @typedef {object} Calculation
 * @property {string} id
 * @property {string} fragment the inputs, as a link spells them
 * @property {number} [at] the time of the last change
 * @property {string} [title] given by the visitor
 * @property {import("./form.js").Names} [names] of picked players, which no link carries
 * @property {Record<string, unknown>} [removed] by field, what an undo can bring back
 */

const MOST_UNTITLED = 10;

/** @param {string} json @returns {Calculation[]} */
function parse(json) {
  try {
    return [...JSON.parse(json)].filter((item) => typeof item?.fragment === "string");
  } catch {
    return [];
  }
}

/**
 * A copy without picked players' names, also among what was removed.
 * @template T
 * @param {T} kept
 * @returns {T}
 */
export function withoutNames(kept) {
  return JSON.parse(
    JSON.stringify(kept, (key, value) => (/^names?$/.test(key) ? undefined : value)),
  );
}

const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

export class Saved {
  /** @param {string} tool */
  constructor(tool) {
    // These are stored formats, which every later release must still read. The first is the
    // fragment with which the page opens, and the second is a JSON list of calculations.
    this.openingKey = `ratingpages:1:${tool}`;
    this.listKey = `ratingpages:recent:1:${tool}`;
    /** When the visitor last had the names forgotten. It tells the other tabs. */
    this.forgottenKey = `ratingpages:forgotten:1:${tool}`;
    this.forgotten = readStored(this.forgottenKey);
    /** The calculation in the form. */
    this.id = "";
    /** Its stored inputs, as this tab last knew them. */
    this.known = "";
    /** Whether the page will open with that one. Someone's link does not take that place. */
    this.opensPage = true;
    this.begin();
  }

  opening() {
    return readStored(this.openingKey);
  }

  /** The latest comes first. */
  all() {
    const [list, fragment] = [parse(readStored(this.listKey)), this.opening()];
    const listed = !fragment || list.some((item) => item.fragment === fragment);
    return listed ? list : [{ id: fragment, fragment }, ...list];
  }

  current() {
    return this.all().find(({ id }) => id === this.id);
  }

  /** From now on, changes belong to a new calculation. */
  begin() {
    this.resume({ id: newId(), fragment: "" });
  }

  /**
   * From now on, changes belong to the calculation that has these inputs, or else to a new one.
   * @param {string} fragment
   */
  follow(fragment) {
    this.begin();
    const same = this.all().find((item) => fragment && item.fragment === fragment);
    if (same) this.resume(same);
    this.opensPage = ["", fragment].includes(this.opening());
    return same;
  }

  /** @param {Calculation} calculation one that the visitor chose from the list */
  resume({ id, fragment }) {
    this.id = id;
    this.known = fragment;
    this.opensPage = true;
  }

  /** The calculation in the form, if another tab has changed it. */
  changedElsewhere() {
    const stored = this.current();
    return stored?.fragment === this.known ? undefined : stored;
  }

  /** @param {Partial<Calculation>} changes a title may come before any input */
  save(changes) {
    const own = { fragment: "", ...this.current(), ...changes };
    // This tab has missed another's change, as one that sleeps does. Both versions are kept.
    if ("fragment" in changes && this.changedElsewhere()) this.id = newId();
    const all = this.all();
    if (this.opensPage && "fragment" in changes) writeStored(this.openingKey, own.fragment);
    // A form that was emptied leaves its last inputs in the list.
    if (changes.fragment === "") return this.store(all);
    if ("fragment" in changes) this.known = own.fragment;
    const others = all.filter(({ id }) => id !== this.id);
    this.store(
      own.fragment || own.title ? [{ ...own, id: this.id, at: Date.now() }, ...others] : others,
    );
  }

  /** @param {Calculation} calculation */
  remove(calculation) {
    const others = this.all().filter(({ id }) => id !== calculation.id);
    if (this.opening() === calculation.fragment) writeStored(this.openingKey, "");
    this.store(others);
  }

  /** @param {Calculation} calculation @param {number} at @param {boolean} opensPage */
  bringBack(calculation, at, opensPage) {
    const list = this.all().filter(({ id }) => id !== calculation.id);
    if (opensPage && !this.opening()) writeStored(this.openingKey, calculation.fragment);
    this.store([...list.slice(0, at), calculation, ...list.slice(at)]);
  }

  forgetNames() {
    this.store(withoutNames(this.all()));
    writeStored(this.forgottenKey, newId());
    this.forgotten = readStored(this.forgottenKey);
  }

  /** Whether another tab has had the names forgotten since this was last asked. */
  forgottenElsewhere() {
    const before = this.forgotten;
    this.forgotten = readStored(this.forgottenKey);
    return this.forgotten !== before;
  }

  /** Those with a title stay, and so does the one that opens the page. @param {Calculation[]} list */
  store(list) {
    const opening = this.opening();
    const untitled = list.filter(({ title, fragment }) => !title && fragment !== opening);
    const oldest = untitled.slice(MOST_UNTITLED);
    writeStored(this.listKey, JSON.stringify(list.filter((item) => !oldest.includes(item))));
  }
}
