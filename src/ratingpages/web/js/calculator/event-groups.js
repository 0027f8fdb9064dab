/** The `events` field: for each event a date, perhaps a rating, and a list of games. */

import { find, stamp } from "../dom.js";
import { GameRows } from "./game-rows.js";
import { showProblem } from "./problems.js";

/** DATE@RATING/GAMES, as tools/game_text.py reads it. */
const SPELLING = /^(?:([^@]*)@([^/]*)|([^/]*))\/(.*)$/s;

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
    find(element, '[data-action="add-event"]', HTMLElement).addEventListener("click", () => {
      find(this.add().element, "input", HTMLElement).focus();
    });
  }

  add() {
    const group = new GameRows(stamp(this.element, "event"));
    find(group.element, '[data-action="remove-event"]', HTMLElement).onclick = () => {
      this.groups = this.groups.filter((other) => other !== group);
      group.element.remove();
      find(this.element, '[data-action="add-event"]', HTMLElement).focus();
      this.element.dispatchEvent(new Event("input", { bubbles: true }));
    };
    this.groups.push(group);
    this.list.append(group.element);
    return group;
  }

  value() {
    return this.groups.map((group) => ({
      date: part(group, "date").value,
      rating: part(group, "rating").value,
      games: group.value(),
    }));
  }

  spelling() {
    const spelt = this.groups.map((group) => {
      const [date, rating] = [part(group, "date").value, part(group, "rating").value];
      const own = rating || date.includes("/") ? `@${rating}` : "";
      return `${date}${own}/${group.spelling().replaceAll(";", ",")}`;
    });
    return spelt.filter((event) => event !== "/").join(";");
  }

  /** @param {string} text */
  set(text) {
    this.groups = [];
    this.list.replaceChildren();
    for (const item of text.split(";").filter((event) => event.trim())) {
      const match = SPELLING.exec(item);
      const group = this.add();
      part(group, "date").value = match ? (match[1] ?? match[3]) : item;
      part(group, "rating").value = match?.[2] ?? "";
      group.set(match?.[4] ?? "");
    }
  }

  /** @param {(import("./game-rows.js").Game[] | null)[] | undefined} lists */
  understand(lists) {
    for (const [at, games] of lists?.entries() ?? []) this.groups[at]?.understand(games);
  }

  /** @param {import("./problems.js").Problem} problem */
  show(problem) {
    const group = problem.event ? this.groups[problem.event - 1] : null;
    if (group) group.show(problem);
    else showProblem(this.element, problem);
  }
}
