/** Tells a screen reader, the ear and the tab's title what has happened at the table. */

import { announce } from "../board/announcer.js";
import { beginsWith, pathOf, replay } from "../board/game.js";
import { playSound } from "../board/sound.js";
import { describePosition } from "../board/words.js";
import { TAKEN_BACK, TRYING_AGAIN } from "./actions.js";
import {
  hasAgreed,
  ordinal,
  sayCaution,
  sayComings,
  sayOffer,
  sayReason,
  saySeats,
  sayTimeout,
  sayTurn,
  sayWinner,
} from "./sentences.js";
import { board } from "./stage.js";
import { game, nameOf, state } from "./state.js";
import { cautionsFor, hasOthers, isMyTurn } from "./table.js";

/** @import { Table } from "./table.js" */

/** The moves that the table has made since it stood as it did before.
 * @param {Table} table @param {{ position: string, moves: string[] }} before */
function sayMoves(table, before) {
  const first = before.moves.length;
  const plays = replay(game, game.read(before.position), table.moves.slice(first));
  return plays.flatMap((play, index) => {
    const { seat } = play.before;
    const late = table.timed_out.includes(first + index) && !table.seats[seat - 1].away;
    const move = board.describe(play, nameOf(table, seat));
    return late ? [sayTimeout(table, seat), move] : move;
  });
}

/** @param {Table} table */
function sayState(table) {
  if (table.status === "over") {
    const places = table.seats
      .map(({ place }, index) => `${ordinal(place)}, ${nameOf(table, index + 1)}.`)
      .sort();
    const ranked = table.seats.length > 2 && table.outcome?.winner;
    return [`Game over. ${sayWinner(table)}`, sayReason(table), ranked ? places.join(" ") : ""];
  }
  if (!isMyTurn(table)) return [`${sayTurn(table)}.`.replace("….", ".")];
  return [
    `${sayTurn(table)}.`,
    table.legal_moves[0] === "pass" ? "You have no move, so you must pass." : "",
    game.words.duty(game.read(table.position), table.legal_moves.map(pathOf)),
    ...cautionsFor(table).map((caution) => sayCaution(table, caution, true)),
  ];
}

export function lastMoves() {
  const { table } = state;
  if (!table?.moves.length) return ["No move has been made yet."];
  const moves = table.moves.slice(0, -table.seats.length);
  const reached = replay(game, game.read(table.start), moves).at(-1)?.after;
  return sayMoves(table, { moves, position: reached ? game.write(reached) : table.start });
}

export function summary() {
  const { table, lookingAt } = state;
  if (!table) return [];
  const now = lookingAt === null ? sayState(table) : [`This was after move ${lookingAt}.`];
  return [saySeats(table), ...describePosition(game, board.position), ...now];
}

/** @param {Table} before @param {Table} table */
function offerChanges(before, table) {
  const kinds = (/** @type {Table} */ { offers }) => offers.map(({ type }) => type);
  const made = table.offers.filter(({ type }) => !kinds(before).includes(type));
  if (made.some((offer) => !hasAgreed(table, offer))) playSound("turn");
  return made.map((offer) => sayOffer(table, offer));
}

/** @param {Table | null} before @param {Table} table */
function news(before, table) {
  const sameGame = before?.game_id === table.game_id;
  const seats = sameGame ? sayComings(before, table) : [];
  if (table.status === "waiting") return seats;
  if (!sameGame || before.status === "waiting") {
    return [
      ...seats,
      saySeats(table),
      ...(table.moves.length ? lastMoves() : []),
      ...sayState(table),
    ];
  }
  const movedOn = table.turn !== before.turn || table.status !== before.status;
  const kept = beginsWith(table.moves, before.moves);
  const quiet = table.status === "playing" && kept && table.seats[table.seat - 1].kind === "bot";
  const becameMine = isMyTurn(table) && !isMyTurn(before);
  const asking = table.watchers.filter(({ id }) => !before.watchers.some((old) => old.id === id));
  return [
    ...(kept ? sayMoves(table, before) : [TAKEN_BACK]),
    ...seats,
    ...offerChanges(before, table),
    ...asking.map(({ name }) => `${name} would like a seat.`),
    ...((movedOn && !quiet) || becameMine ? sayState(table) : []),
  ];
}

const title = document.title;
/** @type {Table | null} */
let told = null;
let reachable = true;

export function narrate() {
  const { table } = state;
  if (state.reachable !== reachable) {
    reachable = state.reachable;
    announce(reachable ? "Connected again." : TRYING_AGAIN);
  }
  if (table === told) return;
  const before = told;
  told = table;
  const wanted = table !== null && isMyTurn(table) && hasOthers(table);
  document.title = table ? `${wanted ? "Your turn! " : ""}${game.title} · Pondside` : title;
  if (!table) return;
  announce(...news(before, table));
  if (wanted && before && (!isMyTurn(before) || before.turn !== table.turn)) {
    board.scene.settled.then(() => playSound("turn"));
  }
}
