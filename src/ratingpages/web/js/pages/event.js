/** Links each game of a crosstable to the opponent's row. A national list has two million. */

import { findAll } from "../dom.js";

for (const game of findAll(document, ".standings td a", HTMLAnchorElement)) {
  game.href = `#n${game.text.match(/\d+/)?.[0]}`;
}
