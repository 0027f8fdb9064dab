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
    this.ofExample = true;
    // The bar covers a part of the form, so it must take the tap itself.
    this.summary.addEventListener("click", () => this.reveal());
  }

  /** Goes to the result, or to the problem that stands in its way. */
  reveal() {
    const problem = this.root.querySelector("[data-field] .error:not(:empty)");
    if (problem) return problem.scrollIntoView({ block: "center" });
    this.heading.tabIndex = -1;
    this.heading.focus({ preventScroll: true });
    this.heading.parentElement?.scrollIntoView({ block: "start" });
  }

  /** From now on the result is the visitor's own. */
  leaveExample() {
    if (!this.ofExample) return;
    this.ofExample = false;
    this.root.classList.add("own");
    this.heading.textContent = this.root.dataset.result ?? "";
  }

  /** @param {string} state */
  enter(state) {
    clearTimeout(this.hiding);
    this.hiding = 0;
    this.byHand.hidden = true;
    if (this.root.dataset.state !== state) this.root.dataset.state = state;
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
    const summary = (this.ofExample ? `${this.heading.textContent} · ` : "") + answer.summary;
    if (this.summary.textContent !== summary) this.summary.textContent = summary;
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
