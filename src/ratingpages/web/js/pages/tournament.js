/** The tournament page: gathers the input, asks Python, and shows the answer to the latest. */

import { find, findAll, stamp } from "../dom.js";
import { Corrections } from "../file-pages/corrections.js";
import { dropRequests, queueRequest } from "../file-pages/requests.js";
import { acceptDrops, pack, Sources } from "../file-pages/sources.js";
import { loadLists } from "../member-store.js";
import { startPython } from "../python.js";
import { Entries } from "../tournament/entries.js";
import { loadSession, saveSession } from "../tournament/session.js";
import { PlayerTable } from "../tournament/table.js";
import { View } from "../tournament/view.js";

const TYPING_PAUSE = 250;

const root = find(document, ".tournament", HTMLElement);
/** @param {string} name */
const action = (name) => find(root, `[data-action="${name}"]`, HTMLButtonElement);
/** @param {string} name */
const textarea = (name) => find(root, `[name="${name}"]`, HTMLTextAreaElement);

const form = find(root, "form", HTMLFormElement);
const options = [
  ...findAll(form, 'input[type="text"]', HTMLInputElement),
  ...findAll(form, "select", HTMLSelectElement),
];
const python = startPython(find(root, ".python", HTMLElement), changed);
const corrections = new Corrections(root, changed);
const entries = new Entries(options, corrections);
const table = new PlayerTable(root, entries.edits);
const view = new View(root, table);
const tournament = new Sources(root, "file", textarea("text"), tournamentChanged);
const players = new Sources(root, "players", textarea("players_text"), playersChanged);

/** Empty until the visitor picks a system. Till then the file suggests one. */
let chosen = "";
let timer = 0;
/** @type {Sources | null} Where a file was just opened, until its outcome has been shown. */
let opening = null;

/** @param {string} want @param {() => boolean} isLatest */
function ask(want, isLatest) {
  const own = tournament.all;
  const { files, bytes } = pack([...own, ...players.all]);
  const { fields, edits } = entries.typed;
  const payload = {
    want,
    files,
    result_files: own.length,
    settings: { system: chosen, ...fields },
    edits,
    corrections: corrections.made,
    earlier: entries.earlier?.event ? entries.earlier : null,
    opened: table.opened,
    systems: view.radios.map((radio) => radio.value),
    sections: root.dataset.sections?.split(" "),
    root: root.dataset.root,
  };
  /** @param {number} share */
  const onProgress = (share) => {
    if (isLatest()) view.bar.value = share;
  };
  return python.call("tournament", payload, { bytes, onProgress });
}

/** @param {string} want @param {(answer: any, isLatest: () => boolean) => unknown} use */
function request(want, use) {
  queueRequest((isLatest) => ask(want, isLatest), use, showFailure);
}

function showFailure() {
  view.showNothing();
  view.setState("blocked", root.dataset.unread);
}

/** @param {any} answer @param {() => boolean} isLatest */
async function receive(answer, isLatest) {
  if (answer.players_files) {
    players.add(tournament.takeOut(answer.players_files));
    opening = tournament;
  } else if (answer.superseded) {
    tournament.drop(answer.superseded);
  } else if (answer.same_event) {
    entries.bringBack(answer.same_event);
    changed();
  } else {
    if (answer.rows) await table.show(answer);
    if (!isLatest()) return;
    entries.belongTo(answer.event);
    view.showAnswer(answer);
    reveal();
  }
}

function reveal() {
  if (opening === tournament || (opening && view.faults.length > 0)) view.reveal();
  opening = null;
}

function evaluate() {
  const refusals = [...tournament.refusals, ...players.refusals];
  if (refusals.length > 0 || tournament.all.length === 0) {
    if (tournament.refusals.length > 0) entries.belongTo(null);
    view.showNothing(refusals);
    view.setState(refusals.length > 0 ? "blocked" : "empty", refusals[0]?.text);
    reveal();
  } else if ([...tournament.files, ...players.files].every((source) => source.bytes)) {
    request("table", receive);
  }
}

/** The figures go at once. The new ones are asked for when the typing pauses. */
function changed() {
  dropRequests();
  action("reset").hidden = !entries.hasEdits;
  action("redo").hidden = !entries.undone;
  view.part("earlier").hidden = !entries.earlier;
  if (tournament.files.length > 0 || tournament.text.value) {
    view.setState("working", root.dataset.working);
  }
  clearTimeout(timer);
  timer = window.setTimeout(evaluate, view.typing ? TYPING_PAUSE : 0);
}

/** @param {boolean} replaced */
function tournamentChanged(replaced) {
  if (replaced) {
    entries.putAside();
    table.finder.value = "";
  }
  view.showNothing();
  opening = view.typing === tournament.text && tournament.files.length === 0 ? null : tournament;
  changed();
}

/** @param {boolean} replaced */
function playersChanged(replaced) {
  if (replaced) delete corrections.made.picks; // They are numbers of the old files' rows.
  if (view.typing !== players.text) opening ??= players;
  changed();
}

/** @param {HTMLButtonElement} button */
function download(button) {
  request(button.dataset.download ?? "", ({ csv }) => {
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
  for (const radio of view.radios) {
    // A click, because picking the suggested system changes nothing but is still a choice.
    radio.addEventListener("click", () => {
      chosen = radio.value;
      view.showSystem(chosen);
      changed();
    });
  }
  /** @param {Event} event */
  const typed = ({ target }) => {
    if (target instanceof HTMLTextAreaElement) view.typing = target;
    const edited = target instanceof HTMLInputElement && target.dataset.edit;
    if (edited) table.edit(target);
    else if (!options.some((option) => option === target)) return;
    view.typing = target instanceof HTMLInputElement ? target : null;
    changed();
  };
  root.addEventListener("input", typed, { capture: true });
}

function listenToResult() {
  view.part("table").addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.matches("tbody th button"))) return;
    if (table.toggle(table.playerAt(target))) {
      request("players", ({ opened }) => table.showGames(opened ?? []));
    }
    view.repeatErrors();
  });
  for (const button of findAll(root, "[data-download]", HTMLButtonElement)) {
    button.addEventListener("click", () => download(button));
  }
  action("print").addEventListener("click", () => window.print());
  const changes = {
    reset: () => entries.undoEdits(),
    redo: () => entries.redoEdits(),
    "bring-back": () => entries.bringBack(),
  };
  for (const [name, change] of Object.entries(changes)) {
    action(name).addEventListener("click", () => {
      change();
      table.arrange();
      table.finder.focus();
      changed();
    });
  }
}

function listenToFiles() {
  action("example").addEventListener("click", () => {
    const bytes = new TextEncoder().encode(stamp(root, "example").textContent ?? "");
    tournament.add([{ name: "example.csv", bytes, pasted: true }]);
  });
  acceptDrops(root, (target) =>
    target instanceof Node && view.part("players-drop").contains(target) ? players : tournament,
  );
  loadLists().then((lists) => {
    action("remembered").hidden = lists.length === 0;
    action("remembered").addEventListener("click", () => players.add(lists));
  });
}

function keepSession() {
  const boxes = [tournament.text, players.text];
  const session = loadSession(root.dataset.notKept ?? "");
  if (session) {
    for (const box of boxes) {
      box.value = session.fields[box.name] ?? "";
      if (box.value) box.closest("details")?.setAttribute("open", "");
    }
    chosen = view.radios.find((radio) => radio.value === session.fields.system)?.value ?? "";
    if (chosen) view.showSystem(chosen);
    entries.restore(session);
    entries.event = session.event;
    entries.earlier = session.earlier;
    tournament.markup = session.markup;
    tournament.set(session.files[0]);
    players.set(session.files[1]);
    opening = players; // Only a file that has to be opened again moves the page.
  }
  const save = () => {
    const { typed, event, earlier } = entries;
    const texts = Object.fromEntries(boxes.map((box) => [box.name, box.value]));
    const fields = { system: chosen, ...typed.fields, ...texts };
    const files = [tournament.files, players.files];
    saveSession({ ...typed, fields, event, earlier, markup: tournament.markup, files });
  };
  window.addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

listenToFields();
listenToResult();
listenToFiles();
view.setState("empty");
keepSession();
