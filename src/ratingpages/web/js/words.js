/** What a visitor typed to find a player, folded as Python folds the keys that it writes. */

const UNACCENTED = new Map(Object.entries({ ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", ς: "σ" }));

/** @param {string} text */
export function foldLetters(text) {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?=\p{M})\p{Diacritic}/gu, "")
    .replace(/./g, (letter) => UNACCENTED.get(letter) ?? letter);
}

/** @param {string} text */
export function typedWords(text) {
  // While pinyin is being composed, an input method puts apostrophes between the syllables.
  return foldLetters(text)
    .split(/[\s,、'’]+/)
    .filter(Boolean);
}
