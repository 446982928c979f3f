/** The one thing most worth saying at a table, and the answers to it. */

import { pathOf } from "../board/game.js";
import { listed } from "../board/words.js";
import { act, propose, TRYING_AGAIN } from "./actions.js";
import { playLine } from "./hint.js";
import { askToGiveSeat } from "./hosting.js";
import { askForName } from "./name.js";
import { hasAgreed, sayCaution, sayMySeats, sayOffer, sayPlay, sayTimeout } from "./sentences.js";
import { board, play } from "./stage.js";
import { boot, game, nameOf, state, update } from "./state.js";
import {
  cautionsFor,
  hasOthers,
  isAmongFriends,
  isAway,
  isMyTurn,
  mySeats,
  seatsWhere,
} from "./table.js";

/** @import { Mood } from "../friends.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{ text: string, mood?: Mood, answers?: Record<string, () => unknown> }} Remark */
/** @typedef {(table: Table) => Remark | undefined} Topic */

const PRACTICE = "This is practice, so try what you like.";

/** The watchers to whom the host has said no. @type {Set<string>} */
const turnedDown = new Set();

/** @type {Topic} */
function connection() {
  const unsaved = state.pending && `Your move ${state.pending} is pending: it is not saved yet.`;
  if (!state.reachable) {
    return { text: `${TRYING_AGAIN} ${unsaved}`, mood: "sulking" };
  }
  return state.overdue ? { text: unsaved, mood: "thinking" } : undefined;
}

/** @type {Topic} */
function confirmation() {
  const move = state.unconfirmed;
  if (!move) return;
  const answers = { Confirm: () => play(move), Cancel: () => update({ unconfirmed: "" }) };
  return { text: `Play ${move}?`, answers };
}

/** @type {Topic} */
function offers(table) {
  const offer = table.offers.at(-1);
  if (!offer) return;
  const text = sayOffer(table, offer);
  const decline = () => act({ type: "decline" });
  if (!mySeats(table).length) return { text };
  if (!hasAgreed(table, offer)) {
    return { text, answers: { Accept: () => propose(offer.type), Decline: decline } };
  }
  const start = () => act({ type: "start" });
  const mayStart = offer.type === "rematch" && table.can_start;
  return { text, answers: { ...(mayStart && { "Start without them": start }), Withdraw: decline } };
}

/** @type {Topic} */
function note() {
  return state.note ? { text: state.note } : undefined;
}

/** @type {Topic} */
function hint() {
  if (!state.hint) return;
  const { reason, line } = state.hint;
  return {
    text: reason,
    mood: "cheering",
    answers: line.length > 1 ? { "Show me": playLine } : {},
  };
}

/** @type {Topic} */
function duty(table) {
  if (!isMyTurn(table) || state.pending) return;
  if (table.legal_moves[0] === "pass") {
    return { text: "You have no move.", answers: { Pass: () => play("pass") } };
  }
  if (board.hand.choice.path.length > 1) {
    return { text: "Keep jumping! Or tap anywhere else to start again." };
  }
  const text = game.words.duty(board.position, table.legal_moves.map(pathOf));
  return text ? { text } : undefined;
}

/** @type {Topic} */
function caution(table) {
  const [first] = table.status === "playing" ? cautionsFor(table) : [];
  return first && { text: sayCaution(table, first), mood: "thinking" };
}

/** @type {Topic} */
function seatWanted(table) {
  const asking = table.host && table.watchers.find(({ id }) => !turnedDown.has(id));
  if (!asking) return;
  const turnDown = () => turnedDown.add(asking.id) && update({});
  const answers = { "Give a seat": () => askToGiveSeat(asking), No: turnDown };
  return { text: `${asking.name} would like a seat.`, answers };
}

/** @type {Topic} */
function news() {
  return state.news ? { text: state.news } : undefined;
}

/** On a shared device, the others play on. @type {Topic} */
function housemateAway(table) {
  const away = seatsWhere(table, ({ mine, away }) => mine && away);
  if (!away.length || isAway(table)) return;
  const text = `A bot is playing for ${listed(away.map((seat) => nameOf(table, seat)))}.`;
  return { text, answers: { "Back now": () => act({ type: "back" }) } };
}

/** A player hears of their own for a round, and of another's only as it happens. @type {Topic} */
function timeout(table) {
  const index = table.timed_out.at(-1) ?? -Infinity;
  const seat = board.plays[index]?.before.seat;
  if (!seat || state.pending || table.seats[seat - 1].away) return;
  const lasts = table.seats[seat - 1].mine ? table.seats.length : 1;
  return table.moves.length - index <= lasts ? { text: sayTimeout(table, seat) } : undefined;
}

/** It may be a player, who has come back in another browser. @type {Topic} */
function watching(table) {
  const hasSat = table.seats.some(({ mine, was_mine }) => mine || was_mine);
  if (hasSat || table.host || !isAmongFriends(table)) return;
  if (table.watchers.some(({ mine }) => mine))
    return { text: "You have asked the host for a seat." };
  const ask = () => askForName(() => act({ type: "ask-seat" }));
  const latest = firstOf(PASSING, table)?.text ?? lastPlay(table);
  return { text: `You are watching. ${latest}`, answers: { "Ask for a seat": ask } };
}

/** @param {Table} table */
function lastPlay(table) {
  const last = board.plays.at(-1);
  return last ? sayPlay(table, last) : "";
}

/** @param {Table} table @returns {Remark} */
export function smallTalk(table) {
  if (isAway(table)) return { text: "You missed three turns in a row." };
  if (!mySeats(table).length) return { text: `You are watching. ${lastPlay(table)}` };
  if (table.moves.length >= table.seats.length || state.pending) return { text: lastPlay(table) };
  const isPractice = table.start !== boot.openings[table.seats.length];
  const lead = hasOthers(table) ? sayMySeats(table) : isPractice ? PRACTICE : "";
  return { text: `${lead} ${isMyTurn(table) ? game.words.prompt : lastPlay(table)}`.trim() };
}

/** In order of urgency. */
const URGENT = [connection, confirmation, offers, note];
const PASSING = [news, caution, timeout];
const TOPICS = [...URGENT, hint, duty, seatWanted, watching, housemateAway, ...PASSING];

/** @param {Topic[]} topics @param {Table} table */
function firstOf(topics, table) {
  return topics.map((topic) => topic(table)).find(Boolean);
}

/** @param {Table} table @param {boolean} ended The result is on show, and says the rest. */
export function mostPressing(table, ended) {
  return firstOf(ended ? URGENT : TOPICS, table);
}
