/** Sending in an event. Python reads the input, and answers with HTML and the clean file. */

import { find, findAll } from "../dom.js";
import { Corrections, setHtml } from "../file-pages/corrections.js";
import { dropRequests, queueRequest } from "../file-pages/requests.js";
import { acceptDrops, pack, Sources } from "../file-pages/sources.js";
import { fetchList } from "../forecast/list-state.js";
import { TypedGames } from "../forecast/typed-games.js";
import { startPython } from "../python.js";
import { loadDraft, noEntries, saveDraft } from "../send/draft.js";

/**
 * @typedef {object} Answer It goes as far as the input allows.
 * @property {{field: string, text: string}[]} errors
 * @property {number[]} [superseded] The files that later ones correct. Nothing else is answered.
 * @property {string} [status]
 * @property {string} [read]
 * @property {string[]} [fields] Those of the event that the input leaves open.
 * @property {Record<string, string>} [found] What the input says for each.
 * @property {string} [names]
 * @property {string} [changes]
 * @property {string} [csv]
 * @property {string} [file_name]
 */

const root = find(document, ".send", HTMLElement);
/** @param {string} name */
const part = (name) => find(root, `[data-part="${name}"]`, HTMLElement);
const status = find(part("status"), "p", HTMLElement);
const link = find(root, '[data-part="download"]', HTMLAnchorElement);
const pasteBox = find(root, "textarea", HTMLTextAreaElement);
const eventFields = findAll(part("occasion"), "input", HTMLInputElement);
const readingFields = findAll(root, "[data-reading]", HTMLSelectElement);
const modes = findAll(root, '[name="mode"]', HTMLInputElement);
const fields = [...eventFields, ...readingFields, pasteBox];

const list = fetchList(root);
const { address } = list;
const python = startPython(find(root, ".python", HTMLElement), changed);
const games = new TypedGames(root, list.offerNames, changed);
const corrections = new Corrections(root, changed);
const sources = new Sources(root, "file", pasteBox, (replaced) => {
  if (replaced) forgetEvent();
  changed();
});
let draft = loadDraft(address);
/** @type {Answer["errors"]} */
let errors = [];

/** The name, date and choices for one event must not pass to the next. */
function forgetEvent() {
  for (const field of [...eventFields, ...readingFields]) field.value = "";
  corrections.made = {};
}

/** @param {string} mode */
function showMode(mode) {
  const entries = draft.entries[mode] ?? noEntries();
  draft.mode = mode;
  for (const field of fields) field.value = entries.fields[field.name] ?? "";
  corrections.made = entries.corrections;
  if (pasteBox.value) pasteBox.closest("details")?.setAttribute("open", "");
  for (const form of root.querySelectorAll("form")) form.hidden = form.dataset.mode !== mode;
  for (const radio of modes) radio.checked = radio.value === mode;
  show({ errors: [] });
}

function changed() {
  const values = Object.fromEntries(fields.map((field) => [field.name, field.value]));
  draft.entries[draft.mode] = { fields: values, corrections: corrections.made };
  draft.games = games.games;
  saveDraft(address, draft, sources.files.length === 0 && Boolean(draft.entries.file.fields.text));
  update();
}

/** The old result is withdrawn at once, and an answer to input that has changed is dropped. */
function update() {
  dropRequests();
  setState("working", status.dataset.working);
  queueRequest(ask, show, () => setState("empty"));
}

/** @param {"empty" | "working" | "blocked" | "done"} state */
function setState(state, text = "") {
  root.dataset.state = state;
  status.textContent = text;
}

/** @returns {Promise<Answer>} */
async function ask() {
  const state = await list.loaded.catch(() => null);
  if (!state) return { errors: [], status: status.dataset.unloaded };
  const isTyped = draft.mode === "typed";
  const opened = isTyped ? [] : sources.all;
  if (!isTyped && (opened.length === 0 || opened.some((source) => !source.bytes))) {
    return { errors: sources.refusals };
  }
  const { files, bytes } = pack([...opened, { name: "", bytes: state.bytes }]);
  const payload = { ...draft.entries[draft.mode], files, games: isTyped ? draft.games : undefined };
  return python.call("send", payload, { bytes });
}

/** @param {Answer} answer */
function show(answer) {
  if (answer.superseded) {
    sources.drop(answer.superseded);
    return;
  }
  setState(answer.csv ? "done" : answer.status ? "blocked" : "empty", answer.status);
  setHtml(part("read"), answer.read ?? "");
  setHtml(part("names"), answer.names ?? "");
  setHtml(part("changes"), answer.changes ?? "");
  for (const box of findAll(root, "[data-names]:not([role])", HTMLInputElement)) {
    list.offerNames(box);
  }
  showEventFields(answer);
  errors = answer.errors;
  showErrors(document.activeElement);
  URL.revokeObjectURL(link.href);
  link.removeAttribute("href");
  link.download = part("file-name").textContent = answer.file_name ?? "";
  if (answer.csv) link.href = URL.createObjectURL(new Blob([answer.csv], { type: "text/csv" }));
}

/** @param {Answer} answer */
function showEventFields(answer) {
  const card = part("occasion");
  const open = draft.mode === "typed" ? ["event", "first_day"] : (answer.fields ?? []);
  card.hidden = open.length === 0;
  for (const { name, parentElement } of eventFields) {
    const found = answer.found?.[name];
    parentElement?.toggleAttribute("hidden", !open.includes(name));
    const hint = found ? card.dataset.found?.replace("#", () => found) : "";
    find(card, `#${name}-found`, HTMLElement).textContent = hint ?? "";
  }
}

/** @param {EventTarget | null} focused A game that is still being typed is no error yet. */
function showErrors(focused) {
  const isTyping = focused instanceof Node && games.list.contains(focused);
  for (const line of findAll(root, ".error[id]", HTMLElement)) {
    const name = line.id.replace(/-error$/, "");
    const own = errors.filter(({ field }) => field === name && !(isTyping && name === "games"));
    line.textContent = own.map(({ text }) => text).join("\n");
    const field = eventFields.find((input) => input.name === name);
    field?.setAttribute("aria-invalid", String(own.length > 0));
  }
}

function restore() {
  games.show(draft.games);
  showMode(draft.mode);
  sources.wasEmpty = sources.all.length === 0;
  update();
}

/** @param {string} mode */
function chooseMode(mode) {
  showMode(mode);
  changed();
}

for (const field of [...eventFields, ...readingFields]) field.addEventListener("input", changed);
for (const radio of modes) radio.addEventListener("change", () => chooseMode(radio.value));
const clear = find(root, '[data-action="clear"]', HTMLButtonElement);
clear.addEventListener("click", () => {
  if (!confirm(clear.dataset.confirm)) return;
  games.show([]);
  forgetEvent();
  changed();
});
root.addEventListener("submit", (event) => event.preventDefault());
games.list.addEventListener("focusout", (event) => showErrors(event.relatedTarget));
acceptDrops(root, () => {
  chooseMode("file");
  return sources;
});
// Otherwise this tab's next keystroke would overwrite the games that another tab has added.
addEventListener("storage", (event) => {
  if (!event.key?.endsWith(address.pathname)) return;
  const { games, entries } = loadDraft(address);
  draft = { ...draft, games, entries: { ...draft.entries, typed: entries.typed } };
  restore();
});
restore();
