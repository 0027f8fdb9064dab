/** Python for a page's script: shows how the start that pages/launch.js began goes on. */

import { find, findAll } from "./dom.js";

/**
 * A failure is shown in `element`, and rejects `ready` or the call.
 * @param {HTMLElement} element from `site.runtime.status`
 * @param {() => void} [askAgain] repeats the page's last call, once "Try again" has worked
 */
export function startPython(element, askAgain) {
  /** @type {ReturnType<typeof import("./python/calls.js").launch>} */
  const { ready, call, restart, watch } = Reflect.get(self, "launchedPython");
  const bar = find(element, "progress", HTMLProgressElement);
  const lines = findAll(element, "[role=status], [role=alert]", HTMLElement);
  let shown = "";

  watch(({ state, text, share }) => {
    // Each step of the bar costs a frame, and that takes a core from the unpacking.
    const step = 15 * Math.floor(6 * (share ?? 0));
    if (bar.value !== step) bar.value = step;
    if (shown === text) return;
    shown = text;
    element.dataset.state = state;
    if (state === "failed") element.dataset.reason = text;
    for (const line of lines) line.textContent = line.dataset[text] ?? "";
  });

  function retry() {
    if (element.dataset.state === "failed") restart().then(askAgain, () => {});
  }

  find(element, "button", HTMLButtonElement).addEventListener("click", () => {
    element.focus(); // the button is about to go
    retry();
  });
  addEventListener("online", retry);
  return { ready, call };
}
