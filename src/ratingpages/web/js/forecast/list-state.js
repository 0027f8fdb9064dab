/** The list's published state: its bytes for Python, and its names for the boxes. */

import { bestFirst, nameWords } from "../finding.js";
import { attachSuggestions } from "../suggest.js";

const MOST_SUGGESTIONS = 8;

/**
 * @typedef {object} State What a script needs of it. `forecast/publishing.py` writes it.
 * @property {number} version
 * @property {string[]} names
 * @property {{own: string[], shared: {values: string[], at: number[]}}} find
 */

/** @param {State} state */
function playersOf({ names, find: { own, shared } }) {
  return names.map((name, at) => {
    const first = own[at].startsWith(" ") ? name : "";
    return { name, find: first + own[at] + shared.values[shared.at[at]] };
  });
}

/** @param {HTMLElement} root The page's widget, which says where the state is. */
export function fetchList(root) {
  const address = new URL(root.dataset.list ?? "", location.href);
  // Yesterday's copy would give yesterday's ratings.
  const loaded = fetch(address.href, { cache: "no-cache" }).then(async (response) => {
    if (!response.ok) throw new Error(`${response.status} for ${address}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    /** @type {State} */
    const state = JSON.parse(new TextDecoder().decode(bytes));
    // A page that the browser has kept may be of another release than the state.
    if (String(state.version) !== root.dataset.version) throw new Error("another version");
    return { bytes, players: playersOf(state) };
  });

  /** @param {string} text @param {string} opponent who is not offered */
  async function lookup(text, opponent) {
    const { players } = await loaded.catch(() => ({ players: [] }));
    const others = players.filter(({ name }) => name !== opponent);
    const found = bestFirst(others, (player) => player.find, nameWords(text));
    return found.slice(0, MOST_SUGGESTIONS).map(({ name }) => ({ label: name }));
  }

  /**
   * @param {HTMLInputElement} input
   * @param {() => void} [picked]
   * @param {() => string} [opponent]
   */
  function offerNames(input, picked, opponent = () => "") {
    /** @param {{label: string}} player */
    const take = ({ label }) => {
      input.value = label;
      picked?.();
    };
    attachSuggestions(input, (text) => lookup(text, opponent()), take, root.dataset.nobody ?? "");
  }

  return { address, loaded, offerNames };
}
