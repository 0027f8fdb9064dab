/** What the tournament page shows: its state, the system, the errors, and Python's answer. */

import { find, findAll } from "../dom.js";
import { setHtml } from "../file-pages/corrections.js";
import { showErrors } from "./errors.js";

/** @typedef {import("./errors.js").Fault} Fault */

export class View {
  /** @type {Fault[]} */
  faults = [];
  /** @type {Element | null} The field that is being typed in, which no error interrupts. */
  typing = null;

  /**
   * @param {HTMLElement} root
   * @param {import("./table.js").PlayerTable} table
   */
  constructor(root, table) {
    this.root = root;
    this.table = table;
    this.bar = find(root, ".status progress", HTMLProgressElement);
    this.radios = findAll(root, '[name="system"]', HTMLInputElement);
    this.outputs = findAll(root, '[data-download], [data-action="print"]', HTMLButtonElement);
    root.addEventListener("arranged", () => this.repeatErrors());
    for (const type of ["change", "focusout"]) {
      root.addEventListener(type, ({ target }) => {
        if (target !== this.typing) return;
        this.typing = null;
        this.repeatErrors();
      });
    }
    window.addEventListener("beforeprint", () => {
      for (const list of findAll(root, "details.warning", HTMLDetailsElement)) list.open = true;
    });
  }

  /** @param {string} name */
  part(name) {
    return find(this.root, `[data-part="${name}"]`, HTMLElement);
  }

  /**
   * Figures show in the state "done" alone.
   * @param {"empty" | "working" | "blocked" | "done"} state
   * @param {string} [status]
   */
  setState(state, status = "") {
    this.root.dataset.state = state;
    if (this.part("status").textContent !== status) this.part("status").textContent = status;
    this.bar.hidden = state !== "working";
    this.bar.removeAttribute("value");
    for (const button of this.outputs) button.disabled = state !== "done";
  }

  /** @param {Fault[]} faults */
  setErrors(faults) {
    this.faults = faults;
    showErrors(this.root, this.table, faults, this.typing);
  }

  /** For fields that have only just appeared, or have just been left. */
  repeatErrors() {
    if (this.root.dataset.state === "blocked") this.setErrors(this.faults);
  }

  /** @param {string} system */
  showSystem(system) {
    this.root.dataset.system = system;
    for (const radio of this.radios) radio.checked = radio.value === system;
    for (const part of findAll(this.root, "[data-systems]", HTMLElement)) {
      part.hidden = !part.dataset.systems?.split(" ").includes(system);
    }
  }

  /** @param {Fault[]} faults */
  showNothing(faults = []) {
    this.part("result").hidden = true;
    setHtml(this.part("refused"), "");
    this.setErrors(faults);
  }

  /**
   * The table's rows are there already.
   * @param {any} answer
   */
  showAnswer(answer) {
    if (answer.rows) this.showSystem(answer.system);
    for (const name of ["refused", "read", "notes", "picks", "legend"]) {
      setHtml(this.part(name), answer[name] ?? "");
    }
    this.table.showGames(answer.opened ?? []);
    find(this.root, '[data-download="stored"]', HTMLElement).hidden = !answer.stored;
    this.part("result").hidden = !answer.rows;
    this.setErrors(answer.errors);
    this.setState(answer.errors.length > 0 ? "blocked" : "done", answer.status);
  }

  /** Brings what became of a file into view: why it was refused, or else the result. */
  reveal() {
    const errors = findAll(this.root, "#file-error, #players-error", HTMLElement);
    const cause = errors.find((error) => error.textContent);
    if (cause) cause.scrollIntoView({ block: "nearest" });
    else if (!this.part("result").hidden) this.part("status").scrollIntoView({ block: "start" });
  }
}
