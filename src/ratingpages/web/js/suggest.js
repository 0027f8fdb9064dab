/** Turns a text box into a combobox. Its styles are in suggest.css. */

let boxes = 0;

/**
 * @template {{ label: string, detail?: string }} T
 * @param {HTMLInputElement} input
 * @param {(text: string) => T[] | Promise<T[]>} lookup
 * @param {(item: T) => void} onPick
 * @param {string} nothingFound
 */
export function attachSuggestions(input, lookup, onPick, nothingFound) {
  const list = document.createElement("div");
  list.id = `suggestions-${++boxes}`;
  list.className = "suggestions";
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", input.labels?.[0]?.textContent ?? "");
  input.after(list);
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  /** @type {T[]} */
  let items = [];
  let active = 0;
  let asked = 0;

  /** @param {boolean} open */
  function setOpen(open) {
    list.hidden = !open;
    input.setAttribute("aria-expanded", String(open));
    if (open) return;
    asked++;
    input.removeAttribute("aria-activedescendant");
  }

  /** @param {number} position */
  function activate(position) {
    active = (position + items.length) % items.length;
    for (const [at, option] of [...list.children].entries()) {
      option.setAttribute("aria-selected", String(at === active));
    }
    input.setAttribute("aria-activedescendant", list.children[active].id);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  /** @param {T} item */
  function pick(item) {
    setOpen(false);
    onPick(item);
  }

  /** @param {{ label: string, detail?: string }} item @param {number} at */
  function optionFor(item, at) {
    const option = document.createElement("div");
    const detail = document.createElement("small");
    option.id = `${list.id}-${at}`;
    option.setAttribute("role", "option");
    detail.textContent = item.detail ?? "";
    option.append(item.label, detail);
    if (items.length) option.addEventListener("click", () => pick(items[at]));
    else option.setAttribute("aria-disabled", "true");
    return option;
  }

  input.addEventListener("input", async (event) => {
    event.stopPropagation(); // a search is no input to the calculation
    if (!input.value.trim()) return setOpen(false);
    const mine = ++asked;
    list.ariaBusy = "true";
    const found = await lookup(input.value);
    if (mine !== asked) return;
    items = found;
    list.ariaBusy = null;
    list.replaceChildren(...(items.length ? items : [{ label: nothingFound }]).map(optionFor));
    setOpen(true);
    if (items.length) activate(0);
  });
  input.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    if (event.key === "Escape") setOpen(false);
    else if (!items.length) return;
    else if (event.key === "ArrowDown") activate(active + 1);
    else if (event.key === "ArrowUp") activate(active - 1);
    else if (event.key !== "Enter") return;
    else if (!list.ariaBusy) pick(items[active]);
    event.preventDefault();
  });
  input.addEventListener("blur", () => setOpen(false));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  setOpen(false);
}
