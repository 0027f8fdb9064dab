/** The table of players. Python writes its rows; this adds the fields, and opens players. */

import { find, findAll, stamp } from "../dom.js";
import { makeSortable } from "../sortable.js";
import { nameFilter } from "./finding.js";

/**
 * @typedef {object} Rows
 * @property {string} system
 * @property {string} caption
 * @property {string} head
 * @property {string[]} keys What each player's edits are kept under.
 * @property {string[]} rows
 */

/** So many rows are laid out at first. The others are there for sorting, finding and print. */
const PAGE = 250;

const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** @param {string[]} rows */
function parseRows(rows) {
  const body = document.createElement("tbody");
  body.innerHTML = rows.join("");
  return [...body.rows];
}

export class PlayerTable {
  /** @type {Rows} */
  shown = { system: "", caption: "", head: "", keys: [], rows: [] };
  /** @type {HTMLTableRowElement[]} In the file's order. */
  rows = [];
  /** @type {Map<number, HTMLElement>} The row below each opened player. */
  panels = new Map();
  table = document.createElement("table");
  limit = PAGE;
  /** @type {Set<number>} Fields are slow to lay out, so a row gets its own as it comes near. */
  filled = new Set();
  nearing = new IntersectionObserver((entries) => this.reach(entries), { rootMargin: "100%" });

  /**
   * @param {HTMLElement} root
   * @param {Map<string, Record<string, string>>} edits
   */
  constructor(root, edits) {
    this.root = root;
    this.edits = edits;
    this.holder = find(root, '[data-part="table"]', HTMLElement);
    this.finder = find(root, '[name="find"]', HTMLInputElement);
    this.more = find(root, '[data-action="more"]', HTMLElement);
    this.finder.addEventListener("input", () => this.arrange());
    this.holder.addEventListener("sorted", () => this.arrange());
    this.more.addEventListener("click", () => {
      const next = this.table.querySelector("tr.beyond:not([hidden]) > th button");
      this.limit += PAGE;
      this.arrange();
      if (next instanceof HTMLElement) next.focus();
    });
  }

  get opened() {
    return [...this.panels.keys()].map((at) => this.shown.keys[at]);
  }

  /**
   * The player whose row or panel holds `element`.
   * @param {Element} element
   */
  playerAt(element) {
    return Number(element.closest("[data-player]")?.getAttribute("data-player"));
  }

  /**
   * The same players under the same system keep their rows, and with them order and focus.
   * @param {Rows} next
   */
  async show(next) {
    const { system, keys } = this.shown;
    const same = next.keys.length === keys.length && next.keys.every((key, at) => key === keys[at]);
    if (same && next.system === system) await this.patch(next.rows);
    else await this.build(next);
    this.shown = next;
    this.table.createCaption().textContent = next.caption;
    this.arrange();
  }

  /** @param {Rows} next */
  async build(next) {
    const table = document.createElement("table");
    table.className = "data players";
    table.createTHead().innerHTML = next.head;
    const body = table.createTBody();
    for (let start = 0; start < next.rows.length; start += PAGE) {
      if (start) await breathe();
      body.append(...parseRows(next.rows.slice(start, start + PAGE)));
    }
    const opened = new Set(this.opened);
    this.rows = [...body.rows];
    for (const [at, row] of this.rows.entries()) row.dataset.player = String(at);
    makeSortable(table);
    this.table = table;
    this.shown = next;
    this.limit = PAGE;
    this.panels.clear();
    this.filled.clear();
    this.nearing.disconnect();
    for (const [at, key] of next.keys.entries()) if (opened.has(key)) this.toggle(at);
    this.holder.replaceChildren(table);
  }

  /** @param {string[]} rows */
  async patch(rows) {
    const changed = [...rows.keys()].filter((at) => rows[at] !== this.shown.rows[at]);
    for (let start = 0; start < changed.length; start += PAGE) {
      if (start) await breathe();
      const players = changed.slice(start, start + PAGE);
      for (const [n, fresh] of parseRows(players.map((at) => rows[at])).entries()) {
        for (const cell of this.rows[players[n]].cells) {
          const { className, dataset } = fresh.cells[cell.cellIndex];
          cell.className = className;
          cell.dataset.key = dataset.key ?? "";
          find(cell, "span", HTMLElement).replaceWith(
            find(fresh.cells[cell.cellIndex], "span", HTMLElement),
          );
        }
      }
    }
  }

  /** Applies the search and the limit, and puts each panel below its player. */
  arrange() {
    const fits = nameFilter(this.finder.value);
    let count = 0;
    for (const row of findAll(this.table, ":scope > tbody > :not(.remark)", HTMLTableRowElement)) {
      const at = this.playerAt(row);
      const hidden = fits ? !fits(this.name(at)) : false;
      const beyond = !hidden && ++count > this.limit;
      const panel = this.panels.get(at);
      for (const element of panel ? [row, panel] : [row]) {
        element.hidden = hidden;
        element.classList.toggle("beyond", beyond);
      }
      if (panel && row.nextSibling !== panel) row.after(panel);
      if (this.filled.has(at)) this.fill(at);
      else if (!hidden && !beyond) this.nearing.observe(row);
    }
    this.more.hidden = count <= this.limit;
    find(this.root, '[data-part="nobody"]', HTMLElement).hidden = count > 0;
    const filtered = find(this.root, '[data-part="filtered"]', HTMLElement);
    filtered.hidden = count === this.rows.length;
    find(filtered, "[data-typed]", HTMLElement).textContent = this.finder.value.trim();
    find(filtered, "[data-count]", HTMLElement).textContent = `${count}/${this.rows.length}`;
    this.holder.dispatchEvent(new Event("arranged", { bubbles: true }));
  }

  /** @param {IntersectionObserverEntry[]} entries */
  reach(entries) {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !this.table.contains(target)) continue;
      this.nearing.unobserve(target);
      this.fill(this.playerAt(target));
    }
    this.holder.dispatchEvent(new Event("arranged", { bubbles: true }));
  }

  /** @param {number} at */
  name(at) {
    return this.rows[at].cells[1].firstChild?.textContent ?? "";
  }

  /**
   * A player's fields, in the row and in the panel.
   * @param {number} at
   */
  inputs(at) {
    const parents = [this.rows[at], this.panels.get(at)];
    return parents.flatMap((parent) =>
      parent ? findAll(parent, "[data-edit]", HTMLInputElement) : [],
    );
  }

  /**
   * Each field holds the visitor's edit, and shows the value in use while it is empty.
   * @param {number} at
   */
  fill(at) {
    const row = this.rows[at];
    this.filled.add(at);
    for (const cell of findAll(row, "[data-field]", HTMLTableCellElement)) {
      if (cell.querySelector("input")) continue;
      const input = stamp(this.root, "cell");
      input.dataset.edit = cell.dataset.field;
      input.ariaLabel = `${this.table.rows[0].cells[cell.cellIndex].textContent}: ${this.name(at)}`;
      cell.prepend(input);
    }
    const typed = this.edits.get(this.shown.keys[at]);
    for (const input of this.inputs(at)) {
      const field = input.dataset.edit ?? "";
      const value = typed?.[field] ?? "";
      if (input.value !== value) input.value = value;
      input.placeholder = row.querySelector(`[data-field="${field}"] > span`)?.textContent ?? "";
    }
  }

  /**
   * Notes what was typed into one of the table's fields.
   * @param {HTMLInputElement} input
   */
  edit(input) {
    const at = this.playerAt(input);
    const key = this.shown.keys[at];
    const typed = { ...this.edits.get(key), [input.dataset.edit ?? ""]: input.value };
    if (Object.values(typed).some(Boolean)) this.edits.set(key, typed);
    else this.edits.delete(key);
    this.fill(at);
  }

  /**
   * Opens or closes a player, and says whether they are open now.
   * @param {number} at
   */
  toggle(at) {
    const row = this.rows[at];
    const open = !this.panels.has(at);
    find(row, "th button", HTMLElement).ariaExpanded = String(open);
    if (open) {
      const panel = stamp(this.root, this.shown.system);
      panel.dataset.player = String(at);
      find(panel, "td", HTMLTableCellElement).colSpan = row.cells.length;
      this.panels.set(at, panel);
      row.after(panel);
      this.fill(at);
    } else {
      this.panels.get(at)?.remove();
      this.panels.delete(at);
    }
    return open;
  }

  /** @param {[number, string][]} opened Each player's position, and their games. */
  showGames(opened) {
    for (const [at, html] of opened) {
      const games = this.panels.get(at)?.querySelector('[data-part="games"]');
      if (games) games.innerHTML = html;
    }
  }
}
