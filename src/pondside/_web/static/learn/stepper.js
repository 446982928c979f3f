/** Stepping through a game and its variations, and trying other moves on its board. */

import { announce } from "../board/announcer.js";
import { replay } from "../board/game.js";
import { endsOf } from "../board/words.js";
import { enable, make } from "../dom.js";
import { Adviser } from "./adviser.js";
import { button, field, find } from "./controls.js";
import { clearGraph, describeStanding, showGraph } from "./graph.js";
import { mainLineOf } from "./lines.js";
import { describePicture, makePicture } from "./picture.js";
import { offerPlay } from "./play-on.js";
import { roundOf, ScoreSheet } from "./score-sheet.js";
import { typeMove } from "./typing.js";

/** @import { Game } from "../board/game.js" */
/** @import { Review } from "./coach.js" */
/** @import { Line } from "./lines.js" */
/** @import { Studied } from "./study.js" */

export class Stepper {
  #start;
  #main;
  #sheet;
  #adviser;
  /** The reader is this many moves into this line. */
  #played = 0;
  #line;
  /** @type {{ review: Review, seat: number } | undefined} */
  #reviewed;
  #slider = field("#slider");

  /** @param {Game} game @param {Studied} studied */
  constructor(game, studied) {
    const picture = make("div", {});
    find("#study-board").replaceChildren(picture);
    find("#study-board").className = `board-place ${game.name}-board`;
    this.studied = studied;
    this.#start = game.read(studied.start);
    this.#main = this.#line = mainLineOf(studied.lines);
    this.#sheet = new ScoreSheet(this.#start, this.#main, (line, played) => this.go(line, played));
    this.board = makePicture(picture, game, {
      onMove: (move) => this.#try(move),
      onRefusal: (reason) => {
        find("#study-problem").textContent = reason;
      },
    });
    this.board.face(studied.seat ?? this.#start.seat);
    this.#adviser = new Adviser(this.board);
    clearGraph();
    find("#graph").hidden = !this.#main.end;
    this.#slider.max = `${this.#main.end}`;
    this.#listen();
    this.go(this.#main, 0, false, false);
  }

  #listen() {
    const { board } = this;
    this.#slider.oninput = () => this.go(this.#main, this.#slider.valueAsNumber, false);
    find("#first").onclick = () => this.go(this.#main, 0);
    find("#back").onclick = () => this.#back();
    find("#forward").onclick = () => this.#forward();
    find("#last").onclick = () => this.go(this.#main, this.#main.end);
    find("#flip").onclick = () => board.flip();
    find("#type").onclick = () => typeMove(board);
    find("#play-here").onclick = () => {
      const plays = replay(board.game, this.#start, this.#line.movesTo(this.#played));
      offerPlay(board.game, board.game.write(plays.at(-1)?.after ?? this.#start));
    };
    document.onkeydown = ({ key, altKey, metaKey, defaultPrevented, target }) => {
      const taken =
        defaultPrevented || (target instanceof Element && target.closest("input, dialog"));
      if (taken || altKey || metaKey || !find("#stepping").offsetParent) return;
      if (key === "ArrowLeft") this.#back();
      if (key === "ArrowRight") this.#forward();
    };
    // The mouse leaves the arrow keys for stepping, which a focused square would keep for itself.
    find("#study-board").onpointerup = ({ pointerType }) => {
      if (pointerType === "mouse") find("#study-board :focus")?.blur();
    };
  }

  /** @param {Review} review @param {number} seat */
  showReview(review, seat) {
    this.#reviewed = { review, seat };
    showGraph(review, seat, this.board.game.words.colours[seat - 1]);
    this.board.face(seat);
    this.#sheet.reviewed = review.moves;
    this.#sheet.draw();
    this.#caption();
  }

  /** Shows the position so many moves into a line. The slider speaks for itself.
   * @param {Line} line @param {number} played */
  go(line, played, sayMove = true, sayOpinion = true) {
    const animate = Math.abs(played - this.#played) === 1;
    const { game, start } = this.studied;
    const moves = line.movesTo(played);
    this.#line = line.at(played);
    this.#played = played;
    this.board.show(start, moves, { animate });
    describePicture(this.board);
    find("#study-problem").textContent = "";
    this.#caption();
    if (sayMove) announce(this.#slider.ariaValueText ?? "");
    this.#adviser.consider({ game, start, moves }, sayOpinion);
  }

  #back() {
    if (this.#played) this.go(this.#line, this.#played - 1);
  }

  #forward() {
    const [line] = this.#line.waysOn(this.#played);
    if (line) this.go(line, this.#played + 1);
  }

  /** A move made on the board follows the line that has it, or else begins one. @param {string} move */
  #try(move) {
    const played = this.#played;
    const name = this.board.game.everyLanding ? String : endsOf;
    const ways = this.#line.waysOn(played);
    let line = ways.find((way) => name(way.nextMove(played)) === name(move));
    if (!line) {
      line = this.#line.branch(played, move);
      this.#sheet.draw();
    }
    this.go(line, played + 1);
  }

  #caption() {
    const [line, played] = [this.#line, this.#played];
    const { colours } = this.board.game.words;
    const { review, seat = 1 } = (line.parent ? undefined : this.#reviewed) ?? {};
    const standing = review ? describeStanding(review, seat, played, colours[seat - 1]) : "";
    const lead = line.parent && played === line.after + 1 ? line.comments[line.after] : "";
    const comment = sentences(lead, line.comments[played], review?.moves[played - 1]?.comment);
    const aside = line.parent && (line.tried ? "Your try." : "Variation.");
    const number = roundOf(this.#start, played - 1);
    const play = this.board.plays[played - 1];
    const mover = play && `${number}. ${colours[play.before.seat - 1]}`;
    const said = play ? `Move ${number}. ${this.board.describe(play)}` : "The start.";
    const others = this.#listWays() ? "There are other moves here." : "";
    find("#where").textContent = play
      ? sentences(mover, play.move, line.signs[played])
      : "The start";
    find("#standing").textContent = standing;
    find("#comment").textContent = comment;
    this.#slider.value = `${this.#lastInGame}`;
    this.#slider.ariaValueText = sentences(aside, said, comment, others, standing);
    enable({
      first: played,
      back: played,
      forward: line.waysOn(played).length,
      last: line.parent || played < line.end,
    });
    this.#sheet.mark(line, played);
  }

  /** How many of the moves on the board are the main line's. */
  get #lastInGame() {
    let [line, played] = [this.#line, this.#played];
    while (line.parent) [line, played] = [line.parent, line.after];
    return played;
  }

  /** Offers the variations that begin here, and the way out of one. Gives how many begin. */
  #listWays() {
    const played = this.#played;
    const row = find("#ways");
    const hadFocus = row.contains(document.activeElement);
    const others = this.#line.waysOn(played).filter((way) => way !== this.#line);
    const enter = (/** @type {Line} */ way) =>
      button(`Or ${way.nextMove(played)}`, () => this.go(way, played + 1));
    const leave = button("Back to the game", () => this.go(this.#main, this.#lastInGame));
    row.replaceChildren(...others.map(enter), ...(this.#line.parent ? [leave] : []));
    if (hadFocus) find("#forward").focus();
    return others.length;
  }
}

/** @param {(string | null | undefined)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
