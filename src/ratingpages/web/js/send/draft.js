/** Keeps what was typed for a list, in all languages, until the organiser clears it. */

import { readStored, writeStored } from "../storage.js";

/**
 * @typedef {object} Entries What was entered for one way of giving the results.
 * @property {Record<string, string>} fields
 * @property {import("../file-pages/corrections.js").Corrected} corrections
 *
 * @typedef {object} Draft This is a stored format.
 * @property {string} mode "file" or "typed"
 * @property {import("../forecast/typed-games.js").TypedGame[]} games
 * @property {Record<string, Entries>} entries By mode.
 */

/** @param {URL} list */
function keyOf(list) {
  return `ratingpages:send:1:${list.pathname}`;
}

/** @returns {Entries} */
export function noEntries() {
  return { fields: {}, corrections: {} };
}

/**
 * @param {URL} list
 * @returns {Draft}
 */
export function loadDraft(list) {
  const empty = { mode: "file", games: [], entries: { file: noEntries(), typed: noEntries() } };
  try {
    const { mode, games, entries } = JSON.parse(readStored(keyOf(list)));
    return { mode, games: [...games], entries: { ...empty.entries, ...entries } };
  } catch {
    return empty;
  }
}

/**
 * A file is not kept, so neither is what was entered for it. Pasted text is kept.
 * @param {URL} list
 * @param {Draft} draft
 * @param {boolean} isPasted
 */
export function saveDraft(list, draft, isPasted) {
  const entries = isPasted ? draft.entries : { typed: draft.entries.typed };
  writeStored(keyOf(list), JSON.stringify({ ...draft, entries }));
}
