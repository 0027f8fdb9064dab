/** A calculator's page: ties the form, the address, Python and the result together. */

import { Form } from "../calculator/form.js";
import {
  fragmentOf,
  linkedInputs,
  putInAddress,
  savedInputs,
  saveInputs,
} from "../calculator/inputs.js";
import { attachMembers } from "../calculator/members.js";
import { Result } from "../calculator/result.js";
import { find } from "../dom.js";
import { startPython } from "../python.js";

const root = find(document, ".calculator", HTMLElement);
const tool = root.dataset.tool ?? "";
const python = startPython(find(root, ".python", HTMLElement), () => revision && ask());
const form = new Form(find(root, "form", HTMLFormElement));
const result = new Result(root);

/** Counts the changes of the input, so that an answer to an older one is dropped. */
let revision = 0;
let asking = false;
let composing = false;
let overdue = 0;
/** Opening someone's link does not replace the visitor's own saved inputs. */
let own = false;
/** @type {import("../calculator/inputs.js").Fields} */
let cleared = {};

function remember() {
  clearTimeout(overdue);
  overdue = 0;
  const fields = form.spellings();
  putInAddress(fields);
  if (own) saveInputs(tool, fields);
}

async function ask() {
  if (asking || composing) return;
  asking = true;
  const asked = revision;
  try {
    const answer = await python.call("calculate", { tool, fields: form.values() });
    if (asked === revision) {
      form.respond(answer.understood, answer.problems);
      result.show(answer);
    }
  } catch {
    if (asked === revision) result.say("failed");
  }
  asking = false;
  if (asked === revision) requestAnimationFrame(() => setTimeout(remember));
  else ask();
}

/** @param {boolean} byVisitor */
function changed(byVisitor) {
  revision++;
  own = byVisitor;
  if (byVisitor) form.strays = {};
  offerUndo(false);
  result.outdate();
  ask();
  // A new address keeps the browser busy for milliseconds, so a prompt answer is painted first.
  if (root.dataset.state === "answered") overdue ||= setTimeout(remember, 100);
  else remember();
}

/** @param {import("../calculator/inputs.js").Fields | null} fields @param {boolean} byVisitor */
function load(fields, byVisitor) {
  if (!fields) return;
  form.replace(fields);
  changed(byVisitor);
}

/** @param {string} action */
const button = (action) => find(root, `[data-action="${action}"]`, HTMLElement);

/** @param {boolean} offered */
function offerUndo(offered) {
  button("undo").hidden = !offered;
  button("clear").hidden = offered;
}

function link() {
  return new URL(`#${fragmentOf(form.spellings())}`, location.href).href;
}

button("clear").addEventListener("click", () => {
  const worthKeeping = root.dataset.state !== "example";
  cleared = form.spellings();
  load({}, true);
  offerUndo(worthKeeping);
  find(form.element, "[data-field] input", HTMLElement).focus();
});
button("undo").addEventListener("click", () => {
  load(cleared, true);
  button("clear").focus();
});
button("print").addEventListener("click", () => print());
button("copy-link").addEventListener("click", () => result.copy(link(), button("copy-link")));
button("copy-text").addEventListener("click", async () => {
  const request = { tool, fields: form.values(), as_text: true };
  const { text } = await python.call("calculate", request).catch(() => ({ text: "" }));
  if (text) result.copy(`${text}\n${link()}`, button("copy-text"));
});

form.element.addEventListener("submit", (event) => event.preventDefault());
form.element.addEventListener("input", (event) => {
  composing = event instanceof InputEvent && event.isComposing;
  changed(true);
});
form.element.addEventListener("compositionend", () => {
  if (!composing) return;
  composing = false;
  ask();
});
addEventListener("hashchange", ({ newURL }) => {
  const linked = linkedInputs(newURL); // `remember` may have overwritten the address since
  if (linked) load(linked, false);
  else if (revision) remember();
});

const members = root.querySelector(".members");
if (members instanceof HTMLDetailsElement) attachMembers(members, form, python);

const linked = linkedInputs(location.href);
if (!linked && form.edited()) changed(true);
else load(linked ?? savedInputs(tool), false);
