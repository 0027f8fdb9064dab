/** Saves a player's games or an event's crosstable as CSV, from the table on the page. */

import { find } from "../dom.js";

const button = find(document, ".table-download button", HTMLButtonElement);
const { table: kind = "", file = "", mark = ".", columns = "" } = button.dataset;
const DAY = /^\d{4}-\d\d-\d\d/;

/**
 * As formats/spreadsheet.py has it: what a spreadsheet would run gets an apostrophe in front.
 * @param {Element | null} element
 */
function text(element) {
  const words = element?.textContent ?? "";
  return /^\s*[-=+@＝＋－＠]|^[\t\r\n]/.test(words) ? `'${words}` : words;
}

/**
 * A cell that holds a figure, spelt as a spreadsheet reads it.
 * @param {Element} cell
 */
function figure(cell) {
  return (cell.textContent ?? "").replace(/^\+/, "").replace("−", "-").replace(/^½/, `0${mark}5`);
}

/**
 * One row for each game, the oldest first. Where an event or a month is rated as a whole, its
 * last row has the new rating. A pending rating, which is in italics, is left out.
 * @param {HTMLTableElement} table
 */
function career(table) {
  const events = [];
  let afterMonth = "";
  for (const body of table.tBodies) {
    const [heading, ...games] = body.rows;
    const after = heading.cells[2].querySelector("i") ? "" : figure(heading.cells[2]);
    if (games.length === 0) {
      afterMonth = after;
      continue;
    }
    const event = text(heading.querySelector("a"));
    let day = "";
    const rows = games.map((game) => {
      const [round, opponent, ...figures] = game.cells;
      const dayIn = (/** @type {Element} */ row) =>
        text(row.querySelector("small")).match(DAY)?.[0];
      day = dayIn(game) || day || dayIn(heading) || "";
      return [day, event, text(round), text(opponent.firstElementChild), ...figures.map(figure)];
    });
    const last = rows[rows.length - 1];
    last[last.length - 1] ||= after || afterMonth;
    afterMonth = "";
    events.push(rows);
  }
  const head = [...columns.split("|"), ...[...table.rows[0].cells].map(text)];
  return [head, ...events.reverse().flat()];
}

/**
 * One row for each player. A game's sign goes last, as in 12w+, where it starts no formula.
 * @param {HTMLTableElement} table
 */
function standings(table) {
  const [place, name, ...rest] = [...table.rows[0].cells].map(text);
  const firstRound = find(table, "th.no", HTMLTableCellElement).cellIndex + 1;
  const game = (/** @type {Element} */ link) =>
    (link.textContent ?? "").replace(/([+=−])([^)]+)/, "$2$1").replace("−", "-");
  const rows = [...table.tBodies[0].rows].map(({ cells }) => [
    figure(cells[0]),
    text(cells[1].firstElementChild),
    text(cells[1].querySelector("small")),
    ...[...cells].slice(2, firstRound).map(figure),
    ...[...cells].slice(firstRound).map((cell) => [...cell.children].map(game).join(" ")),
  ]);
  return [[place, name, columns, ...rest], ...rows];
}

/** @param {string[][]} rows */
function csv(rows) {
  const separator = mark === "," ? ";" : ",";
  const quoted = (/** @type {string} */ cell) =>
    cell.includes(separator) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join("")}`;
}

button.addEventListener("click", () => {
  const table = find(document, `table.${kind}`, HTMLTableElement);
  const content = csv(kind === "career" ? career(table) : standings(table));
  const link = document.createElement("a");
  link.download = file;
  link.href = URL.createObjectURL(new Blob([content], { type: "text/csv;charset=utf-8" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
});
