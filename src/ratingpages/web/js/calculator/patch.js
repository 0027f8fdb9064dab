/** Changes only what differs, which spares the browser most of its styling and layout. */

/**
 * Gives `shown` the children of `wanted`, which is used up.
 * @param {Element} shown
 * @param {Element | DocumentFragment} wanted
 */
export function patchChildren(shown, wanted) {
  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [at, next] of news.entries()) {
    const old = olds[at];
    if (!old) shown.append(next);
    else if (old.isEqualNode(next)) continue;
    else if (old instanceof Text && next instanceof Text) old.data = next.data;
    else if (old instanceof Element && old.cloneNode().isEqualNode(next.cloneNode())) {
      patchChildren(old, /** @type {Element} */ (next));
    } else old.replaceWith(next);
  }
  for (const old of olds.slice(news.length)) old.remove();
}
