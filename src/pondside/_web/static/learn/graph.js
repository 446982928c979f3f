/** The graph of who was ahead. A slider lies over it, which makes it work by touch and by key. */

import { count, find } from "./controls.js";

/** @import { Review } from "./coach.js" */

/** The smallest lead, in moves, that reaches the top of the graph. */
const NARROWEST = 3;

export function clearGraph() {
  find("#graph svg").replaceChildren();
  find("#graph").classList.remove("drawn");
}

/** @param {Review} review @param {number} seat @param {string} colour */
export function showGraph(review, seat, colour) {
  find("#graph svg").innerHTML = drawGraph(review, seat);
  find("#graph").classList.add("drawn");
  find("#upper").textContent = `${colour} ahead`;
  find("#lower").textContent = `${colour} behind`;
}

/** One seat's line is filled, and the others are thin. @param {Review} review @param {number} seat */
function drawGraph({ measure, graph, moves }, seat) {
  const widest = Math.max(NARROWEST, ...graph.flat().map(Math.abs));
  const lead = (/** @type {number} */ value) =>
    measure === "chances" ? (value - 50) / 50 : value / widest;
  const point = (/** @type {number} */ index, /** @type {number} */ whose) =>
    `${(100 * index) / Math.max(1, graph.length - 1)} ${50 - 44 * lead(graph[index][whose - 1])}`;
  const line = (/** @type {number} */ whose) =>
    graph.map((_, index) => point(index, whose)).join("L");
  const others = graph[0].map((_, index) => index + 1).filter((other) => other !== seat);
  const rivals = measure === "chances" ? [] : others;
  const dots = moves.map(({ seat: mover, mark }, index) =>
    mover === seat && mark && mark !== "inaccuracy"
      ? `<path class="dot ${mark === "good" ? "good" : "bad"}" d="M${point(index + 1, seat)}h0"/>`
      : "",
  );
  return `
    <path class="lead" d="M0 50L${line(seat)}V50z"/>
    <path class="level" d="M0 50h100"/>
    ${rivals.map((rival) => `<path class="rival" d="M${line(rival)}"/>`).join("")}
    <path class="line" d="M${line(seat)}"/>${dots.join("")}`;
}

/** @param {Review} review @param {number} seat @param {number} index @param {string} colour */
export function describeStanding({ measure, graph }, seat, index, colour) {
  const value = graph[index][seat - 1];
  if (measure === "chances") return `${colour}’s chances: ${Math.round(value)} in 100`;
  const gap = Math.round(Math.abs(value));
  if (!gap) return `${colour} is level with the pack`;
  return `${colour} is ${count(gap, "move")} ${value > 0 ? "ahead of" : "behind"} the pack`;
}
