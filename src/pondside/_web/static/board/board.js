/**
 * A board that knows no rules. It is shown a game and offered the legal moves, and it reports
 * the one that is chosen.
 *
 *     const board = new Board(element, await loadGame("checkers"), { onMove: send });
 *     board.show(start, movesSoFar);
 *     board.offer(legalMoves);
 */

import { announce } from "./announcer.js";
import { Cells } from "./cells.js";
import { beginsWith, replay } from "./game.js";
import { Hand } from "./hand.js";
import { followKeys, followPointer } from "./input.js";
import { Scene } from "./scene.js";
import { playSound } from "./sound.js";
import { describePlay } from "./words.js";

/** @import { Game, Play, Position } from "./game.js" */
/** @import { Mark } from "./marks.js" */

/**
 * A board with neither `onMove` nor `onTap` is a picture.
 * @typedef {object} Options
 * @property {string} [label] What a screen reader calls it.
 * @property {string} [keys] What it is told of the page's own keys, with those of the board.
 * @property {(move: string) => void} [onMove] The board has already begun to play the move.
 * @property {(cell: string) => void} [onTap] Takes every tap, for setting up a position.
 * @property {(path: string[]) => void} [onHold] A piece is picked up, hops part-way, or is put back.
 * @property {(reason: string) => void} [onRefusal] Shows and says why a choice is not legal.
 */

export class Board {
  /** The position after all the moves shown, even while they are being played out. @type {Position} */
  position = { seat: 1, players: 2, pieces: new Map() };
  /** The moves shown. @type {Play[]} */
  plays = [];
  /** The seat at the bottom. */
  facing = 1;
  #start = "";

  /** @param {HTMLElement} element @param {Game} game @param {Options} options */
  constructor(element, game, options = {}) {
    const pressable = Boolean(options.onMove ?? options.onTap);
    this.game = game;
    this.options = options;
    this.scene = new Scene(element, game);
    this.cells = new Cells(element, game, this.scene.view, pressable);
    this.hand = new Hand(this);
    // In a toolbar a screen reader passes keys on. In an `application` Orca does not.
    element.role = pressable ? "toolbar" : "img";
    element.ariaLabel = options.label ?? `${game.title} board`;
    if (pressable) {
      followPointer(element, game, this.hand);
      followKeys(this.cells, this.hand, options.keys);
    }
  }

  /**
   * Shows a start and the moves since. Moves that follow on from those already shown are played
   * out in order; anything else is put in place. Resolves when the pieces are at rest.
   * @param {string} start @param {string[]} moves
   */
  show(start, moves = [], { animate = true } = {}) {
    const shown = this.plays.map(({ move }) => move);
    const sameGame = start === this.#start;
    if (sameGame && beginsWith(moves, shown)) {
      this.#advance(moves.slice(shown.length), animate);
    } else {
      const first = this.game.read(start);
      this.hand.offer([], 0);
      this.#start = start;
      this.plays = replay(this.game, first, moves);
      this.position = this.plays.at(-1)?.after ?? first;
      this.#redraw(animate && sameGame);
    }
    return this.scene.settled;
  }

  /**
   * Lets the player choose among these moves. With none, the pieces of `waitingSeat` can still be
   * picked up, and the choice is kept until its moves come.
   * @param {string[]} moves
   */
  offer(moves, waitingSeat = 0) {
    this.hand.offer(moves, moves.length ? this.position.seat : waitingSeat);
    const { movable } = this.hand.choice;
    const strayed = !this.cells.hasFocus && !movable.includes(this.cells.current);
    if (movable.length && strayed) this.cells.rest(movable[0]);
  }

  /** Brings a seat to the bottom. @param {number} seat */
  face(seat) {
    if (seat === this.facing) return;
    this.facing = seat;
    this.hand.putDown();
    if (this.#start) this.#redraw(false);
  }

  /** Brings the next seat to the bottom. */
  flip() {
    this.face((this.facing % this.position.players) + 1);
    announce(`${this.game.words.colours[this.facing - 1]} is at the bottom.`);
  }

  /** A move in words, the last by default, with directions as the screen shows them.
   * @param {Play | undefined} play @param {string} [who] By default, the mover's colour. */
  describe(play = this.plays.at(-1), who = undefined) {
    if (!play) return "";
    const mover = who ?? this.game.words.colours[play.before.seat - 1];
    return describePlay(this.game, this.scene.view, play, mover);
  }

  /** Replaces the arrows and rings, and names the cells that `words` speak of. @param {Mark[]} marks */
  mark(marks, words = "", { mayCount = true } = {}) {
    this.scene.mark(marks);
    this.cells.point(marks, words, mayCount);
  }

  /** @param {number} seat */
  celebrate(seat) {
    this.scene.pieces.cheer(seat);
  }

  focus() {
    this.cells.rest(this.cells.current, true);
  }

  /** Ends the animations, so that the player acts on the position as it really is. */
  hurry() {
    if (this.scene.moving) this.#redraw(false);
  }

  /** Plays the move that the hand has made. @param {string} move @param {number} hopsShown */
  commit(move, hopsShown) {
    this.#advance([move], true, hopsShown);
    this.options.onMove?.(move);
  }

  /** @param {string[]} moves @param {boolean} animate @param {number} [hopsShown] */
  #advance(moves, animate, hopsShown) {
    if (!moves.length) return;
    const plays = replay(this.game, this.position, moves);
    this.plays = [...this.plays, ...plays];
    this.position = plays[plays.length - 1].after;
    if (animate && this.scene.canPlay(plays.length)) {
      for (const play of plays) this.scene.play(play, hopsShown);
      this.hand.draw();
    } else {
      if (animate) playSound("step");
      this.#redraw(false);
    }
  }

  /** @param {boolean} slide */
  #redraw(slide) {
    const { players } = this.position;
    if (this.facing > players) this.facing = 1;
    if (this.scene.turn(this.game.angle(this.facing, players), players)) {
      this.cells.arrange(this.scene.view);
    }
    if (!this.cells.current && this.scene.element.role !== "img") {
      this.cells.rest([...this.game.cells.keys()][0]);
    }
    this.scene.show(this.position, this.plays, slide);
    this.hand.draw();
  }
}
