/** The `events` field: for each event a date, perhaps a rating and a K, and a list of games. */

import { find, stamp } from "../dom.js";
import { GameRows } from "./game-rows.js";
import { showProblem } from "./problems.js";
import { Removals } from "./removals.js";

/**
 * @typedef {import("./game-rows.js").RemovedGame} RemovedGame
 * @typedef {{ at: number, spelling: string, games: RemovedGame[] }} RemovedEvent
 */

/** DATE@RATINGkK/GAMES, as tools/game_text.py reads it. */
const SPELLING = /^(?:([^@]*)@([^/kK]*)(?:[kK]([^/]*))?|([^/]*))\/(.*)$/s;

/** @param {GameRows} group @param {string} name */
function part(group, name) {
  const input = group.element.querySelector(`[data-part="${name}"]`);
  return input instanceof HTMLInputElement ? input : { value: "" };
}

/** @param {GameRows} group */
function spell(group) {
  const [date, rating, k] = ["date", "rating", "k"].map((name) => part(group, name).value);
  const own = rating || k || date.includes("/") ? `@${rating}${k && `k${k}`}` : "";
  return `${date}${own}/${group.spelling().replaceAll(";", ",")}`;
}

export class EventGroups {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.list = find(element, ".events", HTMLElement);
    /** @type {GameRows[]} */
    this.groups = [];
    /** @type {Removals<RemovedEvent>} */
    this.removals = new Removals(this.list, (event) => this.bringBack(event));
    find(element, '[data-action="add-event"]', HTMLElement).addEventListener("click", () => {
      find(this.add().element, "input", HTMLElement).focus();
    });
  }

  add(spelling = "/", at = this.groups.length) {
    const group = new GameRows(stamp(this.element, "event"));
    const match = SPELLING.exec(spelling);
    part(group, "date").value = match ? (match[1] ?? match[4]) : spelling;
    part(group, "rating").value = match?.[2] ?? "";
    part(group, "k").value = match?.[3] ?? "";
    group.set(match?.[5] ?? "");
    find(group.element, '[data-action="remove-event"]', HTMLElement).onclick = (tap) =>
      this.remove(group, tap);
    this.list.insertBefore(group.element, this.groups[at]?.element ?? null);
    this.groups.splice(at, 0, group);
    return group;
  }

  announce() {
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {GameRows} group @param {MouseEvent} tap */
  remove(group, tap) {
    const at = this.groups.indexOf(group);
    this.groups.splice(at, 1);
    this.removals.remove(
      group.element,
      { at, spelling: spell(group), games: group.removed() },
      tap,
    );
    this.announce();
  }

  /** @param {RemovedEvent} event */
  bringBack({ at, spelling, games }) {
    const group = this.add(spelling, at);
    group.setRemoved(games);
    this.announce();
    find(group.element, "button", HTMLElement).focus();
  }

  /** An empty event is left out, unless a game can still be brought back into it. */
  get kept() {
    return this.groups.filter((group) => spell(group) !== "/" || group.removed().length);
  }

  removed() {
    return { events: this.removals.removed, games: this.kept.map((group) => group.removed()) };
  }

  /** @param {{ events: RemovedEvent[], games: RemovedGame[][] }} [removed] */
  setRemoved(removed) {
    const groups = removed?.games.length === this.groups.length ? this.groups : this.kept;
    this.removals.set(removed?.events);
    for (const [at, group] of groups.entries()) group.setRemoved(removed?.games[at]);
  }

  value() {
    return this.groups.map((group) => ({
      date: part(group, "date").value,
      rating: part(group, "rating").value,
      k: part(group, "k").value,
      games: group.value(),
    }));
  }

  spelling() {
    return this.kept.map(spell).join(";");
  }

  /** @param {string} text */
  set(text) {
    this.groups = [];
    this.removals.set();
    this.list.replaceChildren();
    for (const item of text.split(";").filter((event) => event.trim())) this.add(item);
  }

  /** @param {(import("./game-rows.js").Reading | null)[] | undefined} readings */
  understand(readings) {
    for (const [at, reading] of readings?.entries() ?? []) this.groups[at]?.understand(reading);
  }

  /** @param {import("./problems.js").Problem} problem */
  show(problem) {
    const group = problem.event ? this.groups[problem.event - 1] : null;
    if (group) group.show(problem);
    else showProblem(this.element, problem);
  }
}
