/** The search page. The query stays in the fragment, so it never reaches the host. */

import { find, findAll } from "../dom.js";
import { nameSearch } from "../name-search.js";
import { prepare, search } from "../searching.js";

const input = find(document, "#query", HTMLInputElement);
const status = find(document, "#found", HTMLElement);
const list = find(document, ".hits", HTMLElement);
const names = document.getElementById("names");
const showNames = names ? nameSearch(names, list) : async () => 0;

/** @param {import("../searching.js").Hit} hit */
function item({ address, title, heading, excerpt: [before, match, after] }) {
  const link = document.createElement("a");
  link.href = `../${address}`;
  link.textContent = heading ? `${title} › ${heading}` : title;
  const mark = document.createElement("mark");
  mark.textContent = match;
  const text = document.createElement("p");
  text.append(before, match && mark, after);
  const element = document.createElement("li");
  element.append(link, text);
  return element;
}

document.addEventListener("DOMContentLoaded", () => {
  const sections = prepare(Reflect.get(self, "searchIndex"));

  async function show() {
    const query = input.value.trim();
    const hits = search(sections, query);
    const { found = "", none = "" } = status.dataset;
    list.replaceChildren(...hits.map(item));
    // Until the names are there, it is too early to say that nothing was found.
    status.textContent = hits.length > 0 ? found.replace("#", `${hits.length}`) : "";
    const named = await showNames(query);
    if (named === null) return;
    const count = hits.length + named;
    status.textContent = query && (count > 0 ? found.replace("#", `${count}`) : none);
  }

  function restore() {
    input.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? input.value;
    show();
  }

  function typed() {
    show();
    history.replaceState(null, "", `#${new URLSearchParams({ q: input.value })}`);
  }

  input.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) typed();
  });
  input.addEventListener("compositionend", typed);
  addEventListener("hashchange", restore);
  restore();
});

input.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  findAll(document, ".hits a, .name-hits a", HTMLElement)[0]?.focus();
});
