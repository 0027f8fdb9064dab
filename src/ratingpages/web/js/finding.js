/** Finding people by the search words that the build wrote for each. */

import { typedWords } from "./words.js";

/** How well a player fits what was typed. Less is better. */
export const EXACT = 0;
const STARTS = 1;
const INSIDE = 2;

/**
 * What was typed, also split where a name has joints: Yi-Feng, J. Müller.
 * @param {string} text
 */
export function nameWords(text) {
  return typedWords(text).flatMap((word) => word.split(/[-‐–.·・]+/).filter(Boolean));
}

/**
 * A Chinese name is one word for each reading, so "chen yu" and "yu chen" are exactly chenyu.
 * @param {string} key A player's search words.
 * @param {string[]} words
 */
export function closeness(key, words) {
  const own = key.split(" ");
  const surnameLast = [...words.slice(-1), ...words.slice(0, -1)];
  if (own.includes(words.join("")) || own.includes(surnameLast.join(""))) return EXACT;
  if (words.every((word) => own.includes(word))) return EXACT;
  return words.every((word) => own.some((whole) => whole.startsWith(word))) ? STARTS : INSIDE;
}

/**
 * The closest first, and otherwise in the given order.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @param {string[]} words
 */
export function byCloseness(items, keyOf, words) {
  return items
    .map((item) => ({ item, distance: closeness(keyOf(item), words) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ item }) => item);
}

/**
 * Those whose key holds every word, the closest first.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @param {string[]} words
 */
export function bestFirst(items, keyOf, words) {
  const matches = items.filter((item) => words.every((word) => keyOf(item).includes(word)));
  return byCloseness(matches, keyOf, words);
}
