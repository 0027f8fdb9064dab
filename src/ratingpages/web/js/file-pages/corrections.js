/** The visitor's corrections to how files are read. file_pages/controls.py writes the controls. */

import { findAll } from "../dom.js";

/** @typedef {Record<string, Record<string, string>>} Corrected By kind, and then by key. */

export class Corrections {
  /** @type {Corrected} */
  made = {};

  /**
   * A control names its kind in `data-correct`. Its key is `data-key`, or else the value of the
   * field `data-key-from`. Its value is its own, or else that of the field `data-value-from`.
   * An empty value takes the correction back. `data-all` has several keys and values as JSON.
   * A correction within an element with `data-keeps` also sets that kind, to keep it on show.
   * @param {HTMLElement} root
   * @param {() => void} changed
   */
  constructor(root, changed) {
    this.changed = changed;
    root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.use(target);
    });
    root.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.use(target);
    });
  }

  /** @param {HTMLSelectElement | HTMLButtonElement} control */
  use(control) {
    const { correct, key, keyFrom, valueFrom, all } = control.dataset;
    if (!correct) return;
    const [keyField, valueField] = [keyFrom, valueFrom].map(field);
    const unfilled = [keyField, valueField].find((own) => own && !own.value.trim());
    if (unfilled) {
      unfilled.focus();
      return;
    }
    const keeps = control.closest("[data-keeps]")?.getAttribute("data-keeps");
    if (keeps) this.set(keeps, keeps, "yes");
    const own = { [keyField?.value ?? key ?? ""]: valueField?.value ?? control.value };
    for (const [name, value] of Object.entries(all ? JSON.parse(all) : own)) {
      this.set(correct, name, value);
    }
    this.changed();
  }

  /** @param {string} kind @param {string} name @param {string} value */
  set(kind, name, value) {
    const others = Object.entries(this.made[kind] ?? {}).filter(([other]) => other !== name);
    this.made[kind] = Object.fromEntries(value ? [...others, [name, value]] : others);
    if (!value && others.length === 0) delete this.made[kind];
  }
}

/** @param {string | undefined} id */
function field(id) {
  const element = document.getElementById(id ?? "");
  const isField = element instanceof HTMLSelectElement || element instanceof HTMLInputElement;
  return isField ? element : null;
}

/** @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();

/**
 * Shows HTML from Python. What the reader unfolded or scrolled stays so, and the focus stays nearby.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function setHtml(element, html) {
  if (written.get(element) === html) return;
  written.set(element, html);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const unfolded = findAll(element, "details[id][open]", HTMLElement).map(({ id }) => id);
  const scrolled = findAll(element, ".scroll[id]", HTMLElement).map((box) => ({
    id: box.id,
    left: box.scrollLeft,
  }));
  element.innerHTML = html;
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  for (const { id, left } of scrolled) document.getElementById(id)?.scrollTo({ left });
  if (!focused) return;
  element.tabIndex = -1;
  (document.getElementById(focused.id) ?? element).focus({ preventScroll: true });
}
