/** Players, clubs and events among the search results. Their index comes at the first search. */

import { find, findAll } from "./dom.js";
import { bestFirst, closeness, EXACT, nameWords } from "./finding.js";

/**
 * @typedef {[position: number, rating: string]} OnList
 * @typedef {[name: string, key: string, details: string, path: string, lists: OnList[]]} Hit
 * @typedef {{ path: string, titles: Record<string, string> }} List
 * @typedef {{ lists: List[], hits: Record<string, Hit[]> }} Index
 */

const MOST_HITS = 10;
/** @type {Index} */
const NOTHING = { lists: [], hits: {} };

/** A page on a disk may fetch nothing, but may run a script. @param {string} address */
function runIndex(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.charset = "utf-8";
    script.addEventListener("error", reject);
    script.addEventListener("load", () => resolve(Reflect.get(self, "nameIndex") ?? NOTHING));
    document.head.append(script);
  });
}

/** The browser's copy may name someone who has been hidden since. @param {string} address */
async function fetchIndex(address) {
  const text = await (await fetch(address, { cache: "no-cache" })).text();
  return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
}

/**
 * @param {HTMLElement} names
 * @param {HTMLElement} pages The other hits. A kind goes above them if a name fits exactly.
 * @returns {(query: string) => Promise<number | null>} Shows the hits and counts them. It gives
 *   null if a later query has taken over.
 */
export function nameSearch(names, pages) {
  const { index: address = "", root = "", language = "", more = "", failed = "" } = names.dataset;
  const sections = findAll(names, "section", HTMLElement);
  /** @type {Promise<Index> | null} */
  let loading = null;
  let asked = 0;

  /** @param {Hit} hit @param {List[]} lists */
  function item([name, , details, path, onLists], lists) {
    const link = document.createElement("a");
    link.href = root + lists[onLists[0][0]].path + path;
    link.textContent = name;
    const ratings = onLists.map(([at, rating]) => `${lists[at].titles[language]} ${rating}`.trim());
    const line = document.createElement("p");
    line.textContent = [details, ...ratings].filter(Boolean).join(" · ");
    const element = document.createElement("li");
    element.append(link, line);
    return element;
  }

  /** After a failure this gives null, and the next keystroke tries again. */
  async function load() {
    const isOnDisk = location.protocol === "file:";
    if (!loading && !navigator.onLine && !isOnDisk) return null;
    loading ??= isOnDisk ? runIndex(address) : fetchIndex(address);
    return loading.catch(() => {
      loading = null;
      return null;
    });
  }

  /** @param {HTMLElement} section @param {Index} index @param {string[]} words */
  function fill(section, { lists, hits }, words) {
    const found = bestFirst(hits[section.dataset.kind ?? ""] ?? [], (hit) => hit[1], words);
    const further = found.length - MOST_HITS;
    const items = found.slice(0, MOST_HITS).map((hit) => item(hit, lists));
    find(section, "ul", HTMLElement).replaceChildren(...items);
    find(section, ".hint", HTMLElement).textContent =
      further > 0 ? more.replace("#", `${further}`) : "";
    section.hidden = found.length === 0;
    if (found.length > 0 && closeness(found[0][1], words) === EXACT) pages.before(section);
    else names.append(section);
    return found.length;
  }

  return async (query) => {
    const mine = ++asked;
    const words = nameWords(query);
    // One Latin letter is in nearly every name, but one Chinese character is a surname.
    const isName = !/^[ -~]?$/.test(words.join(""));
    const index = isName ? await load() : NOTHING;
    if (mine !== asked) return null;
    const counts = sections.map((section) => fill(section, index ?? NOTHING, words));
    if (!index) {
      sections[0].hidden = false;
      find(sections[0], ".hint", HTMLElement).textContent = failed;
    }
    return counts.reduce((sum, count) => sum + count, 0);
  };
}
