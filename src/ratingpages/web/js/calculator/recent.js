/** The panel in which a visitor names a calculation, and returns to an earlier one. */

import { find, stamp } from "../dom.js";
import { readStored, writeStored } from "../storage.js";
import { parseFragment } from "./inputs.js";
import { Removals } from "./removals.js";
import { withoutNames } from "./saved.js";

/**
 * @typedef {import("./saved.js").Calculation} Calculation
 * @typedef {{ at: number, calculation: Calculation, openedPage: boolean }} Removed
 */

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
    /** @type {Removals<Removed>} */
    this.removals = new Removals(this.list, (removed) => this.bringBack(removed));
    /** What was removed can be brought back until the tab is closed. */
    this.removedKey = `${saved.listKey}:removed`;
    this.removals.set(JSON.parse(readStored(this.removedKey, "sessionStorage") || "[]"));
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
    if (shown === this.shown) return;
    this.shown = shown;
    for (const item of this.removals.items) item.remove();
    const items = all.map((calculation) => this.item(calculation));
    // The undo stays where it is, and so keeps the focus.
    const above = this.removals.removed.slice(-1)[0]?.at ?? 0;
    this.list.prepend(...items.slice(0, above));
    this.list.append(...items.slice(above));
  }

  forgetNames() {
    this.removals.set(withoutNames(this.removals.removed));
    this.show();
  }

  afterRemoving() {
    const removed = JSON.stringify(withoutNames(this.removals.removed));
    writeStored(this.removedKey, removed, "sessionStorage");
    this.shown = "";
    this.show();
  }

  /** @param {Removed} removed */
  bringBack({ at, calculation, openedPage }) {
    this.saved.bringBack(calculation, at, openedPage);
    this.afterRemoving();
    this.removals.items[at]?.querySelector("button")?.focus();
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
    find(item, '[data-action="discard"]', HTMLElement).addEventListener("click", (tap) => {
      const openedPage = this.saved.opening() === fragment;
      this.saved.remove(calculation);
      this.removals.remove(
        item,
        { at: this.removals.items.indexOf(item), calculation, openedPage },
        tap,
      );
      this.afterRemoving();
    });
    return item;
  }
}
