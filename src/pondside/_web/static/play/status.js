/** Hops's speech bubble: whose turn it is, the one thing most worth saying, and the answers to it. */

import { announce } from "../board/announcer.js";
import { endOf, pathOf } from "../board/game.js";
import { byId, fill, make, onPress, reveal, setText } from "../dom.js";
import { setMood } from "../friends.js";
import { act, propose, TRYING_AGAIN } from "./actions.js";
import { playLine } from "./hint.js";
import { askToGiveSeat } from "./hosting.js";
import { hasAgreed, sayCaution, sayOffer, sayTimeout, sayTurn, sayWinner } from "./sentences.js";
import { board, play } from "./stage.js";
import { game, nameOf, state, update, watch, watchGame } from "./state.js";
import { cautionsFor, isAway, isMyTurn, mySeats } from "./table.js";

/** @import { Mood } from "../friends.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{ text: string, mood?: Mood, answers?: Record<string, () => unknown> }} Remark */
/** @typedef {(table: Table) => Remark | undefined} Topic */

/** More letters than this need some of the players' room, on a small screen. */
const LONG_REMARK = 110;
const LETTERS_IN_A_BUTTON_ROW = 50;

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
  const [offer] = table.offers;
  if (!offer) return;
  const text = sayOffer(table, offer);
  const decline = () => act({ type: "decline" });
  if (!mySeats(table).length) return { text };
  if (hasAgreed(table, offer)) return { text, answers: { Withdraw: decline } };
  return { text, answers: { Accept: () => propose(offer.type), Decline: decline } };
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
function spareSeat(table) {
  if (table.quick || !table.online || !table.seats.some(({ away }) => away)) return;
  const [asking] = table.watchers;
  if (table.host && asking) {
    return { text: `${asking.name} would like a seat.`, answers: { "Give a seat": askToGiveSeat } };
  }
  if (mySeats(table).length || table.host) return;
  if (table.watchers.some(({ mine }) => mine))
    return { text: "You have asked the host for a seat." };
  const answers = { "Ask for a seat": () => act({ type: "ask-seat" }) };
  return { text: "A player is away. Is it you?", answers };
}

/** @type {Topic} */
function timeout(table) {
  const index = table.timed_out.at(-1) ?? -Infinity;
  const seat = board.plays[index]?.before.seat;
  const recent = table.moves.length - index <= table.seats.length && !state.pending;
  return seat && recent && !table.seats[seat - 1].away
    ? { text: sayTimeout(table, seat) }
    : undefined;
}

/** @param {Table} table @returns {Remark} */
function smallTalk(table) {
  const last = board.plays.at(-1);
  if (isAway(table)) return { text: "You missed three turns in a row." };
  if (isMyTurn(table) && !state.pending && table.moves.length < table.seats.length) {
    return { text: game.words.prompt };
  }
  const watching = mySeats(table).length ? "" : "You are watching. ";
  if (!last) return { text: watching };
  const { path, before } = last;
  const did = path.length ? `moved ${path[0]} to ${endOf(path)}` : "passed";
  return { text: `${watching}${nameOf(table, before.seat)} ${did}.` };
}

/** In order of urgency. */
const URGENT = [connection, confirmation, offers, note];
const TOPICS = [...URGENT, hint, duty, spareSeat, caution, timeout];

/** The answers on show. Their buttons outlive a redraw, so they look up what to do when pressed.
 * @type {NonNullable<Remark["answers"]>} */
let answers = {};

watchGame((table) => {
  const ended = table.status === "over" && !state.finishing;
  const pressing = (ended ? URGENT : TOPICS).map((topic) => topic(table)).find(Boolean);
  const remark = pressing ?? smallTalk(table);
  const looking = `Move ${state.lookingAt} of ${table.moves.length}`;
  const now = table.status === "over" ? sayWinner(table) : sayTurn(table);
  const status = byId("status");
  status.classList.toggle("mine", isMyTurn(table) && !state.pending && state.lookingAt === null);

  status.classList.toggle("pressing", Boolean(pressing));
  setText(byId("headline"), state.lookingAt === null ? now : looking);
  setText(byId("remark"), remark.text);
  setMood(status.querySelector(".friend") ?? status, remark.mood ?? "calm");
  answers = remark.answers ?? {};
  const names = Object.keys(answers);
  const letters = remark.text.length + (names.length && LETTERS_IN_A_BUTTON_ROW);
  byId("company").classList.toggle("long", letters > LONG_REMARK);
  const changed = fill(byId("answers"), names, () =>
    names.map((name, index) =>
      make(
        "button",
        { className: `button${index ? "" : " primary"}`, onclick: () => answers[name]() },
        name,
      ),
    ),
  );
  if (changed && state.unconfirmed) {
    announce(remark.text);
    byId("answers").querySelector("button")?.focus();
  }
});

watch(() => reveal({ back: state.table && isAway(state.table) }));
onPress({ back: () => act({ type: "back" }) });
byId("play").addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && state.unconfirmed) update({ unconfirmed: "" });
});
