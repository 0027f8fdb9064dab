/** A calculator's page: ties the form, the address, Python and the result together. */

import { Form } from "../calculator/form.js";
import {
  fragmentOf,
  isExampleLink,
  linkedInputs,
  parseFragment,
  putInAddress,
} from "../calculator/inputs.js";
import { attachMembers } from "../calculator/members.js";
import { Recent } from "../calculator/recent.js";
import { Result } from "../calculator/result.js";
import { Saved, withoutNames } from "../calculator/saved.js";
import { find } from "../dom.js";
import { startPython } from "../python.js";

/**
 * @typedef {import("../calculator/inputs.js").Fields} Fields
 * @typedef {import("../calculator/saved.js").Calculation} Calculation
 */

const root = find(document, ".calculator", HTMLElement);
const tool = root.dataset.tool ?? "";
const python = startPython(find(root, ".python", HTMLElement), () => revision && ask());
const form = new Form(find(root, "form", HTMLFormElement));
const result = new Result(root);
const members = root.querySelector(".members");
const saved = new Saved(tool);
const recent = new Recent(find(root, ".recent", HTMLDetailsElement), saved, resume, setTitle);

/** Counts the changes of the input, so that an answer to an older one is dropped. */
let revision = 0;
let asking = false;
let composing = false;
let overdue = 0;
/** Whether the visitor has changed the calculation in the form, and so wants it kept. */
let own = false;
let lastSaved = "";
/** @type {Calculation} */
let cleared = { id: "", fragment: "" };

const snapshot = () => ({
  fragment: fragmentOf(form.spellings()),
  names: form.names(),
  removed: form.removed(),
});

function save() {
  heedForgetting();
  if (!own) return;
  const now = snapshot();
  const text = JSON.stringify([saved.id, now]);
  if (text !== lastSaved) saved.save(now);
  lastSaved = text;
}

/** The example is kept nowhere, since it would come back without its marks. */
function remember() {
  clearTimeout(overdue);
  overdue = 0;
  if (form.showsExample) return;
  putInAddress(form.spellings());
  save();
  recent.show();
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
  own = byVisitor && !form.showsExample;
  if (!form.showsExample) result.leaveExample();
  if (byVisitor) form.strays = {};
  offerUndo(false);
  result.outdate();
  ask();
  // A new address keeps the browser busy for milliseconds, so a prompt answer is painted first.
  if (root.dataset.state === "answered") overdue ||= setTimeout(remember, 100);
  else remember();
}

/** Opening a link saves nothing until the visitor changes it. @param {Fields | null} fields */
function follow(fields) {
  if (!fields) return;
  save();
  form.replace(fields);
  restoreDetails(saved.follow(fragmentOf(fields)));
  changed(false);
}

/** What no link carries. @param {Calculation} [calculation] */
function restoreDetails(calculation) {
  form.setNames(calculation?.names);
  form.setRemoved(calculation?.removed);
}

/** @param {Calculation} calculation */
function show(calculation) {
  form.replace(parseFragment(calculation.fragment) ?? {});
  restoreDetails(calculation);
}

/** Tabs that show one calculation follow each other. */
function followOtherTabs() {
  save();
  const newer = saved.changedElsewhere();
  if (newer) {
    saved.known = newer.fragment;
    lastSaved = "";
    show(newer);
    changed(false);
  }
  recent.show();
}

/** @param {Calculation} calculation */
function resume(calculation) {
  save();
  saved.resume(calculation);
  show(calculation);
  changed(true);
  button("clear").focus();
}

/** @param {string} title */
function setTitle(title) {
  heedForgetting();
  const now = snapshot();
  saved.save(form.showsExample || !now.fragment ? { title } : { ...now, title });
  recent.show();
}

/** Wherever this tab holds any, or an undo would bring them back. */
function dropNames() {
  form.setNames();
  form.setRemoved(withoutNames(form.removed()));
  cleared = withoutNames(cleared);
  recent.forgetNames();
}

function forgetNames() {
  saved.forgetNames();
  dropNames();
}

function heedForgetting() {
  if (!saved.forgottenElsewhere()) return;
  dropNames();
  members?.dispatchEvent(new Event("forgotten"));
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
  const worthKeeping = !form.showsExample;
  save();
  cleared = { id: saved.id, ...snapshot() };
  saved.begin();
  form.replace({});
  changed(true);
  offerUndo(worthKeeping);
  find(form.element, "[data-field] input", HTMLElement).focus();
});
button("undo").addEventListener("click", () => resume(cleared));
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
  if (linked) follow(linked);
  else if (revision) remember();
});
addEventListener("storage", followOtherTabs);
// A page that was asleep, or that Back has brought out again, has missed those events.
document.addEventListener("visibilitychange", followOtherTabs);

if (members instanceof HTMLDetailsElement) attachMembers(members, form, python, forgetNames);

const linked = linkedInputs(location.href);
if (linked && isExampleLink(location.href)) {
  saved.follow("");
  form.showAsExample(linked);
  changed(false);
} else if (!linked && form.edited()) {
  form.dropExample();
  changed(true);
} else follow(linked ?? parseFragment(saved.opening()));
