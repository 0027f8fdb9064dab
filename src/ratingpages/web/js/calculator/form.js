/** A calculator's form as a whole: carries text to Python and to the address, unread. */

import { find, findAll } from "../dom.js";
import { EventGroups } from "./event-groups.js";
import { isExample, makeOwn, TryingOut } from "./example.js";
import { GameRows } from "./game-rows.js";
import { clearProblems, foldUnneeded, showProblem, unfold } from "./problems.js";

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
 * @property {() => unknown} [removed] what an undo can bring back, as plain data
 * @property {(removed: any) => void} [setRemoved]
 * @typedef {{ name: string, fields: Fields }} Picked a player, and what picking them filled in
 * @typedef {{ me?: Picked, opponents?: import("./game-rows.js").Opponents }} Names
 */

/** @param {HTMLElement} element @returns {Control} */
function textBox(element) {
  const input = find(element, "input", HTMLInputElement);
  const value = () => input.value;
  input.addEventListener("input", () => makeOwn(element));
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
  // A tap on the example's own choice changes nothing, but makes it the visitor's.
  for (const radio of radios) radio.addEventListener("click", () => makeOwn(element));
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

/** Whether a field holds something else than the page came with. @param {Element} field */
function differs(field) {
  const boxes = field.querySelectorAll("input, textarea");
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (boxes)].some((box) =>
    box.type === "radio" ? box.checked !== box.defaultChecked : box.value !== box.defaultValue,
  );
}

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
    /** True until the visitor's first real input. */
    this.showsExample = true;
    /** @type {Picked | undefined} */
    this.me = undefined;
    this.meBox = element.querySelector("#find-me");
    element.addEventListener("input", (event) => {
      const choosing = event.target instanceof HTMLInputElement && event.target.type === "radio";
      if (!choosing && !(event instanceof TryingOut)) this.dropExample();
      // A name must not stay beside a rating that is no longer that player's.
      if (this.me && this.me.fields.rating !== this.controls.get("rating")?.value()) this.setMe();
    });
    // What is typed replaces the example's value, and is not added to it.
    element.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.closest("[data-example]")) target.select();
    });
  }

  /** Clears whatever the visitor has not filled in. */
  dropExample() {
    if (!this.showsExample) return;
    this.showsExample = false;
    for (const control of this.controls.values()) {
      if (control instanceof GameRows) control.dropExample();
      else if (isExample(control.element) && !differs(control.element)) control.set("");
      makeOwn(control.element);
    }
  }

  /** Shows these fields in place of the page's own example. @param {Fields} fields */
  showAsExample(fields) {
    this.replace(fields);
    this.showsExample = true;
    for (const [name, control] of this.controls) {
      if (control instanceof GameRows) control.markAsExample();
      else control.element.toggleAttribute("data-example", name in fields);
    }
    for (const box of findAll(this.element, "[data-example] input", HTMLInputElement)) {
      if (box.type === "radio") box.defaultChecked = box.checked;
      else box.defaultValue = box.value;
    }
  }

  /** The list of the player's own games. */
  get games() {
    const control = this.controls.get("games");
    return control instanceof GameRows ? control : undefined;
  }

  /** @param {Picked} [picked] */
  setMe(picked) {
    this.me = picked;
    if (this.meBox instanceof HTMLInputElement) this.meBox.value = picked?.name ?? "";
  }

  /** @returns {Names} */
  names() {
    return { me: this.me, opponents: this.games?.names() };
  }

  /** @param {Names} [names] */
  setNames(names) {
    this.setMe(names?.me);
    this.games?.setNames(names?.opponents ?? []);
  }

  /** @returns {Record<string, unknown>} */
  removed() {
    return Object.fromEntries([...this.controls].map(([name, own]) => [name, own.removed?.()]));
  }

  /** @param {Record<string, unknown>} [removed] */
  setRemoved(removed) {
    for (const [name, control] of this.controls) control.setRemoved?.(removed?.[name]);
  }

  /** Whether anything differs from the example that the page came with. */
  edited() {
    return findAll(this.element, "[data-field]", HTMLElement).some(differs);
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
    this.dropExample();
    for (const [name, text] of Object.entries(fields)) {
      const control = this.controls.get(name);
      control?.set(text);
      if (control && text) unfold(control.element);
    }
  }

  /** Sets the given fields, and empties the others. @param {Fields} fields */
  replace(fields) {
    clearProblems(this.element);
    this.setNames();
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
    foldUnneeded(this.element);
  }
}
