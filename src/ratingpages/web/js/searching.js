/** Finds sections by parts of words, which suits Chinese and German compounds alike. */

import { foldLetters } from "./words.js";

/**
 * @typedef {[address: string, title: string, heading: string, text: string, label?: string]} Entry
 * @typedef {{ entry: Entry, title: string, heading: string, text: string }} Section
 * @typedef {{ address: string, title: string, heading: string, excerpt: string[] }} Hit
 */

const MOST_HITS = 30;
/** A page's first section starts with its description. */
const SUMMARY_LENGTH = 100;
const HAN = /\p{Script=Han}/u;

/**
 * Without case or diacritics. An umlaut may be typed as u or as ue, so both become u.
 * @param {string} text
 */
function fold(text) {
  return foldLetters(text).replace(/([aou])e/g, "$1");
}

/**
 * @param {Entry[]} entries
 * @returns {Section[]}
 */
export function prepare(entries) {
  return entries.map((entry) => {
    const [address, title, heading, text, label = ""] = entry;
    const names = `${title} ${label} ${address.split("#")[0]}`;
    return { entry, title: fold(names), heading: fold(heading), text: fold(text) };
  });
}

/**
 * For a term that no page has as it stands: its pairs of Chinese characters, or the word less
 * the ending that Polish and German inflect.
 * @param {string} term
 */
function loosen(term) {
  if (HAN.test(term)) return term.match(/\p{Script=Han}{1,2}|\P{Script=Han}+/gu) ?? [];
  return [/\d/.test(term) ? term : term.slice(0, Math.max(4, term.length - 2))];
}

/**
 * A term of one or two letters, such as K or PD, is a symbol. It is found only as a word of its own.
 * @param {string} term which holds letters, digits, commas and points
 */
function pattern(term) {
  const text = term.replaceAll(".", "\\.");
  const symbol = term.length <= 2 && !HAN.test(term);
  // Safari 15 has no lookbehind. Either of these says that no Latin letter or digit stands before.
  const start = /^\w/.test(term) ? "\\b" : "\\B";
  return new RegExp(symbol ? `${start}${text}(?![a-z0-9])` : text, "g");
}

/** @param {string} text @param {RegExp} term */
const count = (text, term) => text.match(term)?.length ?? 0;

/**
 * @param {Section} section
 * @param {RegExp[]} terms
 * @param {RegExp} phrase all of them in a row
 * @returns {number} 0 unless it has every term
 */
function score({ title, heading, text }, terms, phrase) {
  let total = 0;
  let own = false;
  for (const term of terms) {
    const inSummary = !heading && count(text.slice(0, SUMMARY_LENGTH), term) ? 6 : 0;
    const inText = Math.min(3, count(text, term)) + inSummary;
    const inTitle = count(title, term) ? (heading ? 2 : 12) : 0;
    const inHeading = count(heading, term) ? 8 : 0;
    if (!inText && !inTitle && !inHeading) return 0;
    own ||= !heading || inText + inHeading > 0;
    total += inText + inTitle + inHeading;
  }
  const name = heading || title;
  const inName = count(name, phrase) ? 10 : terms.every((term) => count(name, term)) ? 5 : 0;
  // An average, so that a query does not gain by being cut into more terms.
  return own ? total / terms.length + (heading ? inName / 2 : inName) : 0;
}

/**
 * The text around the first term that it has, as [before, match, after].
 * @param {Section} section
 * @param {RegExp[]} terms
 */
function excerpt({ entry, text: folded }, terms) {
  const text = entry[3];
  const term = terms.find((candidate) => count(folded, candidate));
  const at = term ? folded.search(term) : 0;
  const length = term ? (folded.match(term)?.[0].length ?? 0) : 0;
  /** Folding changes lengths. @param {number} position in the folded text */
  const unfolded = (position) => {
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (fold(text.slice(0, middle)).length > position) high = middle - 1;
      else low = middle;
    }
    return low;
  };
  const [start, end] = [unfolded(at), unfolded(at + length)];
  const reach = HAN.test(text) ? 25 : 60;
  const [from, to] = [Math.max(0, start - reach), end + 2 * reach];
  return [
    (from ? "…" : "") + text.slice(from, start),
    text.slice(start, end),
    text.slice(end, to) + (to < text.length ? "…" : ""),
  ];
}

/**
 * @param {Section[]} sections
 * @param {string} query
 * @returns {Hit[]} the best first
 */
export function search(sections, query) {
  // Chinese puts no space between K and 系数.
  const spaced = fold(query).replace(/\p{Script=Han}+/gu, " $& ");
  const words = spaced.match(/[\p{L}\p{N}]+(?:[.,]\p{N}+)*/gu) ?? [];
  const [exact, loose] = [words, words.flatMap(loosen)].map((list) => {
    const terms = list.map(pattern);
    return { terms, phrase: new RegExp(terms.map(({ source }) => source).join("[ /-]?"), "g") };
  });
  const scored = sections.map((section) => {
    const points = score(section, exact.terms, exact.phrase);
    if (points) return { section, terms: exact.terms, points: 2 * points };
    return { section, terms: loose.terms, points: score(section, loose.terms, loose.phrase) };
  });
  return scored
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, MOST_HITS)
    .map(({ section, terms }) => {
      const [address, title, heading] = section.entry;
      return { address, title, heading, excerpt: excerpt(section, terms) };
    });
}
