/** The DWZ calculator's panel for picking players by name. Python reads and searches the list. */

import { find } from "../dom.js";
import { forgetLists, loadLists, saveLists } from "../member-store.js";
import { attachSuggestions } from "../suggest.js";

/**
 * @typedef {import("../member-store.js").StoredList} StoredList
 * @typedef {{ label: string, detail: string, opponent: string, fields: Record<string, string>, has_namesake: boolean }} Match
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
    forget.hidden = !own.size && !texts.club;
    const names = [...own].map(([number, list]) => summaries.get(number) ?? list.name);
    if (texts.club) names.unshift(summaries.get(CLUB) ?? texts.clubName);
    state.textContent = names.join(" · ");
  }

  /**
   * @param {number} number
   * @param {StoredList} [list] none for the club's
   * @returns {Promise<boolean>} whether it was read. It replaces its older copies.
   */
  async function read(number, list) {
    state.textContent = texts.reading;
    try {
      const reply = list
        ? await python.call("members", { number, name: list.name }, { bytes: list.bytes })
        : await python.call("members", { number, name: texts.clubName, text: await clubList() });
      if (!reply.error) {
        summaries.set(number, reply.summary);
        for (const old of reply.replaces) own.delete(old);
        return true;
      }
      error.textContent = reply.error;
    } catch {
      error.textContent = texts.failed;
    }
    return false;
  }

  /** Takes up the stored lists, among them any that another tab has added. */
  async function takeStored() {
    /** @param {StoredList} list */
    const keyOf = (list) => `${list.bytes.length} ${list.name}`;
    const stored = await loadLists();
    const known = [...own.values()].map(keyOf);
    for (const list of stored) if (!known.includes(keyOf(list))) own.set(++lastNumber, list);
  }

  function dropLists() {
    own.clear();
    summaries.clear();
    error.textContent = "";
    opponent.value = "";
    python.call("members", { forget: true }).catch(() => {});
    showSources();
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
    await takeStored();
    await readAll();
    const number = ++lastNumber;
    const isRead = await read(number, list);
    if (isRead) {
      own.set(number, list);
      if (!(await saveLists([...own.values()]))) error.textContent = texts.unsaved;
    }
    showSources();
    return isRead;
  }

  /**
   * @param {string} text
   * @param {import("./game-rows.js").Opponents} taken those on the other side, who are not offered
   */
  async function lookup(text, taken) {
    await readAll();
    const reply = await python.call("members", { find: text }).catch(() => ({ matches: [] }));
    // Two lists may give one player different ratings, so only a namesake goes by the rating.
    /** @param {Match} match */
    const isTaken = (match) =>
      taken.some(
        ([rating, name]) =>
          name === match.label && (!match.has_namesake || rating === match.opponent),
      );
    return /** @type {Match[]} */ (reply.matches).filter((match) => !isTaken(match));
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
  /** @returns {import("./game-rows.js").Opponents} */
  function myself() {
    if (!form.me) return [];
    const { rating, fide_rating } = form.me.fields;
    return [[rating || fide_rating || "-", form.me.name]];
  }
  attachSuggestions(me, (text) => lookup(text, form.games?.names() ?? []), pickMe, texts.none);
  attachSuggestions(opponent, (text) => lookup(text, myself()), pickOpponent, texts.none);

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
    forgetNames();
    await forgetLists();
    dropLists();
    file.focus();
  });
  panel.addEventListener("forgotten", dropLists);

  await takeStored();
  if (own.size) panel.open = true;
  showSources();
}
