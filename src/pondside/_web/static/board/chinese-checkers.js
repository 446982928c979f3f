/** Chinese Checkers: its star, its look and its words. */

import { beginsWith, cellsOf, endOf } from "./game.js";
import { turned } from "./view.js";
import { WOOD } from "./wood.js";
import { count, listed } from "./words.js";

/** @import { Game, Piece, Point, Position } from "./game.js" */

const COLOURS = ["Red", "Blue", "Yellow", "Green", "Purple", "White"];

/** Each seat's mark: a heart, a triangle, a star, a square, a cross and a ring. */
const EMBLEMS = [
  "M0 18C-30-2-15-25 0-10 15-25 30-2 0 18z",
  "M0-19 19 14h-38z",
  "M0-21l6 13 15 2-11 10 3 15L0 12l-13 7 3-15-11-10 15-2z",
  "M-14-14h28v28h-28z",
  "M-6-19H6v13h13V6H6v13H-6V6h-13V-6h13z",
  "M0-18a18 18 0 1 0 .01 0zm0 9a9 9 0 1 1-.01 0z",
];

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const ROW_HEIGHT = Math.sqrt(3) / 2;
const TIP = 8 * ROW_HEIGHT;

/** Where the seats start, in sixths of a turn clockwise from the bottom.
 * @type {Record<number, number[]>} */
const HOMES = { 2: [0, 3], 3: [0, 2, 4], 4: [0, 1, 3, 4], 6: [0, 1, 2, 3, 4, 5] };

/** @type {Map<string, Point>} */
const HOLES = new Map(
  ROW_LENGTHS.flatMap((length, row) =>
    Array.from({ length }, (_, place) => [
      `${"abcdefghijklmnopq"[row]}${place + 1}`,
      { x: place - (length - 1) / 2, y: (row - 8) * ROW_HEIGHT },
    ]),
  ),
);

/** @param {number} seat @param {number} players */
const angle = (seat, players) => -60 * HOMES[players][seat - 1];

/** How many rows past the middle a hole is, on a seat's way across.
 * @param {string} hole @param {number} seat @param {number} players */
function advance(hole, seat, players) {
  const { y } = turned(/** @type {Point} */ (HOLES.get(hole)), angle(seat, players));
  return Math.round(-y / ROW_HEIGHT);
}

/** @param {string} hole @param {number} seat @param {number} players */
const inTarget = (hole, seat, players) => advance(hole, seat, players) > 4;

/** The seat that is heading for a hole, or 0. @param {string} hole @param {number} players */
function targetOwner(hole, players) {
  return HOMES[players].findIndex((_, index) => inTarget(hole, index + 1, players)) + 1;
}

/** @param {Position} position @param {string[]} path */
function gain({ seat, players }, path) {
  return advance(endOf(path), seat, players) - advance(path[0], seat, players);
}

/** @param {string} text @returns {Position} */
function read(text) {
  const [seat, ...sides] = text.split(":");
  const pieces = new Map();
  for (const [index, side] of sides.entries()) {
    for (const hole of side.match(/\w+/g) ?? []) pieces.set(hole, { seat: index + 1 });
  }
  return { seat: Number(seat), players: sides.length, pieces };
}

/** @param {Position} position */
function write({ seat, players, pieces }) {
  const sides = HOMES[players].map((_, index) =>
    [...HOLES.keys()].filter((hole) => pieces.get(hole)?.seat === index + 1),
  );
  return [seat, ...sides].join(":");
}

const OUTLINE = Array.from({ length: 12 }, (_, corner) => {
  const { x, y } = turned({ x: 0, y: corner % 2 ? -4 : -TIP }, 30 * corner);
  return `${x},${y}`;
}).join(" ");

/** A target is tinted, and flies a flag with its seat's mark. @param {number} seat @param {number} degrees */
function drawTarget(seat, degrees) {
  const flag = turned({ x: 2.2, y: -5.9 }, degrees);
  return `
    <g class="target" data-seat="${seat}">
      <path class="tint" transform="rotate(${degrees})" d="M0-7.48a.55.55 0 0 1 .476.275l1.5 2.598a.55.55 0 0 1-.476.825h-3a.55.55 0 0 1-.476-.825l1.5-2.598A.55.55 0 0 1 0-7.48z"/>
      <g class="flag" transform="translate(${flag.x} ${flag.y}) scale(.01)">
        <path class="pole" d="M-36-44v92"/>
        <path class="cloth" d="M-34-42q20-8 39 0t39 0v58q-20 8-39 0t-39 0z"/>
        <path class="emblem" transform="translate(5 -13)" d="${EMBLEMS[seat - 1]}"/>
      </g>
    </g>`;
}

/** @param {number} players @param {number} degrees */
function drawSurface(players, degrees) {
  const targets = HOMES[players].map((home, index) => drawTarget(index + 1, degrees + 60 * home));
  const holes = [...HOLES.values()].map(({ x, y }) => `M${x} ${y.toFixed(3)}h0`).join("");
  const pits = [...HOLES.values()].map(
    ({ x, y }) => `<circle cx="${x}" cy="${y.toFixed(3)}" r=".25"/>`,
  );
  return `
    <g class="star">
      <polygon class="wood-side" points="${OUTLINE}" transform="translate(0 .17)"/>
      <polygon class="wood-edge" points="${OUTLINE}"/>
      <polygon class="wood-top" points="${OUTLINE}"/>
      ${targets.join("")}
      <polygon class="grain" points="${OUTLINE}"/>
    </g>
    <path class="hole-lips" d="${holes}" transform="translate(0 .03)"/>
    <g class="holes">${pits.join("")}</g>`;
}

/** @param {Piece} piece */
function drawPiece({ seat }) {
  return `
    <circle class="body" r="42"/><circle class="shine" r="42" fill="url(#glass)"/>
    <path class="emblem" d="${EMBLEMS[seat - 1]}"/>
    <circle class="shine" r="42" fill="url(#glow)"/>
    <path class="shine" fill="url(#glint)" d="M-28-15a17 10-30 0 1 29-17 17 10-30 0 1-29 17"/>`;
}

/** @type {Game} */
export default {
  name: "chinese-checkers",
  title: "Chinese Checkers",
  width: 13.5,
  height: 15.7,
  cells: HOLES,
  everyLanding: false,
  read,
  write,
  angle,
  taken: () => undefined,
  landed: (piece) => piece,
  gain,
  paints: `${WOOD}
    <radialGradient id="pit" cy=".72" r=".72">
      <stop stop-color="#96602e"/><stop offset=".6" stop-color="#71431c"/>
      <stop offset="1" stop-color="#3d220c"/>
    </radialGradient>
    <radialGradient id="glass" cx=".42" cy=".4" r=".62">
      <stop stop-color="#fff" stop-opacity=".16"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>
      <stop offset=".5" stop-opacity="0"/><stop offset="1" stop-color="#100820" stop-opacity=".42"/>
    </radialGradient>
    <radialGradient id="glow" cx=".66" cy=".84" r=".3">
      <stop stop-color="#fff" stop-opacity=".5"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>
    </radialGradient>
    <linearGradient id="glint" x2="0" y2="1">
      <stop stop-color="#fff" stop-opacity=".95"/><stop offset="1" stop-color="#fff" stop-opacity=".1"/>
    </linearGradient>`,
  drawSurface,
  drawPiece,
  words: {
    colours: COLOURS,
    piece: "marble",
    cellNames: "Hole names",
    example: "n1-m5",
    prompt: "Head for your flag! Pick a marble, then a glowing hole.",
    score: (score) => `${score}/10`,
    scoreMeans: "marbles home",
    cell({ pieces, players }, hole) {
      const piece = pieces.get(hole);
      const owner = targetOwner(hole, players);
      const content = piece ? `${COLOURS[piece.seat - 1].toLowerCase()} marble` : "empty";
      const atStart = piece && advance(hole, piece.seat, players) < -4;
      return owner && !atStart ? `${content}, in ${COLOURS[owner - 1]}'s target` : content;
    },
    effect(position, path) {
      const rows = gain(position, path);
      const home = (/** @type {string} */ hole) => inTarget(hole, position.seat, position.players);
      const progress = `${count(Math.abs(rows), "row")} ${rows < 0 ? "farther away" : "nearer"}`;
      const arrives = home(endOf(path)) && !home(path[0]);
      return `${rows ? progress : "no nearer"}${arrives ? ", into the target" : ""}`;
    },
    duty: () => "",
    refusal({ seat, players }, _paths, from, to) {
      const leaves = inTarget(from, seat, players) && !inTarget(to, seat, players);
      return leaves ? "A marble that has reached its target must stay inside it." : "";
    },
    tip(position, paths, path) {
      const stoppedShort = paths.some(
        (other) => beginsWith(other, path) && gain(position, other) > gain(position, path),
      );
      return stoppedShort
        ? "That marble could have gone on! Next time tap only the farthest ring."
        : "";
    },
    summary(position, seat) {
      const rows = (/** @type {string} */ hole) => advance(hole, seat, position.players);
      const own = cellsOf(position, seat).sort((a, b) => rows(b) - rows(a));
      const home = own.filter((hole) => inTarget(hole, seat, position.players));
      return `${count(home.length, "marble")} home. From front to back: ${listed(own)}`;
    },
  },
};
