/** Hops's speech bubble: whose turn it is, a remark, and buttons to answer it. */

import { announce } from "../board/announcer.js";
import { byId, fill, make, onPress, reveal, setText } from "../dom.js";
import { setMood } from "../friends.js";
import { act } from "./actions.js";
import { mostPressing, smallTalk } from "./remarks.js";
import { sayTurn, sayWinner } from "./sentences.js";
import { state, update, watch, watchGame } from "./state.js";
import { isAway, isMyTurn } from "./table.js";

/** @import { Remark } from "./remarks.js" */

/** More letters than this need some of the players' room, on a small screen. */
const LONG_REMARK = 110;
const LETTERS_IN_A_BUTTON_ROW = 50;

/** The answers on show. Their buttons outlive a redraw, so they look up what to do when pressed.
 * @type {NonNullable<Remark["answers"]>} */
let answers = {};

watchGame((table) => {
  const ended = table.status === "over" && !state.finishing;
  const pressing = mostPressing(table, ended);
  const remark = pressing ?? smallTalk(table);
  const looking = `Move ${state.lookingAt} of ${table.moves.length}`;
  const playing = state.line.length ? "Watch…" : sayTurn(table);
  const now = table.status === "over" ? sayWinner(table) : playing;
  const status = byId("status");
  status.classList.toggle("mine", isMyTurn(table) && !state.pending && state.lookingAt === null);
  status.classList.toggle("pressing", Boolean(pressing));
  setText(byId("headline"), state.lookingAt === null ? now : looking);
  setText(byId("remark"), remark.text);
  setMood(status.querySelector(".friend") ?? status, remark.mood ?? "calm");
  answers = remark.answers ?? {};
  const names = Object.keys(answers);
  const letters = remark.text.length + (names.length && LETTERS_IN_A_BUTTON_ROW);
  byId("company").classList.toggle("long", letters > LONG_REMARK && names.length < 2 && !ended);
  const changed = fill(byId("answers"), names, () =>
    names.map((name, index) =>
      make(
        "button",
        {
          className: index || name === "Withdraw" ? "button" : "button primary",
          onclick: () => answers[name](),
        },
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
