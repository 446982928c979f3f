/** All that the screen shows. Each part watches it, and draws itself afresh when it changes. */

import { afterFrame } from "../board/frame.js";
import { loadGame } from "../board/game.js";
import { byId } from "../dom.js";
import { mySeats, seatsWhere } from "./table.js";

/** @import { Hint } from "../board/marks.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{ wins: number, losses: number, level: number, points: number, points_needed: number }} Results */
/** @typedef {{ name: string, records: Record<string, Results> }} Me */

/**
 * @type {{ game: string, table_sizes: number[], has_draws: boolean,
 *   openings: Record<number, string>, me: Me | null, table: Table | null }}
 */
export const boot = JSON.parse(byId("boot").textContent ?? "");
export const game = await loadGame(boot.game);

export const state = {
  me: boot.me,
  /** As the server last sent it; null while a game is being set up. @type {Table | null} */
  table: null,
  /** When it came, by a clock that the device's date does not affect. */
  receivedAt: 0,
  reachable: true,
  /** The table size that the set-up shows. */
  players: boot.table_sizes[0],
  /** My move, from when I make it until the server has saved it. */
  pending: "",
  /** It has been pending for long enough to be worth saying so. */
  overdue: false,
  /** My move, until I confirm it. */
  unconfirmed: "",
  /** @type {Hint | null} */
  hint: null,
  /** The part of the hint's line that is being played out. @type {string[]} */
  line: [],
  /** How many moves the board shows while I look back. @type {number | null} */
  lookingAt: null,
  /** A refusal or a tip, kept until I do something else. */
  note: "",
  /** What has just happened at the table, other than a move. The next move clears it. */
  news: "",
  /** The game's last move is still in the air, so its result must wait. */
  finishing: false,
};

const LONGEST_LAG_MS = 1500;

/** @type {(() => void)[]} */
const watchers = [];
let undrawn = false;
let landed = () => Promise.resolve();

/** @param {() => void} draw */
export function watch(draw) {
  watchers.push(draw);
}

/** @param {(table: Table) => void} draw Called only while there is a game to show. */
export function watchGame(draw) {
  watch(() => state.table && state.table.status !== "waiting" && draw(state.table));
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  undrawn = false;
  for (const draw of watchers) draw();
}

/** Like `update`, but the drawing waits until it cannot hold up a tap or a piece in the air.
 * @param {Partial<typeof state>} changes */
export async function updateSoon(changes) {
  if (document.hidden) return update(changes);
  Object.assign(state, changes);
  undrawn = true;
  await afterFrame();
  await Promise.race([landed(), new Promise((resolve) => setTimeout(resolve, LONGEST_LAG_MS))]);
  catchUp();
}

/** @param {() => Promise<void>} piecesLanded What `updateSoon` waits for. */
export function drawAfter(piecesLanded) {
  landed = piecesLanded;
}

function catchUp() {
  if (undrawn) update({});
}

// Whatever the player does next is done to the game as it really stands. A click that comes with
// no pointer is a screen reader's.
addEventListener("pointerdown", catchUp, { capture: true });
addEventListener("keydown", catchUp, { capture: true });
addEventListener("click", ({ detail }) => detail || catchUp(), { capture: true });

/** Whose turn it is, counting a move that is not saved yet. @param {Table} table */
export function seatToMove(table) {
  return state.pending ? (table.seat % table.seats.length) + 1 : table.seat;
}

/** The first of my seats to move from now on, or 0. @param {Table} table */
export function myNextSeat(table) {
  const here = seatsWhere(table, ({ mine, away }) => mine && !away);
  const mine = here.length ? here : mySeats(table);
  return mine.find((seat) => seat >= seatToMove(table)) ?? mine[0] ?? 0;
}

/** What to call a seat. People who share a device are told apart by name, or else by colour.
 * @param {Table} table @param {number} number */
export function nameOf(table, number) {
  const { name } = table.seats[number - 1];
  const colour = game.words.colours[number - 1];
  const mine = mySeats(table);
  if (mine.includes(number) && mine.length === 1) return "You";
  // The server numbers a name that a household shares.
  const unnamed = mine.some((seat) => / \d$/.test(table.seats[seat - 1].name));
  if (mine.includes(number) && (unnamed || !table.online)) return colour;
  if (!name) return colour;
  const shared = name === "You" || table.seats.filter((seat) => seat.name === name).length > 1;
  return shared ? `${name} (${colour})` : name;
}

/** "Your" or "Pip's". @param {Table} table @param {number} number */
export function whose(table, number) {
  const name = nameOf(table, number);
  return name === "You" ? "Your" : `${name}'s`;
}
