/** The undo for a list whose items can be removed. Each press brings back one more. */

import { find } from "../dom.js";
import { ignoreSecondTap } from "../taps.js";

const TALLEST_GAP = 240;

/** @template {{ at: number }} T What is kept of an item, which is plain data, and its position. */
export class Removals {
  /**
   * @param {Element} list the page has the button right after it
   * @param {(item: T) => void} bringBack
   */
  constructor(list, bringBack) {
    const parent = /** @type {Element} */ (list.parentElement);
    this.list = list;
    this.button = find(parent, ':scope > [data-action="bring-back"]', HTMLElement);
    /** It holds the button, in the place of the item that went last. */
    this.gap = document.createElement(list instanceof HTMLUListElement ? "li" : "div");
    this.gap.className = "gap";
    /** @type {T[]} */
    this.removed = [];
    this.button.addEventListener("click", (event) => {
      ignoreSecondTap(event);
      const [item] = this.removed.slice(-1);
      this.set(this.removed.slice(0, -1));
      bringBack(item);
      this.show();
    });
  }

  /** The list's elements, without the gap. */
  get items() {
    return [...this.list.children].filter((child) => child !== this.gap);
  }

  /**
   * The gap is as tall as the element was, so that nothing moves under the finger.
   * @param {Element} element
   * @param {T} item
   * @param {MouseEvent} tap
   */
  remove(element, item, tap) {
    const { height } = element.getBoundingClientRect();
    ignoreSecondTap(tap);
    element.remove();
    this.set([...this.removed, item]);
    this.gap.style.minHeight = `${Math.min(height, TALLEST_GAP)}px`;
    this.button.focus();
  }

  /** @param {T[]} [removed] */
  set(removed = []) {
    this.removed = removed;
    this.gap.style.minHeight = "";
    this.show();
  }

  /** Called again whenever the list has been filled anew. */
  show() {
    const [last] = this.removed.slice(-1);
    this.button.hidden = !last;
    if (!last) {
      this.list.after(this.button);
      return this.gap.remove();
    }
    const next = this.items[last.at] ?? null;
    if (!this.gap.contains(this.button)) this.gap.append(this.button);
    if (this.gap.parentNode !== this.list || this.gap.nextElementSibling !== next) {
      this.list.insertBefore(this.gap, next);
    }
  }
}
