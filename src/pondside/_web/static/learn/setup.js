/** Setting up a position, piece by piece or from its text. */

import { announce } from "../board/announcer.js";
import { Board } from "../board/board.js";
import { alike, cellsOf, loadGame } from "../board/game.js";
import { pieceIcon } from "../board/pieces.js";
import { make } from "../dom.js";
import { ask, messageOf } from "./coach.js";
import { boot, field, fillChoices, find } from "./controls.js";
import { offerPlay } from "./play-on.js";
import { visitStudy } from "./visit.js";

/** @import { Piece, Position } from "../board/game.js" */

/** @type {Record<number, string>} */
const openings = boot().openings;
const sizes = Object.keys(openings).map(Number);
const game = await loadGame(boot().game);
const board = new Board(find("#front .board"), game, { onTap: place });
const text = field("#position");

/** @type {Position} */
let position;
/** @type {Piece} */
let inHand;

/** A seat's plain piece, and whatever it can become. @param {number} seat */
function piecesOf(seat) {
  const crowned = [...game.cells.keys()].map((cell) => game.landed({ seat }, cell));
  return [{ seat }, ...crowned.filter(({ king }) => king).slice(0, 1)];
}

/** @param {string} start */
function begin(start) {
  position = game.read(start);
  const colours = game.words.colours.slice(0, position.players);
  const pieces = colours.flatMap((_, index) => piecesOf(index + 1));
  const label = (/** @type {Piece} */ piece) => [
    pieceIcon(game, piece),
    make(
      "span",
      { className: "visually-hidden" },
      `${colours[piece.seat - 1]} ${piece.king ? "king" : game.words.piece}`,
    ),
  ];
  inHand = pieces[0];
  fillChoices(find("#pieces"), pieces.map(label), 0, (index) => {
    inHand = pieces[index];
    find("#count").textContent = tally();
  });
  fillChoices(
    find("#turn"),
    colours.map((colour) => [colour]),
    position.seat - 1,
    (index) => {
      position.seat = index + 1;
      draw();
    },
  );
  fillChoices(
    find("#players"),
    sizes.map((size) => [`${size}`]),
    sizes.indexOf(position.players),
    (index) => {
      begin(openings[sizes[index]]);
      find("#players :checked").focus();
    },
  );
  draw();
}

/** How many pieces of the colour in hand are on the board. */
function tally() {
  return `${game.words.colours[inHand.seat - 1]} has ${cellsOf(position, inHand.seat).length}`;
}

function draw() {
  text.value = game.write(position);
  board.show(text.value);
  find("#count").textContent = tally();
  find("#setup-problem").textContent = "";
}

/** @param {string} cell */
function place(cell) {
  const piece = game.landed(inHand, cell);
  if (alike(piece, position.pieces.get(cell))) position.pieces.delete(cell);
  else position.pieces.set(cell, piece);
  draw();
  announce(`${cell}, ${game.words.cell(position, cell)}. ${tally()}.`);
}

/** Goes on with the position, if the rules allow it. @param {(start: string) => unknown} onward */
async function check(onward) {
  try {
    const { position: start } = await ask("/_/replay", { game: game.name, start: text.value });
    if (start !== game.write(position)) begin(start);
    await onward(start);
  } catch (error) {
    find("#setup-problem").textContent = messageOf(error);
  }
}

find("#clear").onclick = () => {
  position.pieces.clear();
  draw();
  announce("The board is empty.");
};
find("#reset").onclick = () => {
  begin(openings[position.players]);
  announce("The pieces are back at the start.");
};
text.onchange = () => check(() => announce("The board shows that position."));
find("#play-setup").onclick = () => check((start) => offerPlay(game, start));
find("#study-setup").onclick = () =>
  check(async (start) => {
    const { games } = await ask("/_/pdn", new Blob([start]));
    visitStudy({ ...games[0], title: "Your position" });
  });
begin(openings[sizes[0]]);
