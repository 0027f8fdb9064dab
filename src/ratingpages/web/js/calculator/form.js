/** A calculator's form as a whole: carries text to Python and to the address, unread. */

import { find, findAll } from "../dom.js";
import { EventGroups } from "./event-groups.js";
import { GameRows } from "./game-rows.js";
import { clearProblems, showProblem, unfold } from "./problems.js";

/**
 * @typedef {import("./inputs.js").Fields} Fields
 * @typedef {import("./problems.js").Problem} Problem
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => unknown} value for Python
 * @property {() => string} spelling for the link
 * @property {(text: string) => void} set from the link
 * @property {(meaning: any) => void} [understand] takes what Python made of that text
 * @property {(problem: Problem) => void} [show]
 */

/** @param {HTMLElement} element @returns {Control} */
function textBox(element) {
  const input = find(element, "input", HTMLInputElement);
  const value = () => input.value;
  return {
    element,
    value,
    spelling: () => value().trim(),
    set(text) {
      input.value = text;
    },
  };
}

/** @param {HTMLElement} element @returns {Control} */
function choice(element) {
  const radios = findAll(element, "input", HTMLInputElement);
  const usual = element.dataset.default ?? "";
  // A link may spell a choice in a way that no button does. Python gets that text as it is.
  let linked = "";
  const value = () => radios.find((radio) => radio.checked)?.value ?? linked;
  /** @param {string} text */
  function set(text) {
    linked = text;
    for (const radio of radios) radio.checked = radio.value === (text || usual);
  }
  return {
    element,
    value,
    set,
    spelling: () => (value() === usual ? "" : value()),
    understand: (meaning) => meaning && set(meaning),
  };
}

/** @type {Record<string, (element: HTMLElement) => Control>} */
const KINDS = {
  text: textBox,
  choice,
  games: (element) => new GameRows(element),
  events: (element) => new EventGroups(element),
};

export class Form {
  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.element = element;
    this.controls = new Map(
      findAll(element, "[data-field]", HTMLElement).map((field) => [
        field.dataset.field ?? "",
        KINDS[field.dataset.kind ?? ""](field),
      ]),
    );
    /**
     * A link's fields that this form lacks. Python names them, so that a typo changes no result.
     * @type {Fields}
     */
    this.strays = {};
  }

  /** Whether anything differs from the example that the page came with. */
  edited() {
    const boxes = this.element.querySelectorAll("[data-field] :is(input, textarea)");
    return [.../** @type {NodeListOf<HTMLInputElement>} */ (boxes)].some((box) =>
      box.type === "radio" ? box.checked !== box.defaultChecked : box.value !== box.defaultValue,
    );
  }

  values() {
    const pairs = [...this.controls].map(([name, control]) => [name, control.value()]);
    return { ...this.strays, ...Object.fromEntries(pairs) };
  }

  /** @returns {Fields} */
  spellings() {
    const pairs = [...this.controls].map(([name, control]) => [name, control.spelling()]);
    return { ...Object.fromEntries(pairs), ...this.strays };
  }

  /** Sets the given fields, and leaves the others. @param {Fields} fields */
  fill(fields) {
    for (const [name, text] of Object.entries(fields)) {
      const control = this.controls.get(name);
      control?.set(text);
      if (control && text) unfold(control.element);
    }
  }

  /** Sets the given fields, and empties the others. @param {Fields} fields */
  replace(fields) {
    clearProblems(this.element);
    for (const control of this.controls.values()) control.set("");
    this.fill(fields);
    const strays = Object.entries(fields).filter(([name]) => !this.controls.has(name));
    this.strays = Object.fromEntries(strays);
  }

  /** @param {Record<string, unknown>} understood @param {Problem[]} problems */
  respond(understood, problems) {
    clearProblems(this.element);
    for (const [name, control] of this.controls) control.understand?.(understood[name]);
    for (const problem of problems) {
      const control = this.controls.get(problem.field ?? "");
      if (control?.show) control.show(problem);
      else if (control) showProblem(control.element, problem);
      if (control) unfold(control.element);
    }
  }
}
