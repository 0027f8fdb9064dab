/** A player's page. */

import { findAll } from "../dom.js";
import { answerOnChart } from "../history-chart.js";
import { offerOpponents } from "../opponent.js";

for (const games of findAll(document, "table.career", HTMLTableElement)) {
  for (const box of findAll(document, ".history", HTMLElement)) answerOnChart(box, games);
  for (const box of findAll(document, ".versus", HTMLElement)) offerOpponents(box, games);
}
