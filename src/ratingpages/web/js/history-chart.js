/** Lets the chart of a player's rating answer a pointer, a finger and the keyboard. */

import { find, findAll } from "./dom.js";

/**
 * @typedef {object} Point
 * @property {number} x
 * @property {number} y
 * @property {string} rating
 * @property {HTMLAnchorElement[]} events
 * @property {string} when
 */

/** Height counts for so little that it decides only between the points of one day. */
const WEIGHT_OF_HEIGHT = 0.02;

/**
 * The headings of an event, or those of a month and its events.
 * @param {HTMLTableSectionElement} body
 */
function headings(body) {
  const found = [body.rows[0]];
  let next = body.classList.contains("month") ? body.nextElementSibling : null;
  while (next instanceof HTMLTableSectionElement && !next.classList.contains("month")) {
    found.push(next.rows[0]);
    next = next.nextElementSibling;
  }
  return found;
}

/**
 * The build wrote a line for each point: `rating|number of the event's <tbody>|note`.
 * @param {HTMLElement} box
 * @param {HTMLTableElement} games
 * @returns {Point[]}
 */
function readPoints(box, games) {
  const corners = (find(box, ".line", SVGElement).getAttribute("d") ?? "").slice(1).split("L");
  const bodies = [...games.tBodies];
  return (box.dataset.points ?? "").split("\n").map((line, at) => {
    const [rating, body, note] = line.split("|");
    const [x, y] = corners[at].split(" ").map(Number);
    const rows = body ? headings(bodies[Number(body)]) : [];
    const events = rows.flatMap((row) => findAll(row, "a", HTMLAnchorElement));
    const [days] = (rows[0]?.querySelector("small")?.textContent ?? "").split(" · ");
    return { x, y, rating, events, when: note ?? days };
  });
}

/** @param {SVGSVGElement} svg @param {string} style */
function addPath(svg, style) {
  const path = document.createElementNS(svg.namespaceURI, "path");
  path.setAttribute("class", style);
  return svg.appendChild(path);
}

/**
 * @param {HTMLElement} box
 * @param {HTMLTableElement} games The table that names the events.
 */
export function answerOnChart(box, games) {
  const points = readPoints(box, games);
  const svg = find(box, "svg", SVGSVGElement);
  const grid = find(svg, ".grid", SVGGraphicsElement).getBBox();
  const [cursor, chosen] = [addPath(svg, "cursor"), addPath(svg, "chosen")];
  const [rating, events, when] = ["b", "span", "small"].map((name) => document.createElement(name));
  const answer = Object.assign(document.createElement("div"), { className: "answer" });
  answer.append(rating, events, when);
  // A slider brings the keys and the gestures that a screen reader's users know.
  const slider = Object.assign(document.createElement("input"), {
    type: "range",
    max: `${points.length - 1}`,
    className: "visually-hidden",
  });
  slider.setAttribute("aria-label", svg.getAttribute("aria-label") ?? "");
  svg.before(answer, slider);

  /** @param {number} at */
  function show(at) {
    const point = points[at];
    slider.value = `${at}`;
    cursor.setAttribute("d", `M${point.x} ${grid.y}v${grid.height}`);
    chosen.setAttribute("d", `M${point.x} ${point.y}h0`);
    rating.textContent = point.rating;
    events.replaceChildren(...point.events.flatMap((a) => [", ", a.cloneNode(true)]).slice(1));
    when.textContent = point.when;
    const words = [point.rating, events.textContent, point.when].filter(Boolean);
    slider.setAttribute("aria-valuetext", words.join(", "));
  }

  /** @param {PointerEvent} event */
  function showNearest({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    const distances = points.map((p) => Math.abs(p.x - x) + Math.abs(p.y - y) * WEIGHT_OF_HEIGHT);
    show(distances.indexOf(Math.min(...distances)));
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  svg.addEventListener("pointerdown", showNearest);
  svg.addEventListener("pointermove", showNearest);
  show(points.length - 1);
}
