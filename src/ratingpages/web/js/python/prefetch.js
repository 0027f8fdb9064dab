/** Starts Python's download when the mouse rests on a link to a calculator. */

import { siteRoot } from "../dom.js";

/** Longer than a pointer takes to cross a link on its way elsewhere, in milliseconds. */
const REST = 120;

/** @param {HTMLMetaElement} plan from site/runtime/element.py */
function watch(plan) {
  const pages = (plan.dataset.pages ?? "").split(" ").map((page) => siteRoot + page);
  const done = new AbortController();
  /** @type {HTMLAnchorElement | null} */
  let pointedAt = null;
  let timer = 0;

  function prefetch() {
    if (!pointedAt?.matches(":hover")) return;
    done.abort();
    for (const path of plan.content.split(" ")) {
      const hint = { rel: "prefetch", href: siteRoot + path };
      document.head.append(Object.assign(document.createElement("link"), hint));
    }
  }

  // Not pointerover, which also fires when a page loads or scrolls under a resting pointer.
  /** @param {PointerEvent} event */
  function moved({ target, pointerType }) {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link === pointedAt || pointerType === "touch") return;
    pointedAt = link;
    clearTimeout(timer);
    if (link && pages.includes(link.origin + link.pathname)) timer = setTimeout(prefetch, REST);
  }
  addEventListener("pointermove", moved, { signal: done.signal });
}

const plan = document.querySelector('meta[name="python-prefetch"]');
const savesData = Reflect.get(navigator, "connection")?.saveData;
const pointless = location.protocol === "file:" || document.querySelector("[data-python]");
if (plan instanceof HTMLMetaElement && !savesData && !pointless) watch(plan);
