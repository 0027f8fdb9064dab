/** Shows Python's messages at the controls that they concern. */

import { findAll } from "../dom.js";

/**
 * @typedef {object} Problem
 * @property {string | null} field
 * @property {number | null} event counted from 1
 * @property {number | null} row counted from 1
 * @property {string} text
 * @property {boolean} missing nothing is wrong yet: a value is still to come
 */

let messages = 0;

/** @param {Element} place holds the message's paragraph as a child @param {Problem} problem */
export function showProblem(place, problem) {
  const message = place.querySelector(":scope > .error");
  if (!message) return;
  message.id ||= `problem-${++messages}`;
  message.textContent = problem.text;
  message.classList.toggle("missing", problem.missing);
  const input = place.querySelector(":scope > input");
  if (input && !input.hasAttribute("aria-describedby")) {
    input.setAttribute("aria-describedby", message.id);
  }
  if (!problem.missing) input?.setAttribute("aria-invalid", "true");
  if (problem.missing) place.closest("details:not([open])")?.setAttribute("data-asked", "");
  unfold(place);
}

/** @param {Element} element */
export function unfold(element) {
  const group = element.closest("details");
  if (group) group.open = true;
}

/** A group that opened to ask for a value closes once that is given elsewhere. @param {Element} form */
export function foldUnneeded(form) {
  for (const group of findAll(form, "[data-asked]", HTMLDetailsElement)) {
    if (group.querySelector(".error:not(:empty)")) continue;
    const isFilled = findAll(group, "input", HTMLInputElement).some((box) => box.value);
    if (!isFilled && !group.contains(document.activeElement)) group.open = false;
    delete group.dataset.asked;
  }
}

/** @param {Element} form */
export function clearProblems(form) {
  for (const message of findAll(form, "[data-field] .error:not(:empty)", HTMLElement)) {
    message.textContent = "";
  }
  for (const input of form.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
}
