/** A rating list's tables: filtering and sorting, by keys that the build wrote. */

import { find, findAll } from "../dom.js";
import { makeSortable } from "../sortable.js";
import { typedWords } from "../words.js";

/** Each keystroke lays these out anew. The next letter narrows them down anyway. */
const MATCHES_AT_FIRST = 50;

/**
 * @param {HTMLTableElement} table
 * @returns {(matches: ((row: HTMLElement) => boolean) | null) => number} Shows the matches.
 */
function filterable(table) {
  const part = /** @type {HTMLElement} */ (table.closest("section, details"));
  const more = find(part, ":scope > button", HTMLButtonElement);
  const wasOpen = part instanceof HTMLDetailsElement && part.open;
  let rows = [...table.tBodies[0].rows];
  /** @type {((row: HTMLElement) => boolean) | null} */
  let wanted = null;
  let limit = 0;

  function show() {
    let count = 0;
    for (const row of rows) {
      const fits = !wanted || wanted(row);
      const hidden = !fits || count++ >= limit;
      // Only rows that come or go are touched. Those that wait are printed, unless filtered.
      if (hidden !== (row.className !== "")) row.className = hidden ? "further" : "";
    }
    // Not a class: Material's `table:not([class])` rules would restyle every row.
    table.toggleAttribute("data-filtered", wanted !== null);
    more.hidden = count <= limit;
    return count;
  }

  makeSortable(table);
  table.classList.add("scripted");
  table.addEventListener("sorted", () => {
    rows = [...table.tBodies[0].rows];
    show();
  });
  more.addEventListener("click", () => {
    const next = rows.find((row) => row.className && (!wanted || wanted(row)));
    limit = Number.POSITIVE_INFINITY;
    show();
    next?.querySelector("a")?.focus();
  });
  return (matches) => {
    wanted = matches;
    limit = matches ? MATCHES_AT_FIRST : Number(table.dataset.rows);
    const count = show();
    part.hidden = count === 0;
    if (part instanceof HTMLDetailsElement) part.open = matches ? count > 0 : wasOpen;
    return count;
  };
}

/** @param {HTMLInputElement} input */
function start(input) {
  const status = find(document, ".list-filter [role=status]", HTMLElement);
  const tables = findAll(document, ".rating-list table", HTMLTableElement).map(filterable);
  const sexes = new Map(Object.entries(JSON.parse(input.dataset.sexes ?? "{}")));

  /**
   * A word for a sex must not match inside names, or "men" would find Carmen.
   * @param {HTMLElement} row
   * @param {string} word
   */
  function fits(row, word) {
    const key = row.getAttribute("data-find") ?? "";
    if (!sexes.has(word)) return key.includes(word);
    return row.getAttribute("data-sex") === sexes.get(word) || key.split(" ").includes(word);
  }

  function filter() {
    const words = typedWords(input.value);
    /** @type {((row: HTMLElement) => boolean) | null} */
    const matches = words.length ? (row) => words.every((word) => fits(row, word)) : null;
    const count = tables.reduce((sum, show) => sum + show(matches), 0);
    const message = count ? status.dataset.found?.replace("#", `${count}`) : status.dataset.none;
    status.textContent = matches ? (message ?? "") : "";
  }

  input.addEventListener("input", filter);
  addEventListener("pageshow", filter); // after Back, the browser puts the text in again
  filter();
}

const input = document.querySelector(".list-filter input");
if (input instanceof HTMLInputElement) start(input);
