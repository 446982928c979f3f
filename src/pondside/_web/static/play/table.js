/** A table as the server sends it, and what it means for this device. */

/**
 * @typedef {object} Seat
 * @property {"person" | "bot" | "open"} kind
 * @property {string} name
 * @property {boolean} mine
 * @property {boolean} away
 * @property {boolean} resigned
 * @property {boolean} was_mine I resigned it.
 * @property {string | null} difficulty
 * @property {string | null} character
 * @property {number} score
 * @property {number | null} place
 */

/** @typedef {{ kind: string, seat: number, rival: number, cells: string[], rounds_left: number }} Caution */
/** @typedef {{ type: "undo" | "draw" | "rematch", seats: number[] }} Offer */
/** @typedef {{ type: string } & Record<string, unknown>} Action */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {string} game_id
 * @property {number} version
 * @property {number} turn
 * @property {"waiting" | "playing" | "over"} status
 * @property {Seat[]} seats
 * @property {string} start
 * @property {string[]} moves
 * @property {string} position
 * @property {number} seat
 * @property {string[]} legal_moves
 * @property {{ winner: number | null, reason: string } | null} outcome
 * @property {Caution[]} cautions
 * @property {Offer[]} offers
 * @property {{ id: string, name: string, mine: boolean }[]} watchers
 * @property {number[]} timed_out
 * @property {number | null} turn_seconds
 * @property {number | null} seconds_left
 * @property {number} clock_starts_in
 * @property {boolean} resting
 * @property {boolean} online
 * @property {boolean} quick
 * @property {boolean} host
 * @property {boolean} can_start
 * @property {boolean} hints
 * @property {boolean} hints_allowed
 * @property {boolean} can_undo
 * @property {boolean} counts
 */

/** The numbers of the seats that pass a test. @param {Table} table @param {(seat: Seat) => unknown} test */
export function seatsWhere(table, test) {
  return table.seats.flatMap((seat, index) => (test(seat) ? index + 1 : []));
}

/** The seats that this device plays. @param {Table} table */
export function mySeats(table) {
  return seatsWhere(table, ({ mine }) => mine);
}

/** Whether bots stand in for everyone on this device. @param {Table} table */
export function isAway(table) {
  const mine = table.seats.filter(({ mine }) => mine);
  return table.status === "playing" && mine.length > 0 && mine.every(({ away }) => away);
}

/** @param {Table} table */
export function isMyTurn(table) {
  const { mine, away } = table.seats[table.seat - 1];
  return table.status === "playing" && mine && !away;
}

/** Whether a watcher could be given a seat. @param {Table} table */
export function isAmongFriends({ online, quick }) {
  return online && !quick;
}

/** Whether people play from other devices. @param {Table} table */
export function hasOthers(table) {
  return table.seats.some(({ mine, kind }) => kind === "person" && !mine);
}

/** The warnings that concern this device; or after a win, the marbles that helped it. @param {Table} table */
export function cautionsFor(table) {
  const { outcome, cautions } = table;
  if (!outcome) return cautions.filter(({ seat }) => !seat || mySeats(table).includes(seat));
  return cautions.filter(({ rival }) => outcome.reason === "filled" && rival === outcome.winner);
}
