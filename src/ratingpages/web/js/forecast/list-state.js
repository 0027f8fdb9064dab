/** The list's published state: its bytes for Python, and its names for the boxes. */

import { bestFirst, nameWords } from "../finding.js";
import { attachSuggestions } from "../suggest.js";

const MOST_SUGGESTIONS = 8;

/**
 * @param {URL} address
 * @param {string} nothingFound
 */
export function fetchList(address, nothingFound) {
  // Yesterday's copy would give yesterday's ratings.
  const loaded = fetch(address.href, { cache: "no-cache" }).then(async (response) => {
    if (!response.ok) throw new Error(`${response.status} for ${address}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    /** @type {{name: string, find: string}[]} */
    const players = JSON.parse(new TextDecoder().decode(bytes)).players;
    return { bytes, players };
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
    attachSuggestions(input, (text) => lookup(text, opponent()), take, nothingFound);
  }

  return { loaded, offerNames };
}
