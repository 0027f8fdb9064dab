/** Finds the row of a reference table by the keys that the build wrote, and echoes it. */

import { find, findAll } from "../dom.js";

/** What may be typed, by the input's name. */
const KEYS = new Map([
  ["gap", /^(?<sign>[-+]?)(?<digits>\d+)$/],
  ["percent", /^(?<digits>\d+)%?$/],
]);

/** @param {HTMLFormElement} form */
function attach(form) {
  const section = /** @type {HTMLElement} */ (form.parentElement);
  const input = find(form, "input", HTMLInputElement);
  const echo = find(form, ".figures", HTMLElement);
  const error = find(form, ".error", HTMLElement);
  const rows = findAll(section, "tbody tr", HTMLTableRowElement);
  const pattern = /** @type {RegExp} */ (KEYS.get(input.name));
  /** @type {HTMLTableRowElement | undefined} */
  let row;

  function update() {
    const typed = input.value.normalize("NFKC").replace(/[−–—]/g, "-").trim();
    const match = pattern.exec(typed)?.groups;
    const key = Number(match?.digits);
    row?.classList.remove("marked");
    row = rows.find(
      ({ dataset }) => key >= Number(dataset.least) && key <= Number(dataset.most ?? Infinity),
    );
    row?.classList.add("marked");
    // The row in the address is marked too, but only until the finder has one of its own.
    section.classList.toggle("finding", typed !== "");

    const notes = findAll(form, "[data-when]", HTMLElement);
    for (const note of notes) {
      const { when, above } = note.dataset;
      const inexact = row?.dataset.exact !== undefined && key !== Number(row.dataset.exact);
      note.hidden = !(when === "nearest" ? inexact : key > Number(above));
    }

    echo.hidden = !row;
    const ownColumn = match?.sign === "-" ? 2 : 1;
    // A value that a note qualifies is not the reader's answer, so it is not stressed.
    const plain = notes.every((note) => note.hidden);
    findAll(echo, "dd", HTMLElement).forEach((value, at) => {
      value.textContent = row?.cells[at].textContent ?? "";
      value.classList.toggle("own", plain && at === ownColumn);
    });

    const wrong = !row && plain && !/^[-+]?$/.test(typed);
    error.textContent = wrong ? (error.dataset.text ?? "") : "";
    input.setAttribute("aria-invalid", String(wrong));
  }

  input.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) update();
  });
  input.addEventListener("compositionend", update);
  // Not while typing: on a phone the field would scroll away under the reader's finger.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const link = row?.querySelector("a");
    link?.click();
    link?.focus({ preventScroll: true });
    // A frame that is as tall as its content has nothing to scroll, so the page around it must.
    row?.scrollIntoView({ block: "center" });
  });
  // A tap on another row, or a find in another table, makes that one the marked row.
  document.addEventListener("click", ({ target }) => {
    const tapped = target instanceof Element ? target.closest("tbody a")?.closest("tr") : null;
    if (!tapped || tapped === row) return;
    input.value = "";
    update();
  });
  update();
}

findAll(document, ".finder", HTMLFormElement).forEach(attach);
