/** The `events` field: for each event a date, perhaps a rating and a K, and a list of games. */

import { find, stamp } from "../dom.js";
import { GameRows } from "./game-rows.js";
import { showProblem } from "./problems.js";
import { Removals } from "./removals.js";

/** DATE@RATINGkK/GAMES, as tools/game_text.py reads it. */
const SPELLING = /^(?:([^@]*)@([^/kK]*)(?:[kK]([^/]*))?|([^/]*))\/(.*)$/s;

/** @param {GameRows} group @param {string} name */
function part(group, name) {
  const input = group.element.querySelector(`[data-part="${name}"]`);
  return input instanceof HTMLInputElement ? input : { value: "" };
}

export class EventGroups {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.list = find(element, ".events", HTMLElement);
    /** @type {GameRows[]} */
    this.groups = [];
    this.removals = new Removals(this.list);
    find(element, '[data-action="add-event"]', HTMLElement).addEventListener("click", () => {
      find(this.add().element, "input", HTMLElement).focus();
    });
  }

  add() {
    const group = new GameRows(stamp(this.element, "event"));
    find(group.element, '[data-action="remove-event"]', HTMLElement).onclick = () =>
      this.remove(group);
    this.groups.push(group);
    this.list.append(group.element);
    return group;
  }

  /** @param {GameRows} group */
  remove(group) {
    const at = this.groups.indexOf(group);
    const announce = () => this.element.dispatchEvent(new Event("input", { bubbles: true }));
    this.groups.splice(at, 1);
    group.element.remove();
    announce();
    this.removals.offer(() => {
      this.list.insertBefore(group.element, this.groups[at]?.element ?? null);
      this.groups.splice(at, 0, group);
      announce();
      find(group.element, "button", HTMLElement).focus();
    });
    this.removals.button.focus();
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
    const spelt = this.groups.map((group) => {
      const [date, rating, k] = ["date", "rating", "k"].map((name) => part(group, name).value);
      const own = rating || k || date.includes("/") ? `@${rating}${k && `k${k}`}` : "";
      return `${date}${own}/${group.spelling().replaceAll(";", ",")}`;
    });
    return spelt.filter((event) => event !== "/").join(";");
  }

  /** @param {string} text */
  set(text) {
    this.groups = [];
    this.list.replaceChildren();
    this.removals.forget();
    for (const item of text.split(";").filter((event) => event.trim())) {
      const match = SPELLING.exec(item);
      const group = this.add();
      part(group, "date").value = match ? (match[1] ?? match[4]) : item;
      part(group, "rating").value = match?.[2] ?? "";
      part(group, "k").value = match?.[3] ?? "";
      group.set(match?.[5] ?? "");
    }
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
