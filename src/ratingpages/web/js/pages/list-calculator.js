/** A list's calculator. The inputs live in the fragment, and Python answers with HTML. */

import { find, findAll } from "../dom.js";
import { dropRequests, queueRequest } from "../file-pages/requests.js";
import { fetchList } from "../forecast/list-state.js";
import { TypedGames } from "../forecast/typed-games.js";
import { startPython } from "../python.js";

/**
 * @typedef {object} Answer It goes as far as the input allows.
 * @property {{field: string, row: number | null, text: string}[]} errors
 * @property {string} [player]
 * @property {string[]} [events] Those of the list that the games could continue.
 * @property {boolean} [asks_birth_year]
 * @property {Record<number, string>} [games] By row, counted from 1.
 * @property {string} [total]
 */

const root = find(document, ".list-calculator", HTMLElement);
const player = find(root, "#player", HTMLInputElement);
const day = find(root, "#day", HTMLInputElement);
const born = find(root, "#born", HTMLInputElement);
const events = find(root, "#event", HTMLSelectElement);

const list = fetchList(root);
const python = startPython(find(root, ".python", HTMLElement), update);
const games = new TypedGames(
  root,
  (input, picked) => list.offerNames(input, picked, () => player.value),
  changed,
);
/** A link can name the event before Python has said which there are. */
let event = "";

function readLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  /** @type {import("../forecast/typed-games.js").TypedGame[]} */
  const rows = [];
  for (const [name, value] of link) {
    if (name === "opponent") rows.push({ opponent: value });
    if (name === "result" && rows.length) rows[rows.length - 1].result = value;
  }
  // One game too many is enough for Python to refuse the link.
  games.show(rows.slice(0, Number(games.list.dataset.most) + 1));
  player.value = link.get("player") ?? "";
  day.value = link.get("day") ?? "";
  event = link.get("event") ?? "";
  born.value = "";
  update();
}

/** The year of birth stays out of it, since a link gets passed on. */
function writeLink() {
  const fields = Object.entries({ player: player.value, day: day.value, event });
  const link = new URLSearchParams(fields.filter(([, value]) => value));
  for (const { opponent, result } of games.games) {
    if (opponent || result) link.append("opponent", opponent);
    if (result) link.append("result", result);
  }
  try {
    history.replaceState(null, "", `#${link}`);
  } catch {
    // Safari refuses more than 100 changes in a few seconds. The next input catches up.
  }
}

function changed() {
  writeLink();
  update();
}

/** The old figures are withdrawn at once, and an answer to input that has changed is dropped. */
function update() {
  dropRequests();
  root.dataset.state = "working";
  queueRequest(ask, show, () => show({ errors: [] }));
}

/** @returns {Promise<Answer>} */
async function ask() {
  const state = await list.loaded.catch(() => null);
  find(root, "#unloaded", HTMLElement).hidden = Boolean(state);
  if (!state) return { errors: [] };
  const fields = { player: player.value, day: day.value, born: born.value, event };
  return python.call("list", { ...fields, games: games.games }, { bytes: state.bytes });
}

/**
 * What has not changed is left alone, so that a screen reader says only what has.
 * @param {ParentNode} parent
 * @param {string} name
 */
function setPart(parent, name, html = "") {
  const part = find(parent, `[data-part="${name}"]`, HTMLElement);
  if (part.innerHTML !== html) part.innerHTML = html;
}

/** @param {string[]} titles */
function showEvents(titles) {
  events.replaceChildren(events.options[0], ...titles.map((title) => new Option(title, title)));
  events.value = titles.includes(event) ? event : "";
  events.parentElement?.toggleAttribute("hidden", titles.length === 0);
}

/** @param {Answer} answer */
function show(answer) {
  /** @param {string} field @param {number | null} row */
  function errorsAt(field, row) {
    const own = answer.errors.filter((error) => error.field === field && error.row === row);
    return own.map(({ text }) => text).join(" ");
  }

  setPart(root, "player", answer.player);
  setPart(root, "total", answer.total);
  showEvents(answer.events ?? []);
  born.parentElement?.toggleAttribute("hidden", !answer.asks_birth_year);
  for (const line of findAll(root, ".error[id]", HTMLElement)) {
    line.textContent = errorsAt(line.id.replace(/-error$/, ""), null);
  }
  for (const [at, row] of [...games.list.children].entries()) {
    setPart(row, "game", answer.games?.[at + 1]);
    find(row, ".error", HTMLElement).textContent = errorsAt("games", at + 1);
  }
  root.dataset.state = answer.total ? "done" : "empty";
}

function playerChanged() {
  born.value = event = "";
  changed();
}

list.offerNames(player, () => {
  findAll(games.list, "input", HTMLInputElement)
    .find((box) => !box.value)
    ?.focus();
  playerChanged();
});
player.addEventListener("input", playerChanged);
for (const field of [day, born]) field.addEventListener("input", changed);
events.addEventListener("input", () => {
  event = events.value;
  changed();
});
root.addEventListener("submit", (submit) => submit.preventDefault());
addEventListener("hashchange", readLink);
readLink();
