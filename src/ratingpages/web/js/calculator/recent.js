/** The panel in which a visitor names a calculation, and returns to an earlier one. */

import { find, stamp } from "../dom.js";
import { parseFragment } from "./inputs.js";
import { Removals } from "./removals.js";

/** @typedef {import("./saved.js").Calculation} Calculation */

export class Recent {
  /**
   * @param {HTMLDetailsElement} panel
   * @param {import("./saved.js").Saved} saved
   * @param {(calculation: Calculation) => void} onOpen
   * @param {(title: string) => void} onTitle
   */
  constructor(panel, saved, onOpen, onTitle) {
    this.panel = panel;
    this.saved = saved;
    this.onOpen = onOpen;
    this.list = find(panel, "ul", HTMLElement);
    this.title = find(panel, "input", HTMLInputElement);
    this.shown = "";
    this.removals = new Removals(this.list);
    panel.addEventListener("toggle", () => this.show());
    panel.addEventListener("input", (event) => {
      event.stopPropagation(); // A title is no input to the calculation.
      onTitle(this.title.value.trim());
    });
  }

  show() {
    if (!this.panel.open) return;
    if (document.activeElement !== this.title) this.title.value = this.saved.current()?.title ?? "";
    const all = this.saved.all();
    // New buttons would lose a tap that is under way, so an unchanged list is left alone.
    const shown = JSON.stringify([this.saved.id, all]);
    if (shown !== this.shown) this.list.replaceChildren(...all.map((item) => this.item(item)));
    this.shown = shown;
  }

  /** @param {Calculation} calculation */
  item(calculation) {
    const { id, at, title, fragment } = calculation;
    const item = stamp(this.panel, "calculation");
    const open = find(item, '[data-action="open"]', HTMLElement);
    const when = at
      ? new Date(at).toLocaleString(document.documentElement.lang, {
          dateStyle: "medium",
          timeStyle: "short",
        })
      : "";
    const inputs = Object.values(parseFragment(fragment) ?? {});
    find(open, "span", HTMLElement).textContent = title || when;
    find(open, "small", HTMLElement).textContent = inputs.join(" · ");
    open.ariaCurrent = String(id === this.saved.id);
    open.addEventListener("click", () => this.onOpen(calculation));
    find(item, '[data-action="discard"]', HTMLElement).addEventListener("click", () => {
      const undo = this.saved.remove(calculation);
      this.removals.offer(() => {
        undo();
        this.show();
        find(this.list, "button", HTMLElement).focus();
      });
      this.show();
      this.removals.button.focus();
    });
    return item;
  }
}
