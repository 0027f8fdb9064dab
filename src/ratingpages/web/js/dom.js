/** Small helpers that every page script shares. */

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** The site's root. Scripts are served from assets/, just below it. */
export const siteRoot = new URL("../", script.src);

/**
 * The first match, which the build is known to have written.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page lacks ${selector}`);
  return element;
}

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function findAll(parent, selector, type) {
  return [...parent.querySelectorAll(selector)].flatMap((item) =>
    item instanceof type ? [item] : [],
  );
}

/**
 * A fresh copy of a template's element.
 * @param {ParentNode} parent
 * @param {string} name
 */
export function stamp(parent, name) {
  const template = find(parent, `template[data-name="${name}"]`, HTMLTemplateElement);
  return /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
}
