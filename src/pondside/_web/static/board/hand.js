/** The player's hand: it picks a piece up, carries it, and puts it down on a legal landing. */

import { announce } from "./announcer.js";
import { Choice } from "./choice.js";
import { afterFrame } from "./frame.js";
import { cellsOf, endOf, takenBy } from "./game.js";
import { drawRoute } from "./marks.js";
import { playSound } from "./sound.js";
import { isJump } from "./view.js";
import { describeRoute } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./game.js" */

/** A dragged piece that comes this near a landing on its way has made that hop. */
const BRUSH = 0.4;
const JUMP_OVER = "Jump right over it, to the empty square behind.";

export class Hand {
  /** The seat whose pieces may be picked up, or 0. */
  #seat = 0;
  /** A landing chosen before the legal moves came, to be tried when they do. */
  #early = "";
  #justPicked = false;
  #dragging = false;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.scene = board.scene;
    this.game = board.game;
    this.choice = new Choice([], false);
  }

  /** The movable pieces, or the held one's landings: the farthest forward first. */
  get options() {
    const { held, landings, movable } = this.choice;
    if (!held) return movable;
    const gain = (/** @type {string[]} */ path) => this.game.gain(this.board.position, path);
    return [...landings.values()].sort((a, b) => gain(b) - gain(a)).map(endOf);
  }

  /** Takes new legal moves, keeping hold of a piece that is still there to be moved.
   * @param {string[]} moves @param {number} seat */
  offer(moves, seat) {
    this.board.cells.layer.classList.toggle("playable", seat > 0);
    if (seat === this.#seat && String(moves) === String(this.choice.moves)) return;
    const [from] = this.choice.path;
    const early = this.#early;
    const choice = new Choice(moves, this.game.everyLanding);
    const owned = from && this.board.position.pieces.get(from)?.seat === seat;
    const keeps = owned && (!moves.length || choice.movable.includes(from));
    if (!keeps || this.choice.path.length > 1) this.#hold([]);
    if (keeps) choice.follow([from]);
    this.#seat = seat;
    this.choice = choice;
    if (moves.length) this.#early = "";
    if (choice.landings.has(early)) queueMicrotask(() => this.choose(early));
    this.draw();
  }

  /** A finger or button goes down. True if it now has a piece to drag. @param {Point} point */
  press(point) {
    const [cell, tied] = this.#aim(point);
    this.#justPicked = false;
    if (!cell || tied || this.choice.landings.has(cell)) return false;
    if (cell !== this.choice.held && this.#pickable.includes(cell)) {
      this.#justPicked = true;
      this.#pick(cell);
    }
    return cell === this.choice.held;
  }

  /** It comes up where it went down. @param {Point} point */
  tap(point) {
    const [cell, tied] = this.#aim(point);
    if (this.#justPicked || tied) return;
    if (cell) this.choose(cell);
    else this.putDown();
  }

  /** @param {Point} point */
  drag(point) {
    const { held, path, landings } = this.choice;
    if (!held) return;
    this.#dragging = true;
    this.scene.pieces.drag(path[0], point);
    const hop = landings.get(this.scene.view.nearest(point, landings.keys(), BRUSH)[0]);
    if (hop?.length === path.length + 1 && !this.choice.moveAlong(hop)) this.#land(hop, true);
    this.hover(point);
  }

  /** @param {Point} point */
  drop(point) {
    const { held, landings } = this.choice;
    if (!held) return;
    const [near, tied] = this.scene.view.nearest(point, [held, ...landings.keys()]);
    const [under] = this.scene.view.nearest(point, this.game.cells.keys());
    const path = landings.get(near);
    this.#dragging = false;
    if (path && !tied) this.#land(path, true);
    else if (!near && under) this.#miss(under);
    this.letGo();
  }

  /** A drag ends, and any piece still in hand goes back to its cell. */
  letGo() {
    const { held, path } = this.choice;
    this.#dragging = false;
    if (held) this.scene.pieces.carry(path[0], held);
    this.preview(undefined);
  }

  /** @param {Point} point */
  hover(point) {
    const [cell, tied] = this.scene.view.nearest(point, this.#targets);
    this.scene.element.classList.toggle("pointing", Boolean(cell) && !tied);
    this.preview(tied ? undefined : cell);
  }

  /** Shows the route to a landing. @param {string | undefined} cell */
  preview(cell) {
    const path = this.choice.landings.get(cell ?? "")?.slice(this.choice.path.length - 1);
    this.scene.draw("preview", path ? drawRoute(this.scene.view, path) : "");
  }

  /** A cell is chosen: by a tap, a key or a screen reader. @param {string} cell */
  choose(cell) {
    const { held, landings } = this.choice;
    const path = landings.get(cell);
    if (this.board.options.onTap) this.board.options.onTap(cell);
    else if (path) this.#land(path, false);
    else if (cell === held) this.putDown();
    else if (this.#pickable.includes(cell)) this.#pick(cell);
    else if (!this.#miss(cell)) this.putDown();
  }

  putDown() {
    const [from] = this.choice.path;
    if (!from) return;
    this.#hold([]);
    announce(`Put back on ${from}.`);
  }

  /** What a cell means for the move in the making, for its name. */
  get #notes() {
    const { held, landings, movable } = this.choice;
    const notes = new Map(movable.map((cell) => [cell, "can move"]));
    if (held) notes.set(held, "picked up");
    for (const [cell, path] of landings) notes.set(cell, `move here: ${this.#describe(path)}`);
    return notes;
  }

  draw() {
    const { pieces, view } = this.scene;
    const { path, paths, landings, movable } = this.choice;
    const obliged = !path.length && this.game.words.duty(this.board.position, paths);
    const next = [...landings.values()].filter(
      (landing) => !this.game.everyLanding || landing.length === path.length + 1,
    );
    pieces.flag("lifted", path.slice(0, 1));
    pieces.flag("jumped", takenBy(this.game, path));
    pieces.flag("obliged", obliged ? movable : []);
    const looks = new Map(this.#early ? [[this.#early, "early"]] : []);
    for (const way of next) {
      looks.set(endOf(way), isJump(view.at(way[0]), view.at(way[1])) ? "jump" : "step");
    }
    this.board.cells.light(looks);
    this.preview(undefined);
    afterFrame().then(() => this.board.cells.label(this.board.position, this.#notes));
  }

  get #pickable() {
    return this.choice.moves.length
      ? this.choice.movable
      : cellsOf(this.board.position, this.#seat);
  }

  get #targets() {
    return [...this.#pickable, ...this.choice.landings.keys(), ...this.choice.path.slice(-1)];
  }

  /** The nearest legal choice within reach, or else the cell under the finger. @param {Point} point */
  #aim(point) {
    const near = this.scene.view.nearest(point, this.#targets);
    return near.length ? near : this.scene.view.nearest(point, this.game.cells.keys()).slice(0, 1);
  }

  /** @param {string[]} path */
  #hold(path) {
    const [from] = this.choice.path;
    if (from && from !== path[0]) {
      this.scene.pieces.carry(from, from);
      this.#dragging = false;
    }
    this.choice.follow(path);
    this.#early = "";
    this.draw();
    if (from || path.length) queueMicrotask(() => this.board.options.onHold?.(path));
  }

  /** @param {string} cell */
  #pick(cell) {
    if (this.choice.moves.length) this.board.hurry();
    this.#hold([cell]);
    playSound("lift");
    this.#sayLandings(`${cell} picked up.`);
  }

  /** @param {string[]} path @param {boolean} byDrag */
  #land(path, byDrag) {
    const move = this.choice.moveAlong(path);
    const hopsShown = byDrag ? path.length - 2 : this.choice.path.length - 1;
    this.board.hurry();
    if (move) {
      this.choice = new Choice([], false);
      this.#seat = 0;
      this.board.commit(move, hopsShown);
    } else {
      this.#hold(path);
      if (!this.#dragging) this.scene.pieces.carry(path[0], endOf(path));
      playSound("hop", path.length - 2);
      this.#sayLandings(`On ${endOf(path)}. Keep jumping.`);
    }
  }

  /** Answers a cell that is no legal choice. True if the piece stays in hand. @param {string} cell */
  #miss(cell) {
    const { held, moves, landings } = this.choice;
    if (!moves.length && held && !this.board.position.pieces.has(cell)) {
      this.#early = cell;
      this.draw();
      return true;
    }
    const isPrey = held && [...landings.keys()].some((to) => this.game.taken(held, to) === cell);
    const reason = isPrey ? JUMP_OVER : moves.length ? this.#whyNot(cell) : "";
    if (reason) {
      playSound("refusal");
      (this.board.options.onRefusal ?? announce)(reason);
    } else if (moves.length) {
      announce(held ? `It cannot go to ${cell}.` : `${cell} is empty.`);
    }
    return Boolean(isPrey);
  }

  /** @param {string} cell */
  #whyNot(cell) {
    const { position } = this.board;
    const { words } = this.game;
    const { held, path, paths } = this.choice;
    const owner = position.pieces.get(cell)?.seat;
    if (path.length > 1) return "A jump has to go on to its end.";
    if (held && !owner) return words.refusal(position, paths, held, cell);
    if (owner === position.seat) {
      return words.duty(position, paths) || `That ${words.piece} has nowhere to go.`;
    }
    if (!owner) return "";
    const [theirs, ours] = [owner, position.seat].map((seat) => words.colours[seat - 1]);
    return `That ${words.piece} is ${theirs}'s, and it is ${ours}'s turn.`;
  }

  /** @param {string[]} path */
  #describe(path) {
    const onward = path.slice(this.choice.path.length - 1);
    return describeRoute(this.game, this.scene.view, this.board.position, onward);
  }

  /** @param {string} first */
  #sayLandings(first) {
    const { path } = this.choice;
    announce(() => {
      if (this.choice.path !== path) return first;
      const { landings } = this.choice;
      const ways = this.options.map((to) => `${to}, ${this.#describe(landings.get(to) ?? [])}`);
      return ways.length ? `${first} It can go to ${ways.join("; ")}.` : first;
    });
  }
}
