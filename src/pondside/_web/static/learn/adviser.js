/** Wherever the reader stops in a game: the moves that can be tried, and Master's opinion. */

import { announce } from "../board/announcer.js";
import { marksOf } from "../board/marks.js";
import { endsOf } from "../board/words.js";
import { enable } from "../dom.js";
import { setMood } from "../friends.js";
import { ask, messageOf } from "./coach.js";
import { find } from "./controls.js";
import { playLine } from "./picture.js";

/** @import { Board } from "../board/board.js" */
/** @import { Hint } from "../board/marks.js" */
/** @import { GameSoFar } from "./coach.js" */

/** Someone who is still stepping does not want an opinion yet. */
const SETTLING_MS = 300;

/** Where the reader is, in any game, so that a late answer can tell that it is not wanted.
 * @type {GameSoFar | undefined} */
let wanted;

export class Adviser {
  /** @type {Map<string, unknown>} */
  #answers = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** The board has just come to this position. @param {GameSoFar} sofar @param {boolean} aloud */
  consider(sofar, aloud) {
    wanted = sofar;
    this.board.mark([]);
    this.board.offer([], this.board.position.seat);
    this.#say("Let me think…", "thinking");
    enable({ "show-line": false });
    find("#show-line").onclick = null;
    setTimeout(() => wanted === sofar && this.#advise(sofar, aloud), SETTLING_MS);
  }

  /** @param {GameSoFar} sofar @param {boolean} aloud */
  async #advise(sofar, aloud) {
    try {
      const { legal_moves } = await this.#ask("/_/replay", sofar);
      if (wanted !== sofar) return;
      this.board.offer(legal_moves);
      const { hint, summary } = await this.#ask("/_/opinion", sofar);
      if (wanted !== sofar) return;
      const mover = this.board.game.words.colours[this.board.position.seat - 1];
      const advice = hint ? ` The move for ${mover} is ${hint.move}. ${hint.reason}` : "";
      this.#say(summary + advice, "calm", aloud);
      if (hint) this.#offerLine(sofar, hint, legal_moves);
    } catch (error) {
      if (wanted === sofar) this.#say(messageOf(error), "sulking", aloud);
    }
  }

  /** @param {string} path @param {GameSoFar} sofar @returns {Promise<any>} */
  async #ask(path, sofar) {
    const question = `${path} ${sofar.moves}`;
    if (!this.#answers.has(question)) this.#answers.set(question, await ask(path, sofar));
    return this.#answers.get(question);
  }

  /** @param {GameSoFar} sofar @param {Hint} hint @param {string[]} legalMoves */
  #offerLine(sofar, hint, legalMoves) {
    const { board } = this;
    const point = () => board.mark(marksOf(hint), `${endsOf(hint.move)} ${hint.reason}`);
    point();
    enable({ "show-line": true });
    find("#show-line").onclick = async () => {
      board.offer([]);
      board.mark([]);
      const stillHere = () => wanted === sofar;
      if (!(await playLine(board, sofar, hint, stillHere))) return;
      board.show(sofar.start, sofar.moves, { animate: false });
      board.offer(legalMoves);
      point();
    };
  }

  /** @param {string} words @param {import("../friends.js").Mood} mood */
  #say(words, mood, aloud = false) {
    find("#opinion").textContent = words;
    setMood(find("#stepping .friend"), mood);
    if (aloud) announce(words);
  }
}
