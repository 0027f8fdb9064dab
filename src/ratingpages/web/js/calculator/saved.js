/** A calculator's recent calculations, kept in this browser. */

/**
 * @typedef {object} Calculation
 * @property {string} id
 * @property {string} fragment the inputs, as a link spells them
 * @property {number} [at] the time of the last change
 * @property {string} [title] given by the visitor
 * @property {import("./form.js").Names} [names] of picked players, which no link carries
 */

const MOST_UNTITLED = 10;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return ""; // Storage is blocked.
  }
}

/** @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Storage is blocked or full. The address still holds the inputs.
  }
}

/** @param {string} json @returns {Calculation[]} */
function parse(json) {
  try {
    return [...JSON.parse(json)].filter((item) => typeof item?.fragment === "string");
  } catch {
    return [];
  }
}

export class Saved {
  /** @param {string} tool */
  constructor(tool) {
    // These are stored formats, which every later release must still read. The first is the
    // fragment with which the page opens, and the second is a JSON list of calculations.
    this.openingKey = `ratingpages:1:${tool}`;
    this.listKey = `ratingpages:recent:1:${tool}`;
    /** The calculation in the form. */
    this.id = "";
    /** Whether the page will open with that one. Someone's link does not take that place. */
    this.opensPage = true;
    this.begin();
  }

  opening() {
    return read(this.openingKey);
  }

  /** The latest comes first. */
  all() {
    const [list, fragment] = [parse(read(this.listKey)), this.opening()];
    const listed = !fragment || list.some((item) => item.fragment === fragment);
    return listed ? list : [{ id: fragment, fragment }, ...list];
  }

  current() {
    return this.all().find(({ id }) => id === this.id);
  }

  /** From now on, changes belong to a new calculation. */
  begin() {
    this.id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    this.opensPage = true;
  }

  /**
   * From now on, changes belong to the calculation that has these inputs, or else to a new one.
   * @param {string} fragment
   */
  follow(fragment) {
    this.begin();
    const same = this.all().find((item) => item.fragment === fragment);
    if (same) this.id = same.id;
    this.opensPage = ["", fragment].includes(this.opening());
    return same;
  }

  /** @param {Calculation} calculation one that the visitor chose from the list */
  resume({ id }) {
    this.id = id;
    this.opensPage = true;
  }

  /** @param {Pick<Calculation, "fragment" | "names" | "title">} changes */
  save(changes) {
    const all = this.all();
    const own = { ...all.find(({ id }) => id === this.id), ...changes };
    const others = all.filter(({ id }) => id !== this.id);
    if (this.opensPage) write(this.openingKey, own.fragment);
    this.store(own.fragment ? [{ ...own, id: this.id, at: Date.now() }, ...others] : all);
  }

  /** @param {Calculation} calculation @returns {() => void} the undo */
  remove(calculation) {
    const opened = this.opening() === calculation.fragment;
    const others = this.all().filter(({ id }) => id !== calculation.id);
    if (opened) write(this.openingKey, "");
    this.store(others);
    return () => {
      this.store([calculation, ...this.all().filter(({ id }) => id !== calculation.id)]);
      if (opened && !this.opening()) write(this.openingKey, calculation.fragment);
    };
  }

  forgetNames() {
    this.store(this.all().map((item) => ({ ...item, names: undefined })));
  }

  /** Those with a title stay, and so does the one that opens the page. @param {Calculation[]} list */
  store(list) {
    const opening = this.opening();
    const untitled = list.filter(({ title, fragment }) => !title && fragment !== opening);
    const oldest = untitled.slice(MOST_UNTITLED);
    write(this.listKey, JSON.stringify(list.filter((item) => !oldest.includes(item))));
  }
}
