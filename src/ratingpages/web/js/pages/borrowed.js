/**
 * On the pages of a language that borrows what it lacks: gives the texts that scripts put in their
 * true language. The build and Python's answers say which those are. See render/borrowed.py.
 */

const listed = document.querySelector('meta[name="borrowed"]')?.getAttribute("content") ?? "";
const ofPage = [...listed.matchAll(/^(\S+) (.+)$/gm)].map(([, lang, text]) => [text, lang]);
const WORD = /\p{L}/u;

/** @param {string[][]} texts each with its language */
const longestFirst = (texts) => texts.sort(([one], [other]) => other.length - one.length);

let borrowed = longestFirst(ofPage);

/** @param {string} whole @returns {(string | Element)[]} */
function pieces(whole) {
  for (const [text, lang] of borrowed) {
    const at = whole.indexOf(text);
    if (at < 0) continue;
    const [before, after] = [whole.slice(0, at), whole.slice(at + text.length)];
    if (WORD.test(before.slice(-1) + after.slice(0, 1))) continue;
    const element = Object.assign(document.createElement("bdi"), { lang, textContent: text });
    return [...pieces(before), element, ...pieces(after)];
  }
  return whole ? [whole] : [];
}

/** @param {Node} node */
function mark(node) {
  if (node instanceof HTMLElement && !node.matches("bdi, option, textarea, template")) {
    for (const child of [...node.childNodes]) mark(child);
  }
  if (!(node instanceof Text) || node.parentElement?.closest("bdi, option, textarea, svg")) return;
  const parts = pieces(node.data);
  if (parts.every((part) => typeof part === "string")) return;
  const whole = document.createElement("bdi");
  whole.append(...parts);
  node.replaceWith(whole);
}

document.addEventListener("python-borrowed", (event) => {
  borrowed = longestFirst([
    ...ofPage,
    ...Object.entries(/** @type {CustomEvent} */ (event).detail),
  ]);
});

new MutationObserver((changes) => {
  if (borrowed.length === 0) return;
  for (const change of changes) for (const node of change.addedNodes) mark(node);
}).observe(document.body, { childList: true, subtree: true });
