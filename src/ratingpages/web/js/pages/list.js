/**
 * A rating list's page. What the reader chose is in the fragment, as in
 * #q=chen&category=U12&club=North&sort=-games. A frame also takes `top` and `theme`.
 */

import { find, findAll } from "../dom.js";
import { nameWords } from "../finding.js";
import { completeForPrinting } from "../further-rows.js";
import { Ranking } from "../ranking.js";
import { foldLetters } from "../words.js";

/**
 * Picks the option in any letter case. An unknown value becomes an option that nobody matches,
 * so that the frame of a renamed club does not show the whole list in its place.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function choose(select, value) {
  const simple = (/** @type {string} */ text) => foldLetters(text).replace(/\s+/g, " ").trim();
  const options = [...select.options];
  const option =
    options.find((known) => known.value === value) ??
    options.find((known) => simple(known.value) === simple(value)) ??
    select.appendChild(new Option(value, value));
  option.selected = true;
  if (option.value) select.parentElement?.removeAttribute("hidden");
}

/**
 * Fills the choice with the clubs that the rows name, and keeps what is chosen.
 * @param {HTMLSelectElement} select
 * @param {HTMLElement} list
 */
function offerClubs(select, list) {
  const links = findAll(list, "td.club a", HTMLElement);
  const order = new Map(
    links.map((link) => [link.textContent ?? "", Number(link.parentElement?.dataset.key)]),
  );
  const { value } = select;
  select.length = 1;
  for (const [name] of [...order].sort((a, b) => a[1] - b[1])) select.add(new Option(name, name));
  select.removeAttribute("data-later");
  choose(select, value);
}

/** @param {HTMLInputElement} input */
function start(input) {
  const list = find(document, ".rating-list", HTMLElement);
  const status = find(list, "[role=status]", HTMLElement);
  const category = find(list, "#choose-category", HTMLSelectElement);
  const club = find(list, "#choose-club", HTMLSelectElement);
  const tables = findAll(list, "table", HTMLTableElement).map((table) => new Ranking(table));
  const unlisted = list.querySelector("details");
  const startsOpen = unlisted?.open ?? false;
  const sexes = new Map(Object.entries(JSON.parse(input.dataset.sexes ?? "{}")));
  const isFrame = list.closest(".bare") !== null;
  let sort = "";
  let top = 0;
  /** A frame whose address names a top, a category or a club shows those players and no more. */
  let isExcerpt = false;
  /** @type {string[]} The tables for which "Show all" was pressed. */
  let whole = [];
  let wantsClubs = false;
  if (club.hasAttribute("data-later")) {
    const { loading } = find(list, ".news", HTMLElement).dataset;
    club.add(Object.assign(new Option(loading), { disabled: true }));
  }

  /** @param {Ranking} table */
  const isLeftOut = (table) => (top ? table.part.id !== "main" : isExcerpt && !table.isRanked);
  const isFiltered = () => Boolean(nameWords(input.value).length || category.value || club.value);

  /** The tables whose further rows could change what is to be shown. */
  function lacking() {
    const needsClubs = club.hasAttribute("data-later") && (wantsClubs || club.value !== "");
    return tables.filter((table) => {
      if (table.further.isComplete) return false;
      if (needsClubs) return true;
      if (isLeftOut(table)) return false;
      if (top) return table.fitting < top;
      return isFiltered() || sort !== "" || whole.includes(table.part.id);
    });
  }

  /**
   * A word for a sex must not match inside names, or "men" would find Carmen.
   * @param {HTMLElement} row
   * @param {string} word
   */
  function fits(row, word) {
    const key = row.getAttribute("data-find") ?? "";
    if (!sexes.has(word)) return key.includes(word);
    return row.getAttribute("data-sex") === sexes.get(word) || key.split(" ").includes(word);
  }

  /** @param {number} count @param {boolean} isSearch */
  function describe(count, isSearch) {
    const say = (/** @type {string} */ name, value = "") =>
      (status.dataset[name] ?? "").replace("#", () => value);
    const groups = [category, club].filter((select) => select.value);
    const [ranked, ...others] = groups.map((select) => select.selectedOptions[0].text);
    if (!ranked && !isSearch && !top) return "";
    if (count === 0)
      return isSearch ? say("none") : [ranked, ...others, say("empty")].filter(Boolean).join(" · ");
    const size = top ? say("top", `${top}`) : isExcerpt ? "" : say("found", `${count}`);
    return [size, ...others, ranked && say("ranks", ranked)].filter(Boolean).join(" · ");
  }

  /** @returns {boolean} Whether the players who are not on the list should be seen. */
  function show() {
    if (club.hasAttribute("data-later") && tables.every((table) => table.further.isComplete))
      offerClubs(club, list);
    const words = nameWords(input.value);
    const choice = { words, fits, category: category.value, club: club.value, sort, top };
    let [count, listed] = [0, 0];
    for (const table of tables) {
      const found = table.show({ ...choice, whole: whole.includes(table.part.id) });
      if (table.part === unlisted) {
        const { isComplete, size } = table.further;
        const number = isComplete ? found : isFiltered() ? "…" : size;
        find(unlisted, "summary span", HTMLElement).textContent = `(${number})`;
      }
      if (isLeftOut(table)) table.part.hidden = true;
      else count += found;
      if (table.isRanked) listed += found;
    }
    // A count of some of the rows would pass for one of all.
    const waiting = lacking().map((table) => table.further);
    const failed = waiting.find((further) => further.hasFailed);
    const news = (failed ?? waiting[0])?.news.textContent;
    status.textContent = news ?? describe(count, words.length > 0);
    status.classList.toggle("error", failed !== undefined);
    list.classList.toggle("partial", waiting.length > 0 && (isFiltered() || sort !== ""));
    return words.length > 0 || (listed === 0 && waiting.length === 0);
  }

  /** A search, or a choice with nobody listed, unfolds the players who are not on the list. */
  function showNewChoice() {
    const needsUnlisted = show();
    if (unlisted) unlisted.open = needsUnlisted || startsOpen;
  }

  /** Fetches what the choice needs, or tries again. It follows a `show`, which counts the rows. */
  async function complete() {
    const loads = lacking().map((table) => table.further.load());
    if (loads.length === 0) return;
    show();
    await Promise.all(loads);
    if (show() && unlisted) unlisted.open = true;
  }

  /** What is unfolded belongs to this visit, so it is kept beside the address and not in it. */
  function remember(address = location.href, leftAt = 0) {
    try {
      history.replaceState({ whole, open: unlisted?.open, leftAt }, "", address);
    } catch {
      // Safari allows only so many changes in a row. The next one catches up.
    }
  }

  function writeAddress() {
    const values = { q: input.value, category: category.value, club: club.value, sort };
    const { theme = "" } = document.documentElement.dataset;
    const pairs = Object.entries({ ...values, top: top ? `${top}` : "", theme });
    const address = new URL(location.href);
    address.hash = `${new URLSearchParams(pairs.filter(([, value]) => value))}`;
    remember(address.href);
  }

  async function restore() {
    const given = new URLSearchParams(location.hash.slice(1));
    const { state } = history;
    input.value = given.get("q") ?? "";
    choose(category, given.get("category") ?? "");
    choose(club, given.get("club") ?? "");
    sort = given.get("sort") ?? "";
    top = isFrame ? Math.max(0, Number.parseInt(given.get("top") ?? "", 10) || 0) : 0;
    whole = state?.whole ?? [];
    isExcerpt = isFrame && Boolean(top || category.value || club.value);
    list.classList.toggle("excerpt", isExcerpt);
    list.classList.toggle("top", top > 0);
    showNewChoice();
    if (unlisted && state?.open) unlisted.open = true;
    if (lacking().length === 0) return;
    await complete();
    // The browser could not go back to a row that had yet to come.
    if (state?.leftAt) scrollTo(0, state.leftAt);
  }

  function chosen() {
    whole = [];
    showNewChoice();
    writeAddress();
    complete();
  }

  for (const control of [input, category, club]) control.addEventListener("input", chosen);
  for (const table of tables) {
    table.table.addEventListener("sorted", () => {
      sort = table.noteSorted();
      show();
      writeAddress();
      complete();
    });
    table.more.addEventListener("click", async () => {
      const shown = table.matches.filter((row) => !row.className).length;
      whole.push(table.part.id);
      show();
      remember();
      await complete();
      table.matches[shown]?.querySelector("a")?.focus();
    });
  }
  club.addEventListener("focus", () => {
    wantsClubs = true;
    complete();
  });
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) remember(location.href, scrollY);
  });
  unlisted?.addEventListener("toggle", () => remember());
  addEventListener("hashchange", restore);
  // Whatever was typed before this script arrived is kept.
  if (input.value && !location.hash) chosen();
  else restore();
  completeForPrinting(
    tables.map((table) => table.further),
    show,
  );
}

const input = document.querySelector("#find-player");
if (input instanceof HTMLInputElement) start(input);
