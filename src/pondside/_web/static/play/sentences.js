/** What is said about a table, on the screen and to a screen reader alike. */

import { takenBy } from "../board/game.js";
import { count, endsOf, listed } from "../board/words.js";
import { game, nameOf, seatToMove, whose } from "./state.js";
import { cautionsFor, hasOthers, isAway, mySeats, seatsWhere } from "./table.js";

/** @import { Play } from "../board/game.js" */
/** @import { Caution, Offer, Table } from "./table.js" */

/** A name in the middle of a sentence. @param {string} name */
const lower = (name) => (/^Your?$/.test(name) ? name.toLowerCase() : name);

/** "You have", "Pip has". @param {string} name @param {string} forYou @param {string} forOthers */
export const does = (name, forYou, forOthers) => `${name} ${name === "You" ? forYou : forOthers}`;

/** @param {Table} table */
export function sayTurn(table) {
  const number = seatToMove(table);
  const { kind, away, mine } = table.seats[number - 1];
  if (isAway(table)) return "A bot is playing for you";
  if (table.resting) return "Everyone is away";
  if (away) return `A bot is playing for ${nameOf(table, number)}`;
  if (kind === "bot") return `${nameOf(table, number)} is thinking…`;
  const isShared = mine && hasOthers(table) && mySeats(table).length > 1;
  return isShared ? `Your turn, ${nameOf(table, number)}` : `${whose(table, number)} turn`;
}

/** @param {Table} table */
export function sayWinner(table) {
  const { winner, reason } = table.outcome ?? {};
  if (winner) return `${does(nameOf(table, winner), "win", "wins")}!`;
  return reason === "abandoned" ? "This game was stopped" : "It's a draw";
}

/** Why the game ended. @param {Table} table */
export function sayReason(table) {
  const winner = table.outcome?.winner ?? 1;
  // Whoever resigns last at a bigger table is the only person left at it.
  const [person] = seatsWhere(table, ({ kind }) => kind === "person");
  const loser = table.seats.length > 2 && person ? person : (winner % table.seats.length) + 1;
  const lost = nameOf(table, loser);
  const left = table.seats[loser - 1].score ? "move" : "pieces";
  const helpers = cautionsFor(table).map(({ seat }) => lower(whose(table, seat)));
  /** @type {Record<string, string>} */
  const reasons = {
    "no-move": `${does(lost, "have", "has")} no ${left} left.`,
    repetition: "The same position came up three times.",
    "forty-moves": "Each side made forty king moves, and nothing was taken.",
    filled: helpers.length
      ? `${whose(table, winner)} target is full. The ringed marbles are ${listed(helpers).replace(/\byour\b/, "yours")}: left there, they count towards filling it.`
      : `${whose(table, winner)} ten marbles are all home.`,
    stalled: `The race had stalled, and ${does(lower(nameOf(table, winner)), "were", "was")} nearest to home.`,
    resigned: `${lost} resigned.`,
    agreed: "Both players agreed to it.",
    forfeit: `${lost} ran out of time three turns in a row.`,
    abandoned: "It counts for nothing.",
  };
  return reasons[table.outcome?.reason ?? ""] ?? "";
}

/** "2nd". @param {number | null} place */
export function ordinal(place) {
  return `${place}${["st", "nd", "rd"][(place ?? 0) - 1] ?? "th"}`;
}

/** @param {Table} table @param {Caution} caution */
export function sayCaution(table, { kind, seat, rival, cells, rounds_left }, aloud = false) {
  const rounds = count(rounds_left, "more round");
  if (kind === "stalling")
    return `The race has stalled. After ${rounds}, the nearest to home wins.`;
  if (kind === "forty-moves")
    return `It is a draw after ${rounds} with no capture and no man moved.`;
  const [marbles, them] = cells.length > 1 ? ["marbles", "them"] : ["marble", "it"];
  const which = aloud ? `${marbles} on ${listed(cells)}` : `ringed ${marbles}`;
  return `${whose(table, seat)} ${which} will help fill ${lower(whose(table, rival))} target. Move ${them} out!`;
}

/** @param {Table} table @param {Offer} offer */
export function hasAgreed(table, offer) {
  return offer.seats.some((seat) => table.seats[seat - 1].mine || table.seats[seat - 1].was_mine);
}

/** @param {Table} table @param {Offer} offer */
export function sayOffer(table, offer) {
  const what = { undo: "to take back a move", draw: "a draw", rematch: "a rematch" }[offer.type];
  const [first] = offer.seats;
  const { mine, was_mine } = table.seats[first - 1] ?? {};
  const asker = mine || was_mine ? "You" : first ? nameOf(table, first) : "Someone";
  const silent = seatsWhere(table, ({ kind, away }) => kind === "person" && !away)
    .filter((seat) => !offer.seats.includes(seat))
    .map((seat) => nameOf(table, seat));
  const waiting = hasAgreed(table, offer) && silent.length ? ` Waiting for ${listed(silent)}…` : "";
  return `${asker} would like ${what}.${waiting}`;
}

/** Who has come or gone. @param {Table} before @param {Table} table */
export function sayComings(before, table) {
  const changes = table.seats.flatMap((seat, index) => {
    const was = before.seats[index];
    const [oldName, name] = [before, table].map((each) => nameOf(each, index + 1));
    if (was.kind !== "person" && seat.kind === "person") return `${name} joined.`;
    if (was.kind === "person" && seat.kind === "open") return `${oldName} left.`;
    if (seat.resigned && !was.resigned) return `${oldName} resigned, and a bot took over.`;
    if (was.mine && !seat.mine) return `Your seat was given to ${name}.`;
    if (seat.away === was.away) return seat.mine && !was.mine ? `${name} joined.` : [];
    return `${does(name, "are", "is")} ${seat.away ? "away, and a bot is standing in" : "back"}.`;
  });
  const promoted = table.host && !before.host && table.online && !isAway(before);
  return promoted ? [...changes, "You are the host now."] : changes;
}

/** A move, briefly. @param {Table} table @param {Play} play */
export function sayPlay(table, { move, path, before }) {
  const name = nameOf(table, before.seat);
  const taken = takenBy(game, path).length;
  if (taken) return `${name} jumped ${endsOf(move)}, and took ${count(taken, game.words.piece)}.`;
  return path.length ? `${name} moved ${endsOf(move)}.` : `${name} passed.`;
}

/** The colours that this device plays. @param {Table} table */
export function sayMySeats(table) {
  const colourOf = (/** @type {number} */ seat) => game.words.colours[seat - 1];
  const mine = mySeats(table);
  if (nameOf(table, mine[0]) === colourOf(mine[0])) return `You are ${listed(mine.map(colourOf))}.`;
  return mine
    .map((seat) => `${does(nameOf(table, seat), "are", "is")} ${colourOf(seat)}.`)
    .join(" ");
}

/** @param {Table} table @param {number} seat */
export function sayTimeout(table, seat) {
  const name = nameOf(table, seat);
  return `${name} ran out of time, so a move was played for ${name === "You" ? "you" : "them"}.`;
}

/** Who has which colour, as a game begins. @param {Table} table */
export function saySeats(table) {
  const seats = table.seats.map(({ difficulty }, index) => {
    const [name, colour] = [nameOf(table, index + 1), game.words.colours[index]];
    if (name === colour) return `${colour} plays on this device`;
    return `${does(difficulty ? `${name}, the ${difficulty} bot,` : name, "are", "is")} ${colour}`;
  });
  return `${mySeats(table).length ? "" : "You are watching. "}${seats.join(". ")}.`;
}
