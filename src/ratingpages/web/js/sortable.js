/** Sorts a table by the numbers that Python wrote into its cells. */

import { findAll } from "./dom.js";

/**
 * @param {HTMLTableSectionElement} body
 * @param {HTMLTableRowElement[]} inFirstOrder
 * @param {number} column
 * @param {number} sign
 */
function sortRows(body, inFirstOrder, column, sign) {
  /** @type {HTMLTableRowElement[][]} Each row with the remarks below it. */
  const groups = [];
  for (const row of inFirstOrder) {
    if (row.classList.contains("remark")) groups[groups.length - 1]?.push(row);
    else groups.push([row]);
  }
  const keyed = groups.map((rows) => {
    const key = rows[0].cells[column]?.getAttribute("data-key");
    return { rows, last: key ? 0 : 1, key: Number(key) * sign };
  });
  keyed.sort((a, b) => a.last - b.last || a.key - b.key);
  const sorted = document.createDocumentFragment();
  body.replaceChildren(); // in one go, which is far quicker than taking the rows out one by one
  for (const { rows } of keyed) sorted.append(...rows);
  body.append(sorted);
}

/**
 * Turns each `<th data-sort="ascending">` or `"descending"` (its first direction) into a button.
 * Cells sort by `data-key`, a number; those without one go last, and ties keep their first order.
 * A `tr.remark` stays below its row. Afterwards the table gets a bubbling `sorted` event.
 * @param {HTMLTableElement} table
 * @param {HTMLTableRowElement[]} rows In their first order. The caller may add to them later.
 * @returns {(header: HTMLTableCellElement, ascending: boolean) => void} Sorts, with no event.
 */
export function makeSortable(table, rows = [...table.tBodies[0].rows]) {
  const body = table.tBodies[0];
  const headers = findAll(table, ":scope > thead th[data-sort]", HTMLTableCellElement);

  /** @param {HTMLTableCellElement} header @param {boolean} ascending */
  function sortBy(header, ascending) {
    for (const other of headers) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
    sortRows(body, rows, header.cellIndex, ascending ? 1 : -1);
  }

  for (const header of headers) {
    const button = document.createElement("button");
    button.type = "button";
    button.append(...header.childNodes);
    header.append(button);
    button.addEventListener("click", () => {
      const now = header.getAttribute("aria-sort");
      sortBy(header, now ? now !== "ascending" : header.dataset.sort === "ascending");
      table.dispatchEvent(new Event("sorted", { bubbles: true }));
    });
  }
  return sortBy;
}
