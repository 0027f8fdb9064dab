/** Narrows a player's games down to one opponent, whom the address names: #opponent=1fbc2382dce3. */

import { find, findAll } from "./dom.js";

/**
 * The last part of the address of the row's player. A hidden one has none, and cannot be chosen.
 * @param {HTMLTableRowElement} row
 */
function opponentIn(row) {
  return row.querySelector("td a")?.getAttribute("href")?.split("/")[1] ?? "";
}

/**
 * @param {HTMLTableElement} games
 * @param {string} opponent Empty for all.
 */
function filter(games, opponent) {
  games.toggleAttribute("data-versus", opponent !== "");
  for (const body of games.tBodies) {
    const [, ...rows] = body.rows;
    for (const row of rows) row.hidden = opponent !== "" && opponentIn(row) !== opponent;
    body.hidden = opponent !== "" && rows.every((row) => row.hidden);
  }
}

/**
 * @param {HTMLElement} box
 * @param {HTMLTableElement} games
 */
export function offerOpponents(box, games) {
  const select = find(box, "select", HTMLSelectElement);
  const status = find(box, "[role=status]", HTMLElement);
  const [head, ...rows] = find(document, ".opponents table", HTMLTableElement).rows;
  const records = new Map(rows.filter(opponentIn).map((row) => [opponentIn(row), row]));
  // In a long career, an opponent who was met once has no record, but only that game.
  const played = findAll(games, "tr", HTMLTableRowElement).filter(
    (row) => row.querySelector("td.w, td.d, td.l") && opponentIn(row),
  );
  const names = new Map(played.map((row) => [opponentIn(row), row.querySelector("a")?.text ?? ""]));

  /** An opponent whom the page does not have leaves "All" chosen. @param {string} opponent */
  function show(opponent) {
    const record = records.get(opponent);
    select.value = names.has(opponent) ? opponent : "";
    filter(games, select.value);
    const figures = [...(record?.cells ?? [])].map(
      (cell, at) => `${head.cells[at].textContent}\u00a0${cell.textContent || 0}`,
    );
    status.textContent = figures.slice(1).join(" · ");
    for (const hint of findAll(box, ".hint", HTMLElement)) hint.hidden = !select.value;
  }

  function restore() {
    const opponent = new URLSearchParams(location.hash.slice(1)).get("opponent") ?? "";
    show(opponent);
    if (opponent) find(document, "#games", HTMLElement).scrollIntoView();
  }

  const options = [...names].map(([opponent, name]) => new Option(name, opponent));
  for (const [opponent, { cells }] of records) {
    const link = Object.assign(document.createElement("a"), { href: `#opponent=${opponent}` });
    link.append(...cells[1].childNodes);
    cells[1].append(link);
  }
  const { compare } = new Intl.Collator(document.documentElement.lang);
  select.append(...options.sort((a, b) => compare(a.text, b.text)));
  select.addEventListener("input", () => {
    show(select.value);
    const address = new URL(location.href);
    address.hash = select.value && `opponent=${select.value}`;
    history.replaceState(null, "", address);
  });
  addEventListener("hashchange", restore);
  restore();
}
