/** The keeper's guide: buttons that copy the workflows. */

import { find, findAll } from "../dom.js";

for (const box of findAll(document, ".workflow", HTMLElement)) {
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
}
