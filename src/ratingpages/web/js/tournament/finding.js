/** Finding a player in the table by a part of the name. */

import { typedWords } from "../words.js";

/**
 * The words without accents, and again with Müller as Mueller.
 * @param {string} text
 */
function spellings(text) {
  const spelledOut = text.normalize("NFD").replace(/([aou])\u0308/gi, "$1e");
  return [typedWords(text), typedWords(spelledOut)];
}

/**
 * @param {string} typed
 * @returns {((name: string) => boolean) | null} Null while nothing is typed.
 */
export function nameFilter(typed) {
  const wanted = spellings(typed);
  if (wanted[0].length === 0) return null;
  return (name) => {
    const known = spellings(name).flat().join(" ");
    return wanted.some((words) => words.every((word) => known.includes(word)));
  };
}
