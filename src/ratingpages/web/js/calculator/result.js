/** The result's panel. Whatever it shows belongs to the input as it is now. */

import { find } from "../dom.js";
import { patchChildren } from "./patch.js";

export class Result {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.report = find(root, ".report", HTMLElement);
    this.summary = find(root, ".summary", HTMLElement);
    this.heading = find(root, ".result h2", HTMLElement);
    this.byHand = find(root, ".result > textarea", HTMLTextAreaElement);
    this.hiding = 0;
  }

  /** @param {string} state */
  enter(state) {
    clearTimeout(this.hiding);
    this.hiding = 0;
    this.byHand.hidden = true;
    if (this.root.dataset.state === state) return;
    this.root.dataset.state = state;
    this.heading.textContent = this.root.dataset.result ?? "";
  }

  /** Python answers within a frame as a rule. If it does not, the old result is hidden. */
  outdate() {
    if (this.root.dataset.state === "example") return this.say("waiting");
    if (this.root.dataset.state === "answered") {
      this.hiding ||= setTimeout(() => this.enter("outdated"), 100);
    }
    for (const output of this.report.querySelectorAll("output")) delete output.dataset.value;
  }

  /** @param {"waiting" | "failed"} state */
  say(state) {
    if (this.root.dataset.state === state) return;
    const message = document.createElement("p");
    message.className = "notice";
    message.textContent = this.root.dataset[state] ?? "";
    this.report.replaceChildren(message);
    this.summary.textContent = message.textContent;
    this.enter(state);
  }

  /** @param {{ html: string, summary: string, problems: unknown[] }} answer escaped by Python */
  show(answer) {
    const parsed = document.createElement("template");
    parsed.innerHTML = answer.html;
    patchChildren(this.report, parsed.content);
    if (this.summary.textContent !== answer.summary) this.summary.textContent = answer.summary;
    this.enter(answer.problems.length ? "refused" : "answered");
  }

  /** @param {string} text @param {HTMLElement} button */
  async copy(text, button) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // No clipboard over plain http, or in a frame that is not allowed one.
      this.byHand.value = text;
      this.byHand.hidden = false;
      return this.byHand.select();
    }
    button.dataset.label ??= button.textContent ?? "";
    button.textContent = this.root.dataset.copied ?? "";
    setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 1500);
  }
}
