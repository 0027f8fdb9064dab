/** The DWZ calculator's panel for picking players by name. Python reads and searches the list. */

import { find } from "../dom.js";
import { forgetLists, loadLists, saveLists } from "../member-store.js";
import { attachSuggestions } from "../suggest.js";

/**
 * @typedef {import("../member-store.js").StoredList} StoredList
 * @typedef {{ label: string, detail: string, opponent: string, fields: Record<string, string> }} Match
 */

/** The number of the site owner's list. */
const CLUB = 0;

/**
 * @param {HTMLDetailsElement} panel
 * @param {import("./form.js").Form} form
 * @param {ReturnType<typeof import("../python.js").startPython>} python
 * @param {() => void} forgetNames removes picked names from the form and the saved calculations
 */
export async function attachMembers(panel, form, python, forgetNames) {
  const texts = /** @type {Record<string, string>} */ (panel.dataset);
  const state = find(panel, ".state", HTMLElement);
  const error = find(panel, ".error", HTMLElement);
  const forget = find(panel, '[data-action="forget"]', HTMLElement);
  const file = find(panel, 'input[type="file"]', HTMLInputElement);
  const paste = find(panel, "textarea", HTMLTextAreaElement);
  /** @type {Map<number, StoredList>} The visitor's lists, by the numbers that Python has for them. */
  const own = new Map();
  let lastNumber = 0;
  /** @type {Map<number, string>} How many players each list has, once it is read. */
  const summaries = new Map();
  /**
   * The DSB's whole list takes seconds to read, so remembered lists wait until they are wanted.
   * @type {Promise<unknown>}
   */
  let reading = Promise.resolve();

  function showSources() {
    find(panel, ".finders", HTMLElement).hidden = !own.size && !texts.club;
    forget.hidden = !own.size;
    const names = [...own].map(([number, list]) => summaries.get(number) ?? list.name);
    if (texts.club) names.unshift(summaries.get(CLUB) ?? texts.clubName);
    state.textContent = names.join(" · ");
  }

  /**
   * @param {number} number
   * @param {StoredList} [list] none for the club's
   * @returns {Promise<number[] | null>} the lists of which this is a newer copy; null on failure
   */
  async function read(number, list) {
    state.textContent = texts.reading;
    try {
      const reply = list
        ? await python.call("members", { number, name: list.name }, { bytes: list.bytes })
        : await python.call("members", { number, name: texts.clubName, text: await clubList() });
      if (!reply.error) {
        summaries.set(number, reply.summary);
        return reply.replaces;
      }
      error.textContent = reply.error;
    } catch {
      error.textContent = texts.failed;
    }
    return null;
  }

  /** A list that failed is tried again at the next call. */
  function readAll() {
    reading = reading.then(async () => {
      error.textContent = "";
      if (texts.club && !summaries.has(CLUB)) await read(CLUB);
      for (const [number, list] of own) if (!summaries.has(number)) await read(number, list);
      showSources();
    });
    return reading;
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
    await readAll();
    const number = ++lastNumber;
    const replaced = await read(number, list);
    if (replaced) {
      for (const old of replaced) own.delete(old);
      own.set(number, list);
      if (!(await saveLists([...own.values()]))) error.textContent = texts.unsaved;
    }
    showSources();
    return Boolean(replaced);
  }

  /** @param {string} text @returns {Promise<Match[]>} */
  async function lookup(text) {
    await readAll();
    const reply = await python.call("members", { find: text }).catch(() => ({ matches: [] }));
    return reply.matches;
  }

  const me = find(panel, "#find-me", HTMLInputElement);
  const opponent = find(panel, "#find-opponent", HTMLInputElement);
  /** @param {Match} match */
  function pickMe(match) {
    form.dropExample();
    // A club's page has no years of birth. An age that was typed stays, but not another player's.
    const age = find(form.element, '[name="age"]', HTMLInputElement);
    const typedAge = age.value === form.me?.fields.age ? "" : age.value;
    form.fill({ ...match.fields, age: match.fields.age || typedAge });
    form.setMe({ name: match.label, fields: match.fields });
    form.element.dispatchEvent(new Event("input"));
    if (!age.value) age.focus();
  }
  /** @param {Match} match */
  function pickOpponent(match) {
    opponent.value = "";
    form.games?.add(match.opponent, match.label);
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
    own.clear();
    summaries.clear();
    error.textContent = "";
    forgetNames();
    python.call("members", { forget: true }).catch(() => {});
    await forgetLists();
    showSources();
    file.focus();
  });

  for (const list of await loadLists()) own.set(++lastNumber, list);
  if (own.size) panel.open = true;
  showSources();
}
