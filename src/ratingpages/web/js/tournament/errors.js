/** Puts each error beside its field. */

import { findAll } from "../dom.js";

/**
 * @typedef {object} Fault
 * @property {string | null} field
 * @property {string} text
 * @property {number | null} [player]
 */

/**
 * @param {HTMLElement} root
 * @param {import("./table.js").PlayerTable} table
 * @param {Fault[]} faults
 * @param {Element | null} typing A field that is not interrupted.
 */
export function showErrors(root, table, faults, typing) {
  for (const input of root.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
  }
  for (const message of findAll(root, ".error", HTMLElement)) {
    if (message.closest("table")) message.remove();
    else message.textContent = "";
  }
  for (const { field, text, player } of faults) {
    const inputs =
      typeof player === "number"
        ? table.inputs(player).filter((input) => input.dataset.edit === field)
        : findAll(root, `[name="${field}"]`, HTMLElement);
    if (inputs.some((input) => input === typing)) continue;
    for (const [n, input] of inputs.entries()) {
      let message = document.getElementById(`${field}-error`);
      if (typeof player === "number") {
        message = document.createElement("p");
        message.className = "error";
        message.id = `${field}-error-${player}-${n}`;
        input.setAttribute("aria-describedby", message.id);
        (input.closest("label") ?? input).after(message);
      }
      input.ariaInvalid = "true";
      message?.append(`${text}\n`);
      message?.closest("details")?.setAttribute("open", "");
    }
  }
}
