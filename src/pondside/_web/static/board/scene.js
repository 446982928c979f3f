/** All that the eye sees of a board: its surface, the pieces, their trails and any marks. */

import { afterFrame } from "./frame.js";
import { drawMark, drawTrail } from "./marks.js";
import { addPaints, Pieces } from "./pieces.js";
import { pace } from "./settings.js";
import { View } from "./view.js";

/** @import { Game, Play, Position } from "./game.js" */
/** @import { Mark } from "./marks.js" */

/** After a long absence, only the last moves are played out. */
const LONGEST_QUEUE = 12;

export class Scene {
  /** Resolves when nothing is moving any more. */
  settled = Promise.resolve();

  #travels = new AbortController();
  #queued = 0;
  #players = 0;
  /** @type {Record<string, string>} */
  #drawn = {};
  /** @type {Map<number, string[]>} */
  #trails = new Map();
  /** @type {Mark[]} */
  #marks = [];

  /** @param {HTMLElement} element @param {Game} game */
  constructor(element, game) {
    const { width, height, name } = game;
    const box = `viewBox="${-width / 2} ${-height / 2} ${width} ${height}" aria-hidden="true"`;
    const sheet = (/** @type {string} */ layer) => `<svg class="${layer}" ${box}></svg>`;
    addPaints(game);
    element.classList.add("board", `${name}-board`);
    element.innerHTML = `${sheet("surface")}${sheet("trails")}
      <div class="pieces"></div>${sheet("marks")}${sheet("preview")}`;
    this.element = element;
    this.game = game;
    this.view = new View(game, 0);
    this.pieces = new Pieces(this.#layer("pieces"), game, this.view);
  }

  get moving() {
    return this.#queued > 0;
  }

  /** @param {"surface" | "trails" | "marks" | "preview"} layer @param {string} svg */
  draw(layer, svg) {
    if (this.#drawn[layer] !== svg) this.#layer(layer).innerHTML = svg;
    this.#drawn[layer] = svg;
  }

  /** Turns the board, and clears it for `show`. @param {number} angle @param {number} players */
  turn(angle, players) {
    if (angle === this.view.angle && players === this.#players) return false;
    if (players === this.#players) {
      const from = ((this.view.angle - angle + 900) % 360) - 180;
      const transform = [`rotate(${from}deg)`, `rotate(${from / 2}deg) scale(.8)`, "none"];
      this.element.animate({ transform }, { duration: 420 * pace(), easing: "ease-in-out" });
    }
    this.#players = players;
    this.view = this.pieces.view = new View(this.game, angle);
    this.pieces.set(new Map());
    this.draw("surface", this.game.drawSurface(players, angle));
    this.mark(this.#marks);
    return true;
  }

  /** Cuts short whatever is moving. @param {Position} position @param {Play[]} plays Those that led to it. */
  show(position, plays, slide = false) {
    this.#travels.abort();
    this.#travels = new AbortController();
    this.#queued = 0;
    this.settled = Promise.resolve();
    this.pieces.set(position.pieces, slide);
    this.#trails.clear();
    this.#leaveTrails(plays.slice(-position.players));
  }

  /** Whether so many more moves can be played out. @param {number} moves */
  canPlay(moves) {
    return pace() > 0 && this.#queued + moves <= LONGEST_QUEUE;
  }

  /**
   * Plays a move out, once those before it have been. One made by hand sets off at once; any other
   * lets the page draw its news first, so as not to stumble at the start.
   * @param {Play} play @param {number} [hopsShown] How many hops the hand has made already.
   */
  play(play, hopsShown) {
    const { signal } = this.#travels;
    this.#queued++;
    this.settled = this.settled.then(async () => {
      if (hopsShown === undefined) await afterFrame();
      if (signal.aborted) return;
      await this.pieces.travel(play, signal, hopsShown);
      if (signal.aborted) return;
      this.#queued--;
      this.#leaveTrails([play]);
    });
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    this.#marks = marks;
    this.#layer("trails").classList.toggle(
      "faint",
      marks.some((mark) => "arrow" in mark),
    );
    this.draw("marks", marks.map((mark) => drawMark(this.view, mark)).join(""));
  }

  /** @param {Play[]} plays */
  #leaveTrails(plays) {
    for (const { before, path } of plays) {
      this.#trails.delete(before.seat);
      if (path.length) this.#trails.set(before.seat, path);
    }
    const trails = [...this.#trails].map(([seat, path]) => drawTrail(this.view, path, seat));
    this.draw("trails", trails.join(""));
  }

  /** @param {string} name */
  #layer(name) {
    return /** @type {HTMLElement} */ (this.element.querySelector(`:scope > .${name}`));
  }
}
