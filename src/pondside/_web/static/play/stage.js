/** The board on the play screen: which moves it shows, which it offers, and what is marked on it. */

import { Board } from "../board/board.js";
import { afterFrame } from "../board/frame.js";
import { pathOf } from "../board/game.js";
import { marksOf } from "../board/marks.js";
import { settings } from "../board/settings.js";
import { askForMove, matchMove } from "../board/typed.js";
import { endsOf } from "../board/words.js";
import { byId } from "../dom.js";
import { recall, remember } from "../memory.js";
import { sendMove, sendText, tell } from "./actions.js";
import { boot, drawAfter, game, myNextSeat, state, update, updateSoon, watch } from "./state.js";
import { cautionsFor, isAway, isMyTurn, mySeats } from "./table.js";

/** @import { Mark } from "../board/marks.js" */
/** @import { Table } from "./table.js" */

export const board = new Board(byId("board"), game, {
  keys: "T types a move, L repeats the last moves, and S sums up the position.",
  onMove: choose,
  onRefusal: tell,
  onHold: (path) => updateSoon(path.length ? { note: "" } : {}),
});
drawAfter(() => board.scene.settled);
if (boot.table) board.face(mySeats(boot.table)[0] ?? 1);

/** @param {string} move */
function choose(move) {
  if (settings.confirm) update({ unconfirmed: move, note: "" });
  else play(move);
}

/** @param {string} move */
export async function play(move) {
  const { position = "", legal_moves = [] } = state.table ?? {};
  sendMove(move);
  await afterFrame();
  const path = pathOf(move);
  const tip = path.length && game.words.tip(game.read(position), legal_moves.map(pathOf), path);
  if (tip && !recall(`tip-${game.name}`, false)) {
    remember(`tip-${game.name}`, true);
    tell(tip);
  }
}

export function typeMove() {
  askForMove(game, (text) => {
    const { table, pending } = state;
    if (!table || pending || !isMyTurn(table)) return "It is not your turn.";
    const move = matchMove(text, table.legal_moves);
    update({ lookingAt: null, line: [], unconfirmed: "" });
    if (!move) return sendText(text);
    choose(move);
    return "";
  });
}

// Reaching for the board means wanting the game back.
byId("board").addEventListener("pointerdown", returnToGame, { capture: true });
byId("board").addEventListener(
  "keydown",
  ({ key }) => ["Enter", " ", "Escape"].includes(key) && returnToGame(),
  { capture: true },
);

function returnToGame() {
  if (state.lookingAt !== null || state.line.length) update({ lookingAt: null, line: [] });
}

/** @param {Table} table */
function movesToShow(table) {
  const { lookingAt, pending, unconfirmed, line } = state;
  if (lookingAt !== null) return table.moves.slice(0, lookingAt);
  return [...table.moves, pending, unconfirmed, ...line].filter(Boolean);
}

/** What to mark on the board, and Hops's words about it. @param {Table} table @returns {[Mark[], string?]} */
function marksFor(table) {
  const { hint, pending, overdue, unconfirmed } = state;
  const unsaved = unconfirmed || (overdue || !state.reachable ? pending : "");
  if (unsaved) return [[{ rings: pathOf(unsaved).slice(-1), tone: "plain" }]];
  if (state.lookingAt !== null || state.line.length || pending) return [[]];
  if (hint) return [marksOf(hint), `${endsOf(hint.move)} ${hint.reason}`];
  const helping = cautionsFor(table).flatMap(({ cells }) => cells ?? []);
  if (helping.length) return [[{ rings: helping, tone: "bad" }]];
  const choosing = isMyTurn(table) && !board.hand.choice.held;
  return [[], choosing ? game.words.duty(board.position, table.legal_moves.map(pathOf)) : ""];
}

let seating = "";
let marked = "";

watch(() => {
  const { table } = state;
  const mine = table ? mySeats(table) : [];
  const seatingNow = `${table?.game_id} ${mine[0]}`;
  const isNew = seatingNow !== seating;
  seating = seatingNow;

  if (table) board.show(table.start, movesToShow(table), { animate: !isNew });
  else board.show(boot.openings[state.players]);
  if (isNew && table) board.face(mine[0] ?? 1);

  const elsewhere = state.lookingAt !== null || state.line.length || state.unconfirmed;
  if (table?.status !== "playing" || isAway(table) || elsewhere) board.offer([]);
  else board.offer(isMyTurn(table) && !state.pending ? table.legal_moves : [], myNextSeat(table));
  byId("board").inert = !table || table.status === "waiting";

  const [marks, words = ""] = table ? marksFor(table) : [[]];
  const markedNow = JSON.stringify([marks, words]);
  if (markedNow !== marked) board.mark(marks, words);
  marked = markedNow;

  state.finishing = table?.status === "over" && state.lookingAt === null && board.scene.moving;
  if (state.finishing) board.scene.settled.then(() => update({}));
});
