/** Checkers: its squares, its look and its words. */

import { cellsOf, endOf, hopsOf } from "./game.js";
import { WOOD } from "./wood.js";
import { count, listed } from "./words.js";

/** @import { Game, Piece, Point, Position } from "./game.js" */

const COLOURS = ["Black", "Red"];
const CROWNING_ROW = [7, 0];
const SQUARES = Array.from({ length: 32 }, (_, index) => String(index + 1));

/** @param {string} square */
const rowOf = (square) => Math.floor((Number(square) - 1) / 4);

/** @param {string} square @returns {Point} */
function pointOf(square) {
  const row = rowOf(square);
  return { x: 2 * ((Number(square) - 1) % 4) + 1 - (row % 2) - 3.5, y: row - 3.5 };
}

/** @param {string} from @param {string} to */
function taken(from, to) {
  const [a, b] = [pointOf(from), pointOf(to)];
  if (Math.abs(a.y - b.y) !== 2) return undefined;
  return String(4 * ((a.y + b.y) / 2 + 3.5) + Math.floor(((a.x + b.x) / 2 + 3.5) / 2) + 1);
}

/** @param {Piece} piece @param {string} square @returns {Piece} */
function landed(piece, square) {
  const crowned = !piece.king && rowOf(square) === CROWNING_ROW[piece.seat - 1];
  return crowned ? { ...piece, king: true } : piece;
}

/** @param {Position} position @param {string[]} path */
function gain({ seat }, path) {
  return (rowOf(endOf(path)) - rowOf(path[0])) * (seat === 1 ? 1 : -1);
}

/** @param {string} text @returns {Position} */
function read(text) {
  const [turn, ...sides] = text.split(":");
  const pieces = new Map();
  for (const side of sides) {
    for (const [, king, square] of side.matchAll(/(K?)(\d+)/g)) {
      pieces.set(square, { seat: side[0] === "B" ? 1 : 2, king: Boolean(king) });
    }
  }
  return { seat: turn === "B" ? 1 : 2, players: 2, pieces };
}

/** @param {Position} position */
function write({ seat, pieces }) {
  const side = (/** @type {number} */ owner) =>
    SQUARES.filter((square) => pieces.get(square)?.seat === owner).map((square) =>
      pieces.get(square)?.king ? `K${square}` : square,
    );
  return `${seat === 1 ? "B" : "W"}:W${side(2)}:B${side(1)}`;
}

function drawSurface() {
  const dark = SQUARES.map(pointOf).map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`);
  const frame = 'x="-4.2" y="-4.2" width="8.4" height="8.4" rx=".24"';
  const field = 'x="-4" y="-4" width="8" height="8"';
  return `
    <rect class="wood-side" ${frame} transform="translate(0 .09)"/>
    <rect class="wood-top frame" ${frame}/>
    <rect class="light-squares" ${field}/>
    <path class="dark-squares" d="${dark.join("")}"/>
    <rect class="grain" ${frame}/>
    <rect class="inlay" ${field}/>
    <rect class="bevel" x="-4.18" y="-4.18" width="8.36" height="8.36" rx=".22"/>`;
}

const CROWN = `
  <g class="crown">
    <path d="M-19 9-23-11-10-2 0-18 10-2 23-11 19 9z"/>
    <rect x="-19" y="9" width="38" height="7" rx="2.5"/>
    <circle cx="-23" cy="-12" r="3.6"/><circle cy="-19" r="4"/><circle cx="23" cy="-12" r="3.6"/>
    <path class="jewel" d="M0-3l3.5 4.5L0 6l-3.5-4.5z"/>
  </g>`;

/** Black's men are plain in the middle and Red's have a pale ring, so colour is not all. */
const EMBLEMS = ['<circle class="boss" r="8"/>', '<circle class="emblem-ring" r="11"/>'];

/** @param {Piece} piece */
function drawPiece({ seat, king }) {
  const disc = (/** @type {number} */ y, /** @type {string} */ face) => `
    <g transform="translate(0 ${y})">
      <circle class="rim" cy="6" r="39"/><circle class="body" r="39"/>
      <circle class="ridges" r="34.5" pathLength="72"/>
      <circle class="shine" r="39" fill="url(#satin)"/>
      <circle class="shine" r="28" fill="url(#dish)"/>
      <circle class="groove" r="28"/>${face}
    </g>`;
  const man = `<circle class="groove" r="19.5"/>${EMBLEMS[seat - 1]}`;
  return king ? disc(1, "") + disc(-7, CROWN) : disc(-3, man);
}

/** @param {Position} _position @param {string[][]} paths */
function duty(_position, paths) {
  /** @type {Map<string, Set<string>>} */
  const victims = new Map();
  for (const [from, to] of paths) {
    const victim = taken(from, to);
    if (victim) victims.set(from, (victims.get(from) ?? new Set()).add(victim));
  }
  const takes = [...victims].map(([from, all]) => `${from} can take ${listed([...all], "or")}`);
  return takes.length ? `You must jump: ${takes.join(", or ")}.` : "";
}

/** @type {Game} */
export default {
  name: "checkers",
  title: "Checkers",
  width: 8.4,
  height: 8.6,
  cells: new Map(SQUARES.map((square) => [square, pointOf(square)])),
  everyLanding: true,
  read,
  write,
  angle: (seat) => (seat === 1 ? 180 : 0),
  taken,
  landed,
  gain,
  paints: `${WOOD}
    <linearGradient id="satin" x1=".25" x2=".75" y2="1">
      <stop stop-color="#fff" stop-opacity=".34"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>
      <stop offset=".5" stop-opacity="0"/><stop offset="1" stop-opacity=".2"/>
    </linearGradient>
    <linearGradient id="dish" x1=".3" x2=".7" y2="1">
      <stop stop-opacity=".34"/><stop offset=".55" stop-opacity="0"/>
      <stop offset=".55" stop-color="#fff" stop-opacity="0"/>
      <stop offset="1" stop-color="#fff" stop-opacity=".2"/>
    </linearGradient>`,
  drawSurface,
  drawPiece,
  words: {
    colours: COLOURS,
    piece: "piece",
    cellNames: "Square numbers",
    example: "11-15",
    prompt: "Pick a piece, then a glowing square.",
    score: String,
    scoreMeans: "pieces left",
    cell({ pieces }, square) {
      const piece = pieces.get(square);
      if (!piece) return "empty";
      return `${COLOURS[piece.seat - 1].toLowerCase()} ${piece.king ? "king" : "man"}`;
    },
    effect({ pieces }, path) {
      const piece = pieces.get(path[0]);
      const takes = hopsOf(path).flatMap(([from, to]) => taken(from, to) ?? []);
      const crowned = piece && landed(piece, endOf(path)) !== piece;
      return [takes.length && `taking ${listed(takes)}`, crowned && "crowned a king"]
        .filter(Boolean)
        .join(", ");
    },
    duty,
    refusal(position, paths, from, to) {
      const backwards = gain(position, [from, to]) < 0 && !position.pieces.get(from)?.king;
      return duty(position, paths) || (backwards ? "Only a king can go backwards." : "");
    },
    tip: () => "",
    summary(position, seat) {
      const own = cellsOf(position, seat).sort((a, b) => Number(a) - Number(b));
      const kings = own.filter((square) => position.pieces.get(square)?.king);
      const men = own.filter((square) => !kings.includes(square));
      const parts = [
        men.length && `${count(men.length, "man", "men")}, on ${listed(men)}`,
        kings.length && `${count(kings.length, "king")}, on ${listed(kings)}`,
      ];
      return parts.filter(Boolean).join("; and ") || "no pieces";
    },
  },
};
