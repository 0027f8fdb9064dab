/** A list of games: a row for each, and the same list as text. Python reads what is in them. */

import { find, findAll, stamp } from "../dom.js";
import { showProblem, unfold } from "./problems.js";

/** @typedef {{ opponent: string, result: string }} Game */

/** A link in the spelling that we write ourselves fills the rows before Python is up. */
const OWN_SPELLING = /^(?:(?:\d{3,4}|-)(?::(?:1|0|0\.5|\+|-)?)?(?:,|$)){0,100}$/;

/** @type {Record<string, string>} */
const RESULT_KEYS = { 1: "1", "=": "0.5", 5: "0.5", "½": "0.5", 0: "0", "+": "+", "-": "-" };

/** @param {Game[]} games */
function spell(games) {
  return games
    .filter(({ opponent, result }) => opponent.trim() || result)
    .map(({ opponent, result }) =>
      !result && /^\d{3,4}$/.test(opponent) ? opponent : `${opponent.trim()}:${result}`,
    )
    .join(",");
}

/** @param {Element} row */
const inputOf = (row) => find(row, "input", HTMLInputElement);

/** @param {Element} row @returns {Game} */
function gameOf(row) {
  const pressed = row.querySelector('[aria-pressed="true"]');
  return { opponent: inputOf(row).value, result: pressed?.getAttribute("value") ?? "" };
}

/** @param {Element} row @param {boolean} open */
function showExtras(row, open) {
  find(row, ".extras", HTMLElement).hidden = !open;
  find(row, ".more", HTMLElement).ariaExpanded = String(open);
}

/** @param {Element} row @param {string} result */
function press(row, result) {
  for (const button of findAll(row, "[aria-pressed]", HTMLButtonElement)) {
    button.setAttribute("aria-pressed", String(button.value === result));
  }
  showExtras(row, row.querySelector('.extras [aria-pressed="true"]') !== null);
}

export class GameRows {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.list = find(element, ".games", HTMLElement);
    this.text = find(element, "textarea", HTMLTextAreaElement);
    /** True while the text holds games that the rows do not show yet. */
    this.unread = false;
    this.list.addEventListener("input", (event) => {
      const row = /** @type {Element} */ (event.target).closest(".game");
      row?.querySelector(".who")?.replaceChildren();
      this.rowsChanged();
    });
    this.list.addEventListener("click", (event) => this.onClick(event));
    this.list.addEventListener("keydown", (event) => this.onKey(event));
    this.list.addEventListener("paste", (event) => this.onPaste(event));
    this.text.addEventListener("input", () => this.textChanged());
    // Something may have been typed before this script arrived.
    if (this.text.value === this.text.defaultValue) this.rowsChanged();
    else this.textChanged();
  }

  get rows() {
    return [...this.list.children];
  }

  isExample() {
    return this.text.value === this.text.defaultValue;
  }

  value() {
    return this.unread ? this.text.value : this.rows.map(gameOf);
  }

  spelling() {
    return this.unread ? this.text.value : spell(this.rows.map(gameOf));
  }

  /** @param {string} text */
  set(text) {
    this.text.value = text;
    this.textChanged();
    // Unless Python reads it at once, show the text that is waiting.
    setTimeout(() => this.unread && unfold(this.text), 200);
  }

  /** @param {Game[] | null | undefined} games what Python made of the text */
  understand(games) {
    if (!games) return;
    const rows = games.map(({ opponent, result }) => {
      const row = stamp(document, "game");
      inputOf(row).value = opponent;
      press(row, result);
      return row;
    });
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren(...rows);
    this.setUnread(false);
    this.tidy();
    if (hadFocus) inputOf(this.rows[rows.length] ?? rows[rows.length - 1]).focus();
  }

  /** @param {import("./problems.js").Problem} problem */
  show(problem) {
    const row = problem.row && !this.unread ? this.rows[problem.row - 1] : null;
    showProblem(row ?? this.element, problem);
  }

  /** @param {string} opponent @param {string} name */
  add(opponent, name) {
    if (this.isExample()) this.set("");
    const row = this.rows[this.rows.length - 1];
    inputOf(row).value = opponent;
    this.announce();
    find(row, ".who", HTMLElement).textContent = name;
    find(row, "button", HTMLElement).focus();
  }

  /** @param {boolean} unread */
  setUnread(unread) {
    this.unread = unread;
    this.list.classList.toggle("unread", unread);
    for (const row of this.rows) inputOf(row).readOnly = unread;
  }

  textChanged() {
    const text = this.text.value;
    if (!OWN_SPELLING.test(text)) return this.setUnread(true);
    const items = text.split(",").filter(Boolean);
    const cells = items.map((item) => item.split(":"));
    this.understand(cells.map(([opponent, result = ""]) => ({ opponent, result })));
  }

  rowsChanged() {
    this.tidy();
    this.text.value = this.spelling();
  }

  /** There is always an empty row at the end. */
  tidy() {
    const last = this.list.lastElementChild;
    if (!last || spell([gameOf(last)])) this.list.append(stamp(document, "game"));
    for (const [at, row] of this.rows.entries()) {
      row.ariaLabel = `${this.list.dataset.label} ${at + 1}`;
    }
  }

  announce() {
    this.list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {Element} row @param {string} result @param {boolean} onward */
  setResult(row, result, onward) {
    press(row, result);
    this.announce();
    const next = inputOf(inputOf(row).value ? (row.nextElementSibling ?? row) : row);
    if (onward || (result && !next.value)) {
      next.focus();
      next.select();
    }
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    const row = button?.closest(".game");
    if (!button || !row || this.unread) return;
    const action = button.dataset.action;
    if (action === "result") {
      const again = button.getAttribute("aria-pressed") === "true";
      this.setResult(row, again ? "" : button.value, false);
    } else if (action === "more") {
      showExtras(row, button.ariaExpanded !== "true");
    } else {
      const next = action === "remove" ? (row.nextElementSibling ?? row) : row;
      inputOf(row).value = action === "remove" ? "" : "-";
      press(row, action === "remove" ? "" : gameOf(row).result);
      find(row, ".who", HTMLElement).textContent = "";
      if (next !== row) row.remove();
      find(next, "button", HTMLElement).focus();
      this.announce();
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const row = target.closest(".game");
    if (!row || this.unread || event.isComposing || event.ctrlKey || event.metaKey) return;
    if (target instanceof HTMLInputElement) {
      if (event.key !== "Enter") return;
      find(row, "button", HTMLElement).focus();
    } else if (event.key in RESULT_KEYS) {
      this.setResult(row, RESULT_KEYS[event.key], true);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** A pasted list takes the place of its row, or of the whole example. @param {ClipboardEvent} event */
  onPaste(event) {
    const row = /** @type {Element} */ (event.target).closest(".game");
    const pasted = event.clipboardData?.getData("text").trim() ?? "";
    if (!row || this.unread || !/[\s:,;：，]/.test(pasted)) return;
    if (/^[\d ]{0,5}(- *\d+)?$/.test(pasted)) return; // one value, such as 1887 - 44
    event.preventDefault();
    const games = this.isExample() ? [] : this.rows.map(gameOf);
    const at = this.rows.indexOf(row);
    const parts = [spell(games.slice(0, at)), pasted, spell(games.slice(at + 1))];
    this.set(parts.filter(Boolean).join("\n"));
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
