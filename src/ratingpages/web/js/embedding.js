/** Both ends of embedding: the "Embed" button of a full page, and a bare page in its frame. */

import { find, findAll, siteRoot } from "./dom.js";

/**
 * The page's inputs, and the options that only a frame has.
 * @param {HTMLElement} box
 */
function fragment(box) {
  const options = findAll(box, "select[name]", HTMLSelectElement);
  if (options.length === 0) return location.hash;
  const inputs = new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
  for (const { name, value } of options) {
    if (value) inputs.set(name, value);
    else inputs.delete(name);
  }
  return `${inputs}` && `#${inputs}`;
}

/** @param {HTMLElement} box */
function snippet(box) {
  const { address = "", title = "", site } = box.dataset;
  const root = location.protocol === "file:" && site ? site : siteRoot;
  // A document with no window loads nothing.
  const blank = document.implementation.createHTMLDocument();
  const frame = Object.assign(blank.createElement("iframe"), {
    src: new URL(address + fragment(box), root).href,
    title,
    width: "100%",
    height: "720",
  });
  frame.setAttribute("frameborder", "0");
  frame.setAttribute("allow", "clipboard-write");
  return `${frame.outerHTML}\n<script async src="${new URL("embed.js", root)}"></script>`;
}

/** @param {HTMLElement} box */
export function offerSnippet(box) {
  const opener = find(box, "[aria-expanded]", HTMLElement);
  const panel = find(box, ".card", HTMLElement);
  const code = find(panel, "textarea", HTMLTextAreaElement);
  const status = find(panel, "[role=status]", HTMLElement);
  const preview = find(panel, "a", HTMLAnchorElement);
  let timer = 0;

  function refresh() {
    const current = snippet(box);
    if (code.value === current) return;
    code.value = current;
    preview.hash = fragment(box);
    status.textContent = "";
  }

  opener.addEventListener("click", () => {
    panel.hidden = !panel.hidden;
    opener.setAttribute("aria-expanded", `${!panel.hidden}`);
    clearInterval(timer);
    // The tools write the fragment with replaceState, which fires no event.
    if (!panel.hidden) timer = setInterval(refresh, 200);
    refresh();
  });
  panel.addEventListener("change", refresh);
  code.addEventListener("focus", () => {
    refresh();
    code.select();
  });
  find(panel, "button", HTMLElement).addEventListener("click", async () => {
    refresh();
    try {
      await navigator.clipboard.writeText(code.value);
      status.textContent = status.dataset.copied ?? "";
    } catch {
      code.focus();
      status.textContent = status.dataset.selected ?? "";
    }
  });
}

/** @param {HTMLElement} content of a bare page */
export function liveInFrame(content) {
  function tellHeight() {
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (height) parent.postMessage({ type: "ratingpages:height", height }, "*");
  }
  new ResizeObserver(tellHeight).observe(content);
  addEventListener("message", ({ data }) => {
    if (data?.type === "ratingpages:measure") tellHeight();
  });
  // <base> sends links to a new tab. A jump within the page stays here.
  content.addEventListener("click", ({ target }) => {
    if (target instanceof Element) target.closest('a[href^="#"]')?.setAttribute("target", "_self");
  });
}
