/** Stepping through a game, with Master's opinion of wherever the reader stops. */

import { announce } from "../board/announcer.js";
import { marksOf } from "../board/marks.js";
import { make } from "../dom.js";
import { setMood } from "../friends.js";
import { ask, messageOf } from "./coach.js";
import { field, find } from "./controls.js";
import { describeStanding, drawGraph } from "./graph.js";
import { describePicture, endsOf, lastMoveInWords, makePicture, playLine } from "./picture.js";
import { offerPlay } from "./play-on.js";
import { listMoves, markMove, roundOf } from "./score-sheet.js";

/** @import { Game } from "../board/game.js" */
/** @import { Hint, Review } from "./coach.js" */
/** @import { Studied } from "./study.js" */

/** Someone who is still stepping does not want an opinion yet. */
const SETTLING_MS = 300;

/** Counts the steps taken in any game, so that a late answer can tell that it is not wanted. */
let steps = 0;

export class Stepper {
  #shown = 0;
  #start;
  /** @type {{ review: Review, seat: number } | undefined} */
  #reviewed;
  /** @type {Map<number, { hint: Hint | null, summary: string }>} */
  #opinions = new Map();
  #slider = field("#slider");

  /** @param {Game} game @param {Studied} studied */
  constructor(game, studied) {
    const picture = make("div", {});
    const last = studied.moves.length;
    find("#study-board").replaceChildren(picture);
    find("#study-board").className = `board-place ${game.name}-board`;
    find("#graph svg").replaceChildren();
    find("#graph").classList.remove("drawn");
    for (const part of ["#graph", "#steps", "#move-list"]) find(part).hidden = !last;
    this.studied = studied;
    this.#start = game.read(studied.start);
    this.board = makePicture(picture, game);
    this.board.face(studied.seat ?? this.#start.seat);
    this.#slider.max = `${last}`;
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber, false);
    find("#first").onclick = () => this.go(0);
    find("#back").onclick = () => this.go(this.#shown - 1);
    find("#forward").onclick = () => this.go(this.#shown + 1);
    find("#last").onclick = () => this.go(last);
    find("#stepping").onkeydown = (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (way && !event.altKey && event.target !== this.#slider) this.go(this.#shown + way);
    };
    find("#flip").onclick = () => {
      this.board.face((this.board.facing % this.board.position.players) + 1);
    };
    find("#play-here").onclick = () => offerPlay(game, game.write(this.#putBack().position));
    listMoves(this.#start, studied.moves, [], (index) => this.go(index));
    this.go(0, false, false);
  }

  /** @param {Review} review @param {number} seat */
  showReview(review, seat) {
    const colour = this.board.game.words.colours[seat - 1];
    this.#reviewed = { review, seat };
    find("#graph svg").innerHTML = drawGraph(review, seat);
    find("#graph").classList.add("drawn");
    find("#upper").textContent = `${colour} ahead`;
    find("#lower").textContent = `${colour} behind`;
    this.board.face(seat);
    listMoves(this.#start, this.studied.moves, review.moves, (index) => this.go(index));
    this.#caption();
  }

  /** Shows the position after so many moves. The slider speaks for itself. @param {number} index */
  go(index, sayMove = true, sayOpinion = true) {
    const { start, moves } = this.studied;
    if (index < 0 || index > moves.length) return;
    const animate = Math.abs(index - this.#shown) === 1;
    const step = ++steps;
    this.#shown = index;
    this.board.show(start, moves.slice(0, index), { animate });
    describePicture(this.board);
    this.board.mark([]);
    this.#caption();
    if (sayMove) announce(this.#slider.ariaValueText ?? "");
    this.#say("Let me think…", "thinking");
    find("#show-line").ariaDisabled = "true";
    find("#show-line").onclick = null;
    setTimeout(() => step === steps && this.#giveOpinion(step, sayOpinion), SETTLING_MS);
  }

  /** The board at the position stepped to, in case a line is being played out on it. */
  #putBack() {
    this.board.show(this.studied.start, this.studied.moves.slice(0, this.#shown), {
      animate: false,
    });
    return this.board;
  }

  #caption() {
    const { game, plays } = this.board;
    const index = this.#shown;
    const { colours } = game.words;
    const play = plays.at(index - 1);
    const { review, seat = 1 } = this.#reviewed ?? {};
    const standing = review ? describeStanding(review, seat, index, colours[seat - 1]) : "";
    const comments = [review?.moves[index - 1]?.comment, this.studied.comments?.[index]];
    const comment = comments.filter(Boolean).join(" ");
    const number = roundOf(this.#start, index - 1);
    const said = index ? `Move ${number}. ${lastMoveInWords(this.board)}` : "The start.";
    find("#where").textContent =
      index && play ? `${number}. ${colours[play.before.seat - 1]} ${play.move}` : "The start";
    find("#standing").textContent = standing;
    find("#comment").textContent = comment;
    this.#slider.value = `${index}`;
    this.#slider.ariaValueText = [said, comment, standing].filter(Boolean).join(" ");
    for (const id of ["#first", "#back"]) find(id).ariaDisabled = `${!index}`;
    for (const id of ["#forward", "#last"])
      find(id).ariaDisabled = `${index === this.studied.moves.length}`;
    markMove(index);
  }

  /** @param {number} step @param {boolean} aloud */
  async #giveOpinion(step, aloud) {
    const index = this.#shown;
    const { game, start } = this.studied;
    const sofar = { game, start, moves: this.studied.moves.slice(0, index) };
    try {
      const opinion = this.#opinions.get(index) ?? (await ask("/_/opinion", sofar));
      this.#opinions.set(index, opinion);
    } catch (error) {
      if (step === steps) this.#say(messageOf(error), "sulking", aloud);
    }
    const opinion = this.#opinions.get(index);
    if (step !== steps || !opinion) return;
    const { hint, summary } = opinion;
    const mover = this.board.game.words.colours[this.board.position.seat - 1];
    const words = hint
      ? `${summary} The move for ${mover} is ${hint.move}. ${hint.reason}`
      : summary;
    this.#say(words, "calm", aloud);
    if (!hint) return;
    const point = () => this.#putBack().mark(marksOf(hint), `${endsOf(hint.move)} ${hint.reason}`);
    point();
    find("#show-line").ariaDisabled = "false";
    find("#show-line").onclick = async () => (await playLine(this.board, sofar, hint)) && point();
  }

  /** @param {string} words @param {import("../friends.js").Mood} mood */
  #say(words, mood, aloud = false) {
    find("#opinion").textContent = words;
    setMood(find("#stepping .friend"), mood);
    if (aloud) announce(words);
  }
}
