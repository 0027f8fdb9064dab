/** The rows in which games are typed. There is always an empty one at the end. */

import { find, findAll, stamp } from "../dom.js";
import { ignoreSecondTap } from "../taps.js";

/** @typedef {Record<string, string>} TypedGame By each control's data-game, such as white, black and result. */

export class TypedGames {
  rowsMade = 0;

  /**
   * @param {HTMLElement} root
   * @param {(input: HTMLInputElement, picked: () => void, opponent: () => string) => void} offerNames
   * @param {() => void} changed
   */
  constructor(root, offerNames, changed) {
    this.root = root;
    this.list = find(root, ".typed-games", HTMLElement);
    this.offerNames = offerNames;
    this.changed = changed;
    // A box with suggestions keeps its input events from bubbling.
    this.list.addEventListener("input", () => this.edited(), true);
  }

  /** @returns {TypedGame[]} */
  get games() {
    return [...this.list.children].map((row) =>
      Object.fromEntries(controlsOf(row).map((control) => [control.dataset.game, control.value])),
    );
  }

  /** @param {TypedGame[]} games */
  show(games) {
    this.list.replaceChildren();
    for (const game of games) this.addRow(game);
    this.tidy();
  }

  edited() {
    this.tidy();
    this.changed();
  }

  tidy() {
    const last = this.list.lastElementChild;
    if (!last || controlsOf(last).some((control) => control.value)) this.addRow({});
    for (const [at, group] of findAll(this.list, "[role=group]", HTMLElement).entries()) {
      group.setAttribute("aria-label", this.list.dataset.label?.replace("#", `${at + 1}`) ?? "");
    }
  }

  /** @param {TypedGame} game */
  addRow(game) {
    const row = stamp(this.root, "game");
    const controls = controlsOf(row);
    this.list.append(row);
    this.rowsMade++;
    for (const [at, control] of controls.entries()) {
      const part = control.dataset.game ?? "";
      control.id = `game-${this.rowsMade}-${part}`;
      control.value = game[part] ?? "";
      control.previousElementSibling?.setAttribute("for", control.id);
      if (control instanceof HTMLInputElement) {
        const picked = () => {
          controls[at + 1].focus();
          this.edited();
        };
        this.offerNames(control, picked, () => controls[1 - at].value);
      }
    }
    find(row, "button", HTMLButtonElement).addEventListener("click", (event) => {
      ignoreSecondTap(event);
      const next = row.nextElementSibling;
      row.remove();
      this.edited();
      controlsOf(next ?? this.list)[0].focus();
    });
  }
}

/** @param {Element} row */
function controlsOf(row) {
  const controls = [...row.querySelectorAll("[data-game]")];
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (controls);
}
