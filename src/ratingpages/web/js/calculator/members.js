/** The DWZ calculator's panel for picking players by name. Python reads and searches the list. */

import { find } from "../dom.js";
import { forgetMembers, loadMembers, saveMembers } from "../member-store.js";
import { attachSuggestions } from "../suggest.js";
import { GameRows } from "./game-rows.js";

/**
 * @typedef {import("../member-store.js").StoredList} StoredList
 * @typedef {{ label: string, detail: string, opponent: string, fields: Record<string, string> }} Match
 */

/**
 * @param {HTMLDetailsElement} panel
 * @param {import("./form.js").Form} form
 * @param {ReturnType<typeof import("../python.js").startPython>} python
 */
export async function attachMembers(panel, form, python) {
  const texts = /** @type {Record<string, string>} */ (panel.dataset);
  const state = find(panel, ".state", HTMLElement);
  const error = find(panel, ".error", HTMLElement);
  const forget = find(panel, '[data-action="forget"]', HTMLElement);
  const file = find(panel, 'input[type="file"]', HTMLInputElement);
  const paste = find(panel, "textarea", HTMLTextAreaElement);
  /** @type {StoredList | null} */
  let own = null;
  /**
   * The DSB's whole list takes seconds to read, so a remembered one waits until it is wanted.
   * @type {Promise<boolean> | null}
   */
  let reading = null;

  function showSource() {
    find(panel, ".finders", HTMLElement).hidden = !own && !texts.club;
    forget.hidden = !own;
    state.textContent = own?.name ?? (texts.club ? texts.clubName : "");
  }

  /** @param {StoredList | null} list null for the club's */
  async function read(list) {
    state.textContent = texts.reading;
    error.textContent = "";
    try {
      const reply = list
        ? await python.call("members", { name: list.name }, { bytes: list.bytes })
        : await python.call("members", { name: texts.clubName, text: await clubList() });
      error.textContent = reply.error ?? "";
      if (!reply.error) state.textContent = reply.summary;
    } catch {
      error.textContent = texts.failed;
    }
    if (error.textContent) showSource();
    return !error.textContent;
  }

  async function clubList() {
    const response = await fetch(texts.club);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  /** @param {string} name @param {Blob} content */
  async function open(name, content) {
    if (content.size > Number(texts.mostBytes)) {
      error.textContent = texts.tooLarge;
      return false;
    }
    const list = { name, bytes: new Uint8Array(await content.arrayBuffer()) };
    if (!(await read(list))) return false;
    const summary = state.textContent;
    own = list;
    reading = Promise.resolve(true);
    if (!(await saveMembers(list))) error.textContent = texts.unsaved;
    showSource();
    state.textContent = summary;
    return true;
  }

  /** @param {string} text @returns {Promise<Match[]>} */
  async function lookup(text) {
    reading ??= read(own);
    if (await reading) return (await python.call("members", { find: text })).matches;
    reading = null;
    return [];
  }

  const me = find(panel, "#find-me", HTMLInputElement);
  const opponent = find(panel, "#find-opponent", HTMLInputElement);
  /** @param {Match} match */
  function pickMe(match) {
    me.value = match.label;
    form.fill(match.fields);
    form.element.dispatchEvent(new Event("input"));
    if (!match.fields.age) find(form.element, '[name="age"]', HTMLElement).focus();
  }
  /** @param {Match} match */
  function pickOpponent(match) {
    const games = form.controls.get("games");
    opponent.value = "";
    if (games instanceof GameRows) games.add(match.opponent, match.label);
  }
  attachSuggestions(me, lookup, pickMe, texts.none);
  attachSuggestions(opponent, lookup, pickOpponent, texts.none);

  panel.addEventListener("input", (event) => event.stopPropagation());
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen) await open(chosen.name, chosen);
    file.value = "";
  });
  paste.addEventListener("input", async () => {
    // With a byte order mark, whoever reads the stored bytes need not guess their encoding.
    const content = new Blob(["\ufeff", paste.value]);
    if (paste.value.trim() && (await open(texts.pasted, content))) paste.value = "";
  });
  forget.addEventListener("click", async () => {
    own = reading = null;
    me.value = error.textContent = "";
    python.call("members", { forget: true }).catch(() => {});
    await forgetMembers();
    showSource();
    file.focus();
  });

  own = await loadMembers();
  if (own) panel.open = true;
  showSource();
}
