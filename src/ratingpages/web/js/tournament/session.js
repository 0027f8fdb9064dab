/** Keeps the input for as long as the tab lives: over a reload, or a change of language. */

import { siteRoot } from "../dom.js";

/**
 * @typedef {import("../file-pages/sources.js").Source} Source
 * @typedef {object} Session
 * @property {Record<string, string>} fields
 * @property {Record<string, Record<string, string>>} edits
 * @property {import("../file-pages/corrections.js").Corrected} corrections
 * @property {unknown} event
 * @property {import("./entries.js").Earlier | null} earlier
 * @property {string} markup
 * @property {Source[][]} files The tournament's, and the players files.
 */

const KEY = `ratingpages:tournament:1:${siteRoot.pathname}`;
const MOST_BYTES = 1_000_000;

/**
 * A file that does not fit leaves its name, so that the page can ask for it again.
 * @param {Source[][]} files
 * @param {number} room
 */
function storable(files, room) {
  let left = room;
  return files.map((list) =>
    list.map(({ name, bytes, pasted, plain }) => {
      if (!bytes || bytes.length >= left) return { name };
      left -= bytes.length;
      return {
        name,
        pasted,
        plain,
        text: Array.from(bytes, (b) => String.fromCharCode(b)).join(""),
      };
    }),
  );
}

/** @param {Session} session */
export function saveSession(session) {
  for (const room of [MOST_BYTES, 0]) {
    try {
      sessionStorage.removeItem(KEY);
      const files = storable(session.files, room);
      sessionStorage.setItem(KEY, JSON.stringify({ ...session, files }));
      return;
    } catch {
      // Storage is full or forbidden. The page works without it.
    }
  }
}

/**
 * @param {string} refusal What to say of a file that was not kept.
 * @returns {Session | null}
 */
export function loadSession(refusal) {
  /** @param {{name: string, pasted?: boolean, plain?: string, text?: string}} file */
  const source = ({ name, pasted, plain, text }) =>
    text === undefined
      ? { name, bytes: null, refusal }
      : { name, pasted, plain, bytes: Uint8Array.from(text, (letter) => letter.charCodeAt(0)) };
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const files = [stored.files[0].map(source), stored.files[1].map(source)];
    // The first release stored only fields, edits and files.
    return { corrections: {}, event: null, earlier: null, markup: "", ...stored, files };
  } catch {
    return null;
  }
}
