/** The undo for a list whose items can be removed. Each press brings back one more. */

import { find } from "../dom.js";

export class Removals {
  /** @param {Element} list the button stands right after it */
  constructor(list) {
    const parent = /** @type {Element} */ (list.parentElement);
    this.button = find(parent, ':scope > [data-action="bring-back"]', HTMLElement);
    /** @type {(() => void)[]} */
    this.undos = [];
    this.button.addEventListener("click", () => {
      this.undos.pop()?.();
      this.button.hidden = !this.undos.length;
    });
  }

  /** @param {() => void} undo */
  offer(undo) {
    this.undos.push(undo);
    this.button.hidden = false;
  }

  forget() {
    this.undos = [];
    this.button.hidden = true;
  }
}
