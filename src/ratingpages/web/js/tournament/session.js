/** Keeps the input for as long as the tab lives: over a reload, or a change of language. */

import { siteRoot } from "../dom.js";

/**
 * @typedef {import("./sources.js").Source} Source
 * @typedef {object} Session
 * @property {Record<string, string>} fields
 * @property {Record<string, Record<string, string>>} edits
 * @property {Source[][]} files The tournament's, and the players files.
 */

const KEY = `ratingpages:tournament:1:${siteRoot.pathname}`;
const MOST_BYTES = 1_000_000;

/** @param {Session} session */
export function saveSession({ fields, edits, files }) {
  // All files or none: a result without one of them would differ without saying why.
  const size = files.flat().reduce((sum, file) => sum + (file.bytes?.length ?? MOST_BYTES), 0);
  const kept = files.map((list) =>
    (size < MOST_BYTES ? list : []).map(({ name, bytes, pasted }) => ({
      name,
      pasted,
      text: Array.from(bytes ?? [], (byte) => String.fromCharCode(byte)).join(""),
    })),
  );
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ fields, edits, files: kept }));
  } catch {
    // Storage is full or forbidden. The page works without it.
  }
}

/** @returns {Session | null} */
export function loadSession() {
  try {
    const { fields, edits, files } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    /** @param {{name: string, pasted?: boolean, text: string}} file */
    const source = ({ name, pasted, text }) => ({
      name,
      pasted,
      bytes: Uint8Array.from(text, (letter) => letter.charCodeAt(0)),
    });
    return { fields, edits, files: [files[0].map(source), files[1].map(source)] };
  } catch {
    return null;
  }
}
