/** The tournament page: gathers the input, asks Python, and shows the answer to the latest. */

import { find, findAll, stamp } from "../dom.js";
import { loadMembers } from "../member-store.js";
import { startPython } from "../python.js";
import { showErrors } from "../tournament/errors.js";
import { loadSession, saveSession } from "../tournament/session.js";
import { pack, Sources } from "../tournament/sources.js";
import { PlayerTable } from "../tournament/table.js";

/** @typedef {import("../tournament/errors.js").Fault} Fault */

const TYPING_PAUSE = 250;

const root = find(document, ".tournament", HTMLElement);
/** @param {string} name */
const part = (name) => find(root, `[data-part="${name}"]`, HTMLElement);
/** @param {string} name */
const action = (name) => find(root, `[data-action="${name}"]`, HTMLButtonElement);
/** @param {string} name */
const textarea = (name) => find(root, `[name="${name}"]`, HTMLTextAreaElement);

const form = find(root, "form", HTMLFormElement);
const radios = findAll(form, '[name="system"]', HTMLInputElement);
const options = [
  ...findAll(form, 'input[type="text"]', HTMLInputElement),
  ...findAll(form, "select", HTMLSelectElement),
];
const downloads = findAll(root, "[data-download]", HTMLButtonElement);
const bar = find(root, ".status progress", HTMLProgressElement);
const python = startPython(find(root, ".python", HTMLElement), () => changed());

/** @type {Map<string, Record<string, string>>} */
const edits = new Map();
const table = new PlayerTable(root, edits);
const tournament = new Sources(root, "file", textarea("text"), sourceChanged);
const players = new Sources(root, "players", textarea("players_text"), () => changed());

/** Empty until the visitor picks a system. Till then the file suggests one. */
let chosen = "";
/** Counts the changes of input, so that an answer to an earlier one can be told. */
let version = 0;
let timer = 0;
let queue = Promise.resolve();
/** @type {Fault[]} */
let faults = [];
/** @type {Element | null} */
let typing = null;
let reveal = false;

/**
 * Figures show in the state "done" alone.
 * @param {"empty" | "working" | "blocked" | "done"} state
 * @param {string} [status]
 */
function setState(state, status = "") {
  root.dataset.state = state;
  if (part("status").textContent !== status) part("status").textContent = status;
  bar.hidden = state !== "working";
  bar.removeAttribute("value");
  for (const button of [...downloads, action("print")]) button.disabled = state !== "done";
}

/** @param {Fault[]} [found] */
function paintErrors(found = faults) {
  faults = found;
  showErrors(root, table, faults, typing);
}

/** @param {string} system */
function showSystem(system) {
  root.dataset.system = system;
  for (const radio of radios) radio.checked = radio.value === system;
}

function settings() {
  return { system: chosen, ...Object.fromEntries(options.map((o) => [o.name, o.value])) };
}

/**
 * Asks once the earlier requests are through, and drops what newer input has overtaken.
 * @param {string} want
 * @param {(answer: any) => unknown} use
 */
function ask(want, use) {
  const asked = version;
  queue = queue.then(async () => {
    try {
      if (asked !== version) return;
      const { files, bytes } = pack([...tournament.all, ...players.all]);
      const payload = {
        want,
        files,
        settings: settings(),
        edits: Object.fromEntries(edits),
        opened: table.opened,
        systems: radios.map((radio) => radio.value),
        sections: root.dataset.sections?.split(" "),
        root: root.dataset.root,
      };
      /** @param {number} share */
      const onProgress = (share) => {
        if (asked === version) bar.value = share;
      };
      const answer = await python.call("tournament", payload, { bytes, onProgress });
      if (asked === version) await use(answer);
    } catch (error) {
      // Python's own failures are explained by its element.
      if (!(error instanceof Error && "reason" in error)) console.error(error);
      if (asked !== version) return;
      part("result").hidden = true;
      setState("blocked", root.dataset.unread);
    }
  });
}

/** @param {any} answer */
async function show(answer) {
  const asked = version;
  if (answer.rows) await table.show(answer);
  if (asked !== version) return;
  if (answer.rows) {
    showSystem(answer.system);
    for (const name of ["read", "notes", "legend"]) setHtml(part(name), answer[name]);
    table.showGames(answer.opened);
    downloads[1].hidden = !answer.stored;
  }
  part("result").hidden = !answer.rows;
  paintErrors(answer.errors);
  setState(answer.errors.length > 0 ? "blocked" : "done", answer.status);
  if (reveal && answer.rows) part("status").scrollIntoView({ block: "start" });
  reveal = false;
}

/** @type {Map<HTMLElement, string>} */
const written = new Map();

/**
 * Unchanged content stays, and with it whatever the reader unfolded.
 * @param {HTMLElement} element
 * @param {string} html
 */
function setHtml(element, html) {
  if (written.get(element) !== html) element.innerHTML = html;
  written.set(element, html);
}

function evaluate() {
  const sources = [...tournament.all, ...players.all];
  const refused = sources.filter((source) => source.refusal);
  if (refused.length > 0 || tournament.all.length === 0) {
    part("result").hidden = true;
    paintErrors(
      refused.map((source) => ({
        field: tournament.files.includes(source) ? "file" : "players",
        text: `${source.name}: ${source.refusal}`,
      })),
    );
    setState(refused.length > 0 ? "blocked" : "empty", faults[0]?.text);
  } else if (sources.every((source) => source.bytes)) {
    ask("table", show);
  }
}

/** The figures go at once. The new ones are asked for when the typing pauses. */
function changed() {
  version += 1;
  action("reset").hidden = edits.size === 0;
  if (tournament.files.length > 0 || tournament.text.value) {
    setState("working", root.dataset.working);
  }
  clearTimeout(timer);
  timer = window.setTimeout(evaluate, typing ? TYPING_PAUSE : 0);
}

function sourceChanged() {
  part("result").hidden = true;
  paintErrors([]);
  reveal = !typing;
  changed();
}

/** @param {HTMLButtonElement} button */
function download(button) {
  ask(button.dataset.download ?? "", ({ csv }) => {
    const link = document.createElement("a");
    const name = tournament.all[0].name.replace(/\.\w+$/, "");
    link.download = `${name}-${root.dataset.system}-${button.dataset.file}.csv`;
    link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

function listenToFields() {
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const radio of radios) {
    // A click, because picking the suggested system changes nothing but is still a choice.
    radio.addEventListener("click", () => {
      chosen = radio.value;
      showSystem(chosen);
      changed();
    });
  }
  /** @param {Event} event */
  const typed = ({ target }) => {
    if (target instanceof HTMLTextAreaElement) typing = target;
    const edited = target instanceof HTMLInputElement && target.dataset.edit;
    if (edited) table.edit(target);
    else if (!options.some((option) => option === target)) return;
    typing = target instanceof HTMLInputElement ? target : null;
    changed();
  };
  root.addEventListener("input", typed, { capture: true });
  for (const type of ["change", "focusout"]) {
    root.addEventListener(type, ({ target }) => {
      if (target !== typing) return;
      typing = null;
      if (root.dataset.state === "blocked") paintErrors();
    });
  }
}

function listenToTable() {
  root.addEventListener("arranged", () => root.dataset.state === "blocked" && paintErrors());
  part("table").addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.matches("tbody th button"))) return;
    if (table.toggle(table.playerAt(target))) {
      ask("players", ({ opened }) => table.showGames(opened ?? []));
    }
    paintErrors();
  });
  for (const button of downloads) button.addEventListener("click", () => download(button));
  action("print").addEventListener("click", () => window.print());
  action("reset").addEventListener("click", () => {
    edits.clear();
    table.arrange();
    table.finder.focus();
    changed();
  });
  window.addEventListener("beforeprint", () => {
    for (const list of findAll(part("read"), ".warning", HTMLDetailsElement)) list.open = true;
  });
}

function listenToFiles() {
  action("example").addEventListener("click", () => {
    const example = stamp(root, "example").textContent ?? "";
    tournament.add({ name: "example.csv", bytes: new TextEncoder().encode(example), pasted: true });
  });
  // Anywhere on the page: a file that misses the box would otherwise replace the page.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => root.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    root.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const onPlayers = event.target instanceof Node && part("players-drop").contains(event.target);
    (onPlayers ? players : tournament).open([...event.dataTransfer.files]);
  });
  loadMembers().then((list) => {
    action("remembered").hidden = !list;
    if (list) action("remembered").addEventListener("click", () => players.add(list));
  });
}

function keepSession() {
  const fields = [...options, tournament.text, players.text];
  const session = loadSession();
  if (session) {
    for (const field of fields) field.value = session.fields[field.name] ?? "";
    for (const { text } of [tournament, players]) {
      if (text.value) text.closest("details")?.setAttribute("open", "");
    }
    chosen = radios.find((radio) => radio.value === session.fields.system)?.value ?? "";
    if (chosen) showSystem(chosen);
    for (const [key, typed] of Object.entries(session.edits)) edits.set(key, typed);
    tournament.set(session.files[0]);
    players.set(session.files[1]);
    reveal = false;
  }
  const save = () =>
    saveSession({
      fields: { system: chosen, ...Object.fromEntries(fields.map((f) => [f.name, f.value])) },
      edits: Object.fromEntries(edits),
      files: [tournament.files, players.files],
    });
  window.addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

listenToFields();
listenToTable();
listenToFiles();
setState("empty");
keepSession();
