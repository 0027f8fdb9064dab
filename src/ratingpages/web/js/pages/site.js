/** What every page does. */

import { findAll } from "../dom.js";
import { liveInFrame, offerSnippet } from "../embedding.js";
import { keepOffline } from "../offline.js";
import "../python/prefetch.js";

for (const box of findAll(document, ".embed", HTMLElement)) offerSnippet(box);
for (const content of findAll(document, ".page.bare", HTMLElement)) liveInFrame(content);
if (!document.querySelector(".page.bare")) document.addEventListener("python-ready", keepOffline);

// The inputs live in the fragment, so it goes along to the same page in another language or frame.
for (const link of findAll(document, ".languages a, a.with-inputs", HTMLAnchorElement)) {
  for (const type of ["click", "pointerdown", "focus"]) {
    link.addEventListener(type, () => {
      link.hash = location.hash;
    });
  }
}

for (const menu of findAll(document, ".languages", HTMLDetailsElement)) {
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}

// A plain jump would put #content in place of the inputs.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  document.getElementById("content")?.focus();
});

// On a phone the menus scroll sideways: show where the reader is. Measuring lays out the page,
// so it waits for the frame, and the next script can start Python first.
requestAnimationFrame(() => {
  const current = ".bar > nav [aria-current], .siblings [aria-current]";
  for (const link of findAll(document, current, HTMLElement)) {
    const menu = /** @type {HTMLElement} */ (link.parentElement);
    menu.scrollLeft = link.offsetLeft - (menu.clientWidth - link.offsetWidth) / 2;
  }
});

// With no server to pick index.html, a link to a folder would show its files.
if (location.protocol === "file:") {
  for (const type of ["click", "pointerdown"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target instanceof Element ? target.closest("a") : null;
      if (link?.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
    });
  }
}

// Browsers refuse a stylesheet that the host sends under a wrong MIME type, but take it as text.
for (const link of findAll(document, "link[rel=stylesheet]", HTMLLinkElement)) {
  if (location.protocol === "file:" || !document.adoptedStyleSheets || isApplied(link)) continue;
  const sheet = new CSSStyleSheet(); // newer than Safari 15
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  fetch(link.href).then(async (response) => sheet.replace(await response.text()));
}

/** @param {HTMLLinkElement} link */
function isApplied(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch {
    return false;
  }
}
