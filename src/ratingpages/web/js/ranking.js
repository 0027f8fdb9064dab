/** One table of a rating list, filtered and sorted by keys that the build wrote. */

import { find, findAll } from "./dom.js";
import { byCloseness } from "./finding.js";
import { FurtherRows } from "./further-rows.js";
import { makeSortable } from "./sortable.js";

/**
 * @typedef {object} Choice What the reader wants to see.
 * @property {string[]} words Typed into the filter.
 * @property {(row: HTMLElement, word: string) => boolean} fits
 * @property {string} category
 * @property {string} club
 * @property {string} sort A column's name, with a minus in front for descending.
 * @property {number} top How many players a frame shows, or 0 for all.
 * @property {boolean} whole Whether "Show all" was pressed for this table.
 */

/** Each keystroke lays these out anew. The next letter narrows them down anyway. */
const MATCHES_AT_FIRST = 50;

/**
 * The row's rank in a category or in "club": empty if unlisted, and undefined if no member.
 * @param {HTMLElement} row
 * @param {string} group
 */
function rankIn(row, group) {
  const pairs = (row.getAttribute("data-ranks") ?? "").split(" ");
  return pairs.find((pair) => pair.startsWith(`${group}:`))?.slice(group.length + 1);
}

export class Ranking {
  /** @param {HTMLTableElement} table */
  constructor(table) {
    this.table = table;
    this.body = table.tBodies[0];
    this.part = /** @type {HTMLElement} */ (table.closest("section, details"));
    this.more = find(this.part, ":scope > button", HTMLButtonElement);
    this.headers = findAll(table, "th[data-sort]", HTMLTableCellElement);
    this.isRanked = table.classList.contains("ranking");
    this.byRank = [...this.body.rows];
    /** In the order of the sorted column. */
    this.rows = this.byRank;
    /** @type {HTMLTableRowElement[]} The matches, in the order in which they are offered. */
    this.matches = [];
    /** @type {Set<HTMLTableRowElement>} The rows that were moved up for being closer matches. */
    this.lifted = new Set();
    this.sort = "";
    this.group = "";
    this.sortBy = makeSortable(table, this.byRank);
    this.further = new FurtherRows(this.part, (rows) => this.add(rows));
    /** How many of the rows that are here fit the choice. */
    this.fitting = 0;
    table.classList.add("scripted");
  }

  /** They wait out of sight for the next `show`. @param {HTMLTableRowElement[]} rows */
  add(rows) {
    const { sort, group } = this;
    this.lift([]);
    for (const row of rows) {
      row.className = "further";
      this.byRank.push(row);
      this.body.append(row);
    }
    this.rows = this.byRank;
    this.sort = "";
    this.group = "";
    this.applySort(sort);
    this.applyRanks(group);
  }

  /** Takes note of a click on a header, and gives the order as the address has it. */
  noteSorted() {
    const header = find(this.table, "th[aria-sort]", HTMLElement);
    const sign = header.getAttribute("aria-sort") === "descending" ? "-" : "";
    this.rows = [...this.body.rows];
    this.lifted.clear();
    this.sort = `${sign}${header.dataset.column}`.replace(/^rank$/, "");
    return this.sort;
  }

  /** A table that lacks the column has its first order. @param {string} sort */
  applySort(sort) {
    if (sort === this.sort) return;
    const named = (/** @type {string} */ name) =>
      this.headers.find((header) => header.dataset.column === name);
    const header = named(sort.replace(/^-/, ""));
    if (header) this.sortBy(header, !sort.startsWith("-"));
    else this.sortBy(named("rank") ?? named("rating") ?? this.headers[0], this.isRanked);
    this.noteSorted();
    this.sort = sort;
  }

  /** Shows each row's rank within the group, or without one on the list. @param {string} group */
  applyRanks(group) {
    if (group === this.group || !this.isRanked) return;
    this.group = group;
    this.table.toggleAttribute("data-grouped", group !== "");
    for (const row of this.byRank) {
      const cell = row.cells[0];
      const rank = (group && rankIn(row, group)) || cell.getAttribute("data-key");
      if (cell.firstChild && cell.firstChild.nodeValue !== rank) cell.firstChild.nodeValue = rank;
    }
  }

  /** Puts these rows at the top, and those that were there back. @param {HTMLTableRowElement[]} rows */
  lift(rows) {
    for (let at = this.rows.length - 1; at >= 0 && this.lifted.size > 0; at--) {
      const row = this.rows[at];
      if (this.lifted.delete(row)) this.body.insertBefore(row, this.rows[at + 1] ?? null);
    }
    this.body.prepend(...rows);
    this.lifted = new Set(rows);
  }

  /**
   * @param {Choice} choice
   * @returns {number} How many players match.
   */
  show({ words, fits, category, club, sort, top, whole }) {
    this.applySort(sort);
    this.applyRanks(category || (club && "club"));
    const chosen = this.byRank.filter(
      (row) =>
        (!category || rankIn(row, category) !== undefined) &&
        (!club || row.getAttribute("data-club") === club) &&
        words.every((word) => fits(row, word)),
    );
    this.fitting = chosen.length;
    const wanted = new Set(top ? chosen.slice(0, top) : chosen);
    const inOrder = this.rows.filter((row) => wanted.has(row));
    const keyOf = (/** @type {HTMLElement} */ row) => row.getAttribute("data-find") ?? "";
    this.matches = words.length > 0 && !sort ? byCloseness(inOrder, keyOf, words) : inOrder;

    const atFirst = words.length > 0 ? MATCHES_AT_FIRST : Number(this.table.dataset.rows);
    const shown = whole || top ? this.matches : this.matches.slice(0, atFirst);
    this.lift(shown.every((row, at) => row === inOrder[at]) ? [] : shown);
    const visible = new Set(shown);
    for (const row of this.rows) {
      // Only rows that come or go are touched. Those that wait are printed, unless filtered.
      const style = visible.has(row) ? "" : "further";
      if (row.className !== style) row.className = style;
    }
    // Not a class: Material's `table:not([class])` rules would restyle every row.
    this.table.toggleAttribute("data-filtered", wanted.size < this.rows.length);
    const isWhole = this.further.isComplete || (top > 0 && wanted.size === top);
    this.more.hidden = isWhole && shown.length === wanted.size;
    this.part.hidden = isWhole && wanted.size === 0;
    this.further.hide(isWhole);
    return wanted.size;
  }
}
