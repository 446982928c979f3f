/** What the player asks of the server: to sit at a table, to move, and everything else. */

import { refusalIn, request, root } from "../api.js";
import { announce } from "../board/announcer.js";
import { afterFrame } from "../board/frame.js";
import { playSound } from "../board/sound.js";
import { recall, remember } from "../memory.js";
import { backoff, Connection } from "./connection.js";
import { hasAgreed, sayComings } from "./sentences.js";
import { boot, game, state, update, updateSoon } from "./state.js";
import { isMyTurn, mySeats } from "./table.js";

/** @import { Action, Table } from "./table.js" */

const OVERDUE_MS = 700;
export const TRYING_AGAIN = "The server cannot be reached. Trying again…";
export const TAKEN_BACK = "The last move was taken back.";

/** What belongs to one turn, and goes when the game moves on. */
const FRESH_TURN = { pending: "", overdue: false, unconfirmed: "", hint: null, line: [], news: "" };

/** @type {Connection | undefined} */
let connection;
/** Actions go one at a time, in the order that they were asked for. @type {Promise<unknown>} */
let queue = Promise.resolve();
let leaving = false;

/** Shows a table and follows it; or with null, goes back to the set-up. @param {Table | null} table */
export function sitAt(table, note = "") {
  connection?.close();
  queue = Promise.resolve();
  connection = table
    ? new Connection(table, {
        onTable: receive,
        onReach: (reachable) => reachable === state.reachable || update({ reachable }),
        onGone: (reason) => sitAt(null, reason),
      })
    : undefined;
  const page = table?.online ? `/t/${table.code}` : `/${game.name}`;
  if (!table || table !== boot.table) history.replaceState(null, "", root + page);
  const receivedAt = performance.now();
  update({ ...FRESH_TURN, table, receivedAt, note, reachable: true, lookingAt: null });
  if (table) resumeMove(table);
}

/** Sends again a move that was still pending when the page was closed. @param {Table} table */
function resumeMove(table) {
  const { move, turn } = recall(`pending-${table.code}`, { move: "", turn: -1 });
  if (turn === table.turn && isMyTurn(table)) sendMove(move);
  else remember(`pending-${table.code}`, null);
}

/** @param {Table} table */
function receive(table) {
  const before = state.table;
  const searching = table.quick && before?.status === "waiting" && mySeats(table).length > 0;
  if (table.outcome?.reason === "abandoned" && (leaving || searching)) {
    sitAt(null);
    // The place in a quick match lapses while a phone sleeps.
    if (!leaving) openTable("/api/quick-match", {});
    return;
  }
  const movedOn = table.turn !== before?.turn || table.status !== before.status;
  const wentBack = table.game_id !== before?.game_id || table.moves.length < before.moves.length;
  const news = table.game_id === before?.game_id && newsSince(before, table);
  updateSoon({
    ...(movedOn && FRESH_TURN),
    ...((wentBack || table.status !== before.status) && { lookingAt: null, note: "" }),
    ...(movedOn && before && isMyTurn(before) && !state.pending && { note: "" }),
    ...(news && { news }),
    table,
    receivedAt: performance.now(),
  });
  const declined = !movedOn && !table.offers.length && before.offers[0];
  if (declined) tell(`No ${declined.type} this time.`);
}

/** @param {Table} before @param {Table} table */
function newsSince(before, table) {
  if (before.status !== "playing" || !table.online) return "";
  if (table.moves.length < before.moves.length) return TAKEN_BACK;
  const lapsed = table.turn !== before.turn && before.offers.find((o) => hasAgreed(before, o));
  const comings = sayComings(before, table).join(" ");
  return comings || (lapsed ? `The game went on, so there is no ${lapsed.type}.` : "");
}

/** Shows and says something. @param {string} note */
export function tell(note) {
  update({ note });
  announce(note);
}

export async function refreshMe() {
  update({ me: await request("GET", "/api/me") });
}

/** A visitor becomes a player only when they first act. */
export async function becomePlayer() {
  if (state.me) return;
  await request("POST", "/api/players");
  connection?.reopen();
  await refreshMe();
}

let opening = false;
let retry = 0;

/**
 * Makes a table, or finds a quick match, and sits at it. While the server is away it keeps trying,
 * until the player does something else.
 * @param {string} path @param {object} choices
 */
export async function openTable(path, choices, failures = 0) {
  if (opening) return;
  opening = true;
  clearTimeout(retry);
  try {
    await becomePlayer();
    sitAt(await request("POST", path, { game: game.name, ...choices }));
  } catch (error) {
    if (!refusalIn(error).unanswered) return update({ note: reasonFor(error) });
    update({ note: TRYING_AGAIN });
    const again = () => state.note === TRYING_AGAIN && openTable(path, choices, failures + 1);
    retry = setTimeout(again, backoff(failures, 3000));
  } finally {
    opening = false;
  }
}

/** @param {unknown} error */
export function reasonFor(error) {
  const { code, message } = refusalIn(error);
  if (code === "no-token") state.me = null;
  return code === "stale-turn" ? "The game had already moved on." : message;
}

/** Resolves to the reason for a refusal, or to "". @param {() => Promise<unknown>} send */
function enqueue(send) {
  const done = queue
    .then(becomePlayer)
    .then(send)
    .then(() => "", reasonFor);
  queue = done;
  return done;
}

/** Asks for anything but a move, and tells the player if it is refused. @param {Action} action */
export async function act(action) {
  const to = connection;
  if (state.note) update({ note: "" });
  const reason = await enqueue(async () => to?.send(action));
  if (reason) tell(reason);
  return !reason;
}

/** Makes an offer or agrees to one, about the game as it stands. @param {string} type */
export function propose(type) {
  const { table, pending } = state;
  return act({ type, turn: (table?.turn ?? 0) + (pending ? 1 : 0) });
}

/** With nobody to ask, an undo that a bot's move has overtaken is simply asked for again. */
export async function undoAlone() {
  const to = connection;
  const send = async () => {
    const { turn, can_undo } = state.table ?? {};
    try {
      if (can_undo) await to?.send({ type: "undo", turn });
    } catch (error) {
      if (refusalIn(error).code !== "stale-turn" || state.table?.turn === turn) throw error;
      await send();
    }
  };
  const reason = await enqueue(send);
  if (reason) tell(reason);
}

/** Shows a move at once, and puts it back if the server refuses it. @param {string} move */
export async function sendMove(move) {
  if (!state.table) return;
  const { code, turn, moves } = state.table;
  const timer = setTimeout(() => state.pending === move && update({ overdue: true }), OVERDUE_MS);
  updateSoon({ ...FRESH_TURN, pending: move, note: "" });
  enqueue(() => afterFrame().then(() => remember(`pending-${code}`, { move, turn })));
  const reason = await sendText(move);
  remember(`pending-${code}`, null);
  clearTimeout(timer);
  if (state.table?.turn === turn && state.pending) update(FRESH_TURN);
  // Another tab, or this one before a reload, may have got the same move in first.
  if (reason && state.table?.moves[moves.length] !== move) {
    playSound("refusal");
    tell(`Your move ${move} was put back. ${reason}`);
  }
}

/** Sends a move as it was typed, for the server to read. @param {string} move */
export function sendText(move) {
  const [to, turn] = [connection, state.table?.turn];
  return enqueue(async () => to?.send({ type: "move", move, turn }));
}

/** Leaves the table, and goes back to the set-up. */
export async function leave() {
  leaving = true;
  if (await act({ type: "leave" })) sitAt(null);
  leaving = false;
}
