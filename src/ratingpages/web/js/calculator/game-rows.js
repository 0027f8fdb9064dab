/** A list of games: a row for each, and the same list as text. Python reads what is in them. */

import { find, findAll, stamp } from "../dom.js";
import { ignoreSecondTap } from "../taps.js";
import { isExample, makeOwn, TryingOut } from "./example.js";
import { showProblem, unfold } from "./problems.js";
import { Removals } from "./removals.js";

/**
 * @typedef {{ opponent: string, result: string }} Game
 * @typedef {object} Reading what Python made of a text
 * @property {Game[]} rows
 * @property {string} [remark] what was guessed or left out
 * @property {{ label: string, rows: Game[], remark: string }} [other] another way to read it
 * @typedef {Game & { at: number, name?: string, example?: boolean }} RemovedGame
 * @typedef {[opponent: string, name: string][]} Opponents
 */

/** A link in the spelling that we write ourselves fills the rows before Python is up. */
const OWN_SPELLING = /^(?:(?:\d{3,4}|-)(?::(?:1|0|0\.5|\+|-|H)?)?(?:,|$)){0,100}$/;

/** @type {Record<string, string>} */
const RESULT_KEYS = { 1: "1", "=": "0.5", 5: "0.5", "½": "0.5", 0: "0", "+": "+", "-": "-" };

/** One value for one box, such as 1887 - 44 or 1587,57. Anything else is pasted as a list. */
const ONE_VALUE = /^(?:[\d ]{0,5}(?:[-–] *\d*)?|\d{3,4}[.,]\d\d)$/;

/** @param {Game} game */
const isFilled = ({ opponent, result }) => Boolean(opponent.trim() || result);

/** Commas separate the games, so a decimal comma becomes a point. @param {Game[]} games */
function spell(games) {
  return games
    .filter(isFilled)
    .map(({ opponent, result }) =>
      !result && /^\d{3,4}$/.test(opponent)
        ? opponent
        : `${opponent.trim().replace(/^(\p{N}+)[,，](\p{N}+)$/u, "$1.$2")}:${result}`,
    )
    .join(",");
}

/** @param {Element} row */
const whoOf = (row) => find(row, ".who", HTMLElement);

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

/** @param {Game} game */
function rowOf({ opponent, result }) {
  const row = stamp(document, "game");
  inputOf(row).value = opponent;
  press(row, result);
  return row;
}

export class GameRows {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.list = find(element, ".games", HTMLElement);
    this.text = find(element, "textarea", HTMLTextAreaElement);
    /** True while the text holds games that the rows do not show yet. */
    this.unread = false;
    /** @type {Opponents} The names that wait for those rows. */
    this.waitingNames = [];
    this.remark = find(element, ".reading", HTMLElement);
    this.reread = find(element, '[data-action="reread"]', HTMLElement);
    /** @type {Removals<RemovedGame>} */
    this.removals = new Removals(this.list, (game) => this.bringBack(game));
    this.list.addEventListener("input", (event) => {
      const row = /** @type {Element} */ (event.target).closest(".game");
      if (row) this.opponentChanged(row);
      this.reread.hidden = true;
      this.rowsChanged();
    });
    this.list.addEventListener("click", (event) => this.onClick(event));
    this.list.addEventListener("keydown", (event) => this.onKey(event));
    this.list.addEventListener("paste", (event) => this.onPaste(event));
    this.text.addEventListener("input", () => this.textChanged());
    // Something may have been typed before this script arrived.
    for (const row of this.rows) {
      if (inputOf(row).value !== inputOf(row).defaultValue) this.opponentChanged(row);
    }
    if (this.text.value === this.text.defaultValue) this.rowsChanged();
    else this.textChanged();
  }

  get rows() {
    return this.removals.items;
  }

  /** The row's name, and the example's result, belonged to the opponent before. @param {Element} row */
  opponentChanged(row) {
    whoOf(row).textContent = "";
    if (makeOwn(row)) press(row, "");
  }

  dropExample() {
    for (const row of this.rows.filter(isExample)) row.remove();
    this.removals.set(this.removed().filter((game) => !game.example));
    if (!this.unread) this.rowsChanged();
  }

  markAsExample() {
    for (const row of this.rows) row.toggleAttribute("data-example", isFilled(gameOf(row)));
    this.rowsChanged();
  }

  removed() {
    return this.removals.removed;
  }

  /** @param {RemovedGame[]} [games] */
  setRemoved(games) {
    this.removals.set(games);
  }

  /** @returns {Opponents} */
  names() {
    if (this.unread) return this.waitingNames;
    const named = this.rows.filter((row) => whoOf(row).textContent);
    return named.length
      ? this.rows.map((row) => [inputOf(row).value, whoOf(row).textContent ?? ""])
      : [];
  }

  /** Each name goes to the next row that has its rating. @param {Opponents} names */
  setNames(names) {
    this.waitingNames = this.unread ? names : [];
    const left = [...names];
    for (const row of this.rows) {
      const at = left.findIndex(([opponent]) => opponent === inputOf(row).value);
      whoOf(row).textContent = at < 0 ? "" : left.splice(at, 1)[0][1];
    }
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
    this.setRemoved();
    this.textChanged();
    // Unless Python reads it at once, show the text that is waiting.
    setTimeout(() => this.unread && unfold(this.text), 200);
  }

  /** @param {Reading | null | undefined} reading */
  understand(reading) {
    if (!reading) return;
    const names = this.names();
    const rows = reading.rows.map(rowOf);
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren(...rows);
    this.setUnread(false);
    this.tidy();
    this.setNames(names);
    this.explain(reading);
    if (hadFocus) inputOf(this.rows[rows.length] ?? rows[rows.length - 1]).focus();
  }

  /** @param {Reading} reading */
  explain({ remark = "", other }) {
    this.remark.textContent = remark;
    this.reread.hidden = !other;
    this.reread.textContent = other?.label ?? "";
    this.reread.onclick = () => {
      this.understand(other);
      this.announce();
      find(this.list, "button", HTMLElement).focus();
    };
  }

  /** @param {import("./problems.js").Problem} problem */
  show(problem) {
    const row = problem.row && !this.unread ? this.rows[problem.row - 1] : null;
    showProblem(row ?? this.element, problem);
  }

  /** @param {string} opponent @param {string} name */
  add(opponent, name) {
    const row = this.rows[this.rows.length - 1];
    inputOf(row).value = opponent;
    whoOf(row).textContent = name;
    this.announce();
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
    for (const row of this.rows.filter(isExample)) row.remove();
    if (!OWN_SPELLING.test(text)) {
      this.waitingNames = this.names();
      this.tidy();
      return this.setUnread(true);
    }
    const items = text.split(",").filter(Boolean);
    const cells = items.map((item) => item.split(":"));
    this.understand({ rows: cells.map(([opponent, result = ""]) => ({ opponent, result })) });
  }

  rowsChanged() {
    this.tidy();
    // The text cannot mark what is the example's, so it leaves that out.
    this.text.value = spell(this.rows.filter((row) => !isExample(row)).map(gameOf));
  }

  /** There is always an empty row at the end. */
  tidy() {
    const [last] = this.rows.slice(-1);
    if (!last || isFilled(gameOf(last))) this.list.append(stamp(document, "game"));
    for (const [at, row] of this.rows.entries()) {
      row.ariaLabel = `${this.list.dataset.label} ${at + 1}`;
    }
    this.removals.show();
  }

  /** @param {Element} [row] the one that changed */
  announce(row) {
    const trying = row && isExample(row);
    this.list.dispatchEvent(trying ? new TryingOut() : new Event("input", { bubbles: true }));
  }

  /** @param {Element} row @param {string} result @param {boolean} onward */
  setResult(row, result, onward) {
    const unplayed = ["+", "-", "H"].includes(result);
    if (unplayed && !inputOf(row).value.trim()) inputOf(row).value = "-";
    press(row, result);
    this.announce(row);
    const below = this.rows[this.rows.indexOf(row) + 1] ?? row;
    const next = inputOf(inputOf(row).value ? below : row);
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
    if (button.closest(".extras")) ignoreSecondTap(event); // They may fold away.
    if (action === "result") {
      const again = button.getAttribute("aria-pressed") === "true";
      this.setResult(row, again ? "" : button.value, false);
    } else if (action === "more") {
      showExtras(row, button.ariaExpanded !== "true");
    } else if (action === "remove") {
      this.remove(row, event);
    } else {
      inputOf(row).value = "-";
      this.opponentChanged(row);
      showExtras(row, false);
      find(row, "button", HTMLElement).focus();
      this.announce();
    }
  }

  /** @param {Element} row @param {MouseEvent} tap */
  remove(row, tap) {
    const at = this.rows.indexOf(row);
    const name = whoOf(row).textContent || undefined;
    const game = { ...gameOf(row), at, name, example: isExample(row) || undefined };
    if (isFilled(game)) this.removals.remove(row, game, tap);
    else row.remove();
    this.announce(row);
    if (!isFilled(game)) find(this.rows[at] ?? this.rows[at - 1], "button", HTMLElement).focus();
  }

  /** @param {RemovedGame} game */
  bringBack(game) {
    const row = rowOf(game);
    whoOf(row).textContent = game.name ?? "";
    row.toggleAttribute("data-example", Boolean(game.example));
    this.list.insertBefore(row, this.rows[Math.min(game.at, this.rows.length - 1)]);
    this.announce(row);
    find(row, "button", HTMLElement).focus();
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
    // A tab at the start of a table is an empty cell of its header, so it stays.
    const pasted = event.clipboardData?.getData("text").trimEnd() ?? "";
    if (!row || this.unread || ONE_VALUE.test(pasted.normalize("NFKC").trim())) return;
    event.preventDefault();
    const games = this.rows.map((own) =>
      isExample(own) ? { opponent: "", result: "" } : gameOf(own),
    );
    const at = this.rows.indexOf(row);
    const parts = [spell(games.slice(0, at)), pasted, spell(games.slice(at + 1))];
    this.set(parts.filter(Boolean).join("\n"));
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
