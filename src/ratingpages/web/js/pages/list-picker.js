/** Fills the xiangqi calculator with two players of a rating list. */

import { find } from "../dom.js";
import { bestFirst, nameWords } from "../finding.js";
import { attachSuggestions } from "../suggest.js";

/** @typedef {{ label: string, detail: string, find: string, rating: string, k: string }} Player */

const MOST_SUGGESTIONS = 12;

const panel = find(document, ".list-picker", HTMLDetailsElement);
const form = /** @type {HTMLFormElement} */ (panel.closest("form"));
const select = find(panel, "select", HTMLSelectElement);
const error = find(panel, ".error", HTMLElement);
/** @type {Map<string, Promise<Player[]>>} */
const lists = new Map();

/** @param {string} address @returns {Promise<Player[]>} */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  return (await response.json()).players;
}

/** The chosen list. After a failure, the next keystroke tries again. */
async function players() {
  const address = select.value;
  if (!lists.has(address)) lists.set(address, download(address));
  try {
    const found = await lists.get(address);
    error.textContent = "";
    return found ?? [];
  } catch {
    lists.delete(address);
    error.textContent = panel.dataset.failed ?? "";
    return [];
  }
}

/** @type {Map<string, Player>} Who is picked in each box. */
const picks = new Map();

/** Nobody is offered as their own opponent. @param {string} text @param {string} id the box's */
async function lookup(text, id) {
  const taken = [...picks].map(([box, player]) => box !== id && player);
  const free = (await players()).filter((player) => !taken.includes(player));
  const matches = bestFirst(free, (player) => player.find, nameWords(text));
  return matches.slice(0, MOST_SUGGESTIONS);
}

/** @param {string} id @param {string} ratingField @param {string} kField */
function attach(id, ratingField, kField) {
  const box = find(panel, id, HTMLInputElement);
  const rating = find(form, `[name="${ratingField}"]`, HTMLInputElement);
  const k = find(form, `[name="${kField}"]`, HTMLInputElement);

  /** @param {Player} player */
  function pick(player) {
    picks.set(id, player);
    box.value = player.label;
    rating.value = player.rating;
    k.value = player.k;
    announce();
  }

  /** The first input clears what is left of the example, and a picked K may equal that. */
  function announce() {
    for (const field of [k, rating]) field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Ratings of two lists cannot be compared, so what came from the old list goes with it. */
  function leaveList() {
    const before = picks.get(id);
    forget();
    if (!before) return;
    rating.value = "";
    if (k.value === before.k) k.value = "";
    announce();
  }

  function forget() {
    picks.delete(id);
    box.value = "";
  }

  /** A name must not stay beside a rating that is no longer that player's. */
  function verify() {
    const picked = picks.get(id);
    if (picked && picked.rating !== rating.value) forget();
  }

  attachSuggestions(box, (text) => lookup(text, id), pick, panel.dataset.none ?? "");
  select.addEventListener("change", leaveList);
  for (const type of ["input", "click", "hashchange"]) {
    addEventListener(type, () => setTimeout(verify));
  }
}

attach("#pick-player", "rating", "k");
attach("#pick-opponent", "opponent", "opponent_k");
panel.addEventListener("input", (event) => event.stopPropagation());
