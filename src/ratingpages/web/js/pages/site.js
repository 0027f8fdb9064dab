/** What every page does. */

import { findAll } from "../dom.js";

// The inputs live in the fragment, so it goes along to the other language.
for (const link of findAll(document, ".languages a", HTMLAnchorElement)) {
  for (const type of ["click", "pointerdown", "focus"]) {
    link.addEventListener(type, () => {
      link.hash = location.hash;
    });
  }
}

// A plain jump would put #content in place of the inputs.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  document.getElementById("content")?.focus();
});

// On a phone the menus scroll sideways: show where the reader is.
for (const link of findAll(
  document,
  ".bar > nav [aria-current], .siblings [aria-current]",
  HTMLElement,
)) {
  const menu = /** @type {HTMLElement} */ (link.parentElement);
  menu.scrollLeft = link.offsetLeft - (menu.clientWidth - link.offsetWidth) / 2;
}
