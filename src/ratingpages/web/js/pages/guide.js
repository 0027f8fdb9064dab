/** The keeper's guide: a button that copies the workflow. */

import { find } from "../dom.js";

const box = find(document, ".workflow", HTMLElement);
const button = find(box, "button", HTMLButtonElement);
const status = find(box, "[role=status]", HTMLElement);
const code = find(box, "code", HTMLElement);

button.hidden = false;
button.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    status.textContent = status.dataset.copied ?? "";
  } catch {
    find(box, "details", HTMLDetailsElement).open = true;
    getSelection()?.selectAllChildren(code);
    status.textContent = status.dataset.selected ?? "";
  }
});
