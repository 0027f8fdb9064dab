/** The page of a long edition, whose further rows come on request. */

import { find, findAll } from "../dom.js";
import { completeForPrinting, FurtherRows } from "../further-rows.js";

/** @param {HTMLElement} part */
function offerRest(part) {
  const body = find(part, "tbody", HTMLTableSectionElement);
  const more = find(part, ":scope > button", HTMLButtonElement);
  const shown = body.rows.length;
  const further = new FurtherRows(part, (rows) => {
    for (const row of rows) body.append(row);
    more.hidden = true;
  });
  more.hidden = false;
  more.addEventListener("click", async () => {
    await further.load();
    body.rows[shown]?.querySelector("a")?.focus();
  });
  return further;
}

const parts = findAll(document, "section", HTMLElement);
completeForPrinting(parts.filter((part) => part.querySelector(".pager")).map(offerRest), () => {});
