/** The players among the site's search results. Their index is fetched at the first search. */

import { find } from "./dom.js";
import { bestFirst, closeness, EXACT, nameWords } from "./finding.js";

/**
 * @typedef {[name: string, key: string, details: string, page: string]} Row
 * @typedef {{ path: string, titles: Record<string, string>, players: Row[] }} List
 * @typedef {{ list: List, row: Row }} Player
 */

const MOST_PLAYERS = 10;

/** A page on a disk may fetch nothing, but may run a script. @param {string} address */
function runIndex(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.charset = "utf-8";
    script.addEventListener("error", reject);
    script.addEventListener("load", () => resolve(Reflect.get(self, "playerIndex") ?? []));
    document.head.append(script);
  });
}

/** The browser's copy may name someone who has been hidden since. @param {string} address */
async function fetchIndex(address) {
  const text = await (await fetch(address, { cache: "no-cache" })).text();
  return JSON.parse(text.slice(text.indexOf("["), text.lastIndexOf("]") + 1));
}

/** @param {string} address @returns {Promise<Player[]>} */
async function fetchPlayers(address) {
  /** @type {List[]} */
  const lists = await (location.protocol === "file:" ? runIndex(address) : fetchIndex(address));
  return lists.flatMap((list) => list.players.map((row) => ({ list, row })));
}

/**
 * @param {HTMLElement} section
 * @param {HTMLElement} pages The other hits. Players go above them if a name fits exactly.
 * @returns {(query: string) => Promise<number | null>} Shows the players and counts them. It gives
 *   null if a later query has taken over.
 */
export function playerSearch(section, pages) {
  const { index = "", root = "", language = "", more = "", failed = "" } = section.dataset;
  const hits = find(section, "ul", HTMLElement);
  const note = find(section, "p", HTMLElement);
  /** @type {Promise<Player[]> | null} */
  let players = null;
  let asked = 0;

  /** @param {Player} player */
  function item({ list, row: [name, , details, page] }) {
    const link = document.createElement("a");
    link.href = root + list.path + page;
    link.textContent = name;
    const line = document.createElement("p");
    line.textContent = [details, list.titles[language]].filter(Boolean).join(" · ");
    const element = document.createElement("li");
    element.append(link, line);
    return element;
  }

  /** After a failure this gives null, and the next keystroke tries again. */
  async function everyone() {
    if (!players && !navigator.onLine && location.protocol !== "file:") return null;
    players ??= fetchPlayers(index);
    return players.catch(() => {
      players = null;
      return null;
    });
  }

  return async (query) => {
    const mine = ++asked;
    const words = nameWords(query);
    // One Latin letter is in nearly every name, but one Chinese character is a surname.
    const isName = !/^[ -~]?$/.test(words.join(""));
    const all = isName ? await everyone() : [];
    if (mine !== asked) return null;
    const found = bestFirst(all ?? [], ({ row }) => row[1], words);
    const further = found.length - MOST_PLAYERS;
    hits.replaceChildren(...found.slice(0, MOST_PLAYERS).map(item));
    note.textContent = further > 0 ? more.replace("#", `${further}`) : all ? "" : failed;
    section.hidden = all !== null && found.length === 0;
    if (found.length > 0 && closeness(found[0].row[1], words) === EXACT) pages.before(section);
    else pages.after(section);
    return found.length;
  };
}
