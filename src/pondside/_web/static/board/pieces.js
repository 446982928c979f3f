/** The pieces on the screen, and how they travel. Each is its own element, so none repaints another. */

import { alike, endOf, hopsOf, takenBy } from "./game.js";
import { pace } from "./settings.js";
import { playSound } from "./sound.js";
import { distance, isJump } from "./view.js";

/** @import { Game, Piece, Play, Point } from "./game.js" */
/** @import { View } from "./view.js" */
/** @typedef {{ element: HTMLElement, piece: Piece, at: Point }} Sprite */

const STEP_MS = 200;
const HOP_MS = 240;
const DROP_MS = 90;
const SPARKS = 10;
const LIFTED = "var(--lifted)";

/** Puts a game's gradients in the page, once, for all its boards. @param {Game} game */
export function addPaints(game) {
  if (document.getElementById(`${game.name}-paints`)) return;
  const paints = `<svg id="${game.name}-paints" class="paints" aria-hidden="true">${game.paints}</svg>`;
  document.body.insertAdjacentHTML("beforeend", paints);
}

/** A piece by itself, as tall as the text around it. @param {Game} game @param {Piece} piece */
export function pieceIcon(game, piece) {
  addPaints(game);
  const element = document.createElement("span");
  element.className = `piece ${game.name}-piece`;
  element.dataset.seat = String(piece.seat);
  element.innerHTML = `<svg viewBox="-50 -50 100 100" aria-hidden="true">${game.drawPiece(piece)}</svg>`;
  return element;
}

/** @param {Point} point */
const translation = ({ x, y }) => `${x * 100}% ${y * 100}%`;

export class Pieces {
  /** @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** Those still running. @type {Set<Animation>} */
  #animations = new Set();
  /** By class. @type {Map<string, HTMLElement[]>} */
  #flagged = new Map();

  /** @param {HTMLElement} layer @param {Game} game @param {View} view */
  constructor(layer, game, view) {
    this.layer = layer;
    this.game = game;
    this.view = view;
  }

  /** Shows exactly these pieces, at once or sliding the misplaced ones to where they belong.
   * @param {Map<string, Piece>} pieces */
  set(pieces, slide = false) {
    for (const animation of this.#animations) animation.finish();
    const spare = [...this.#sprites].filter(([cell, { piece }]) => !alike(piece, pieces.get(cell)));
    for (const [cell] of spare) this.#sprites.delete(cell);
    for (const [cell, piece] of pieces) {
      if (this.#sprites.has(cell)) continue;
      const index = slide ? spare.findIndex(([, sprite]) => alike(piece, sprite.piece)) : -1;
      if (index < 0) {
        this.#add(cell, piece);
      } else {
        this.#sprites.set(cell, spare.splice(index, 1)[0][1]);
        this.carry(cell, cell);
      }
    }
    for (const [, { element }] of spare) element.remove();
  }

  /** Gives a class to the pieces on these cells and to no others.
   * @param {string} name @param {string[]} cells */
  flag(name, cells) {
    const wanted = cells.flatMap((cell) => this.#sprites.get(cell)?.element ?? []);
    const had = this.#flagged.get(name) ?? [];
    for (const element of [...had, ...wanted]) {
      element.classList.toggle(name, wanted.includes(element));
    }
    this.#flagged.set(name, wanted);
  }

  /** Keeps a piece under the finger. @param {string} cell @param {Point} point */
  drag(cell, point) {
    const sprite = this.#sprites.get(cell);
    if (sprite) this.#place(sprite, point);
  }

  /** Takes the piece that belongs on `cell` to `to`: in an arc, if that is a jump away.
   * @param {string} cell @param {string} to */
  async carry(cell, to) {
    const sprite = this.#sprites.get(cell);
    if (sprite) await this.#fly(sprite, this.view.at(to));
  }

  /**
   * Plays a move hop by hop, from the first hop that the player has not made by hand.
   * @param {Play} play @param {AbortSignal} signal @param {number} [byHand] How many hops the hand
   * has made, if it has the piece lifted.
   */
  async travel({ path, after }, signal, byHand) {
    const hopsShown = byHand ?? 0;
    const sprite = this.#sprites.get(path[0]);
    const piece = after.pieces.get(endOf(path));
    if (!sprite || !piece) return;
    // Until it lands the piece belongs nowhere, so an interruption draws it afresh.
    this.#sprites.delete(path[0]);
    this.#sprites.set("in flight", sprite);
    for (const cell of takenBy(this.game, path.slice(0, hopsShown + 1))) this.#remove(cell);
    for (const [index, [from, to]] of [...hopsOf(path).entries()].slice(hopsShown)) {
      const taken = this.game.taken(from, to);
      if (taken) this.#capture(taken);
      await this.#fly(sprite, this.view.at(to), index === byHand);
      if (signal.aborted) return;
      const jumped = isJump(this.view.at(from), this.view.at(to));
      playSound(taken ? "capture" : jumped ? "hop" : "step", index);
    }
    this.#sprites.delete("in flight");
    this.#sprites.set(endOf(path), sprite);
    if (!alike(piece, sprite.piece)) this.#crown(endOf(path), piece);
  }

  /** A winner's pieces jump for joy, one after another. @param {number} seat */
  cheer(seat) {
    const winners = [...this.#sprites.values()].filter(({ piece }) => piece.seat === seat);
    for (const [index, { element, at }] of winners.entries()) {
      const delay = index * 70 * pace();
      this.#arc(element, { duration: 420 * pace(), delay, iterations: 2 });
      if (index % 3 === 0) this.#sparkle(at, delay);
    }
  }

  /** @param {string} cell @param {Piece} piece */
  #add(cell, piece) {
    const sprite = { element: pieceIcon(this.game, piece), piece, at: this.view.at(cell) };
    this.#place(sprite, sprite.at);
    this.#sprites.set(cell, sprite);
    return this.layer.appendChild(sprite.element);
  }

  /** Like `element.animate`, but `set` can cut it short.
   * @param {Element} element @param {Parameters<Element["animate"]>} how */
  async #animate(element, ...how) {
    const animation = element.animate(...how);
    this.#animations.add(animation);
    await animation.finished;
    this.#animations.delete(animation);
  }

  /** @param {Sprite} sprite @param {Point} point */
  #place(sprite, point) {
    sprite.at = point;
    sprite.element.style.translate = translation(point);
  }

  /** @param {Sprite} sprite @param {Point} to @param {boolean} lowers It sets off lifted. */
  async #fly(sprite, to, lowers = false) {
    const { element, at: from } = sprite;
    this.#place(sprite, to);
    if (!pace() || !distance(from, to)) return;
    const jumps = isJump(from, to);
    const duration = pace() * (jumps ? HOP_MS : distance(from, to) < 0.9 ? DROP_MS : STEP_MS);
    if (jumps) this.#arc(element, { duration });
    element.classList.add("flying");
    const frames = {
      translate: [translation(from), translation(to)],
      ...(lowers && { transform: [LIFTED, "none"] }),
    };
    await this.#animate(element, frames, { duration, easing: "cubic-bezier(.35,.1,.5,1)" });
    element.classList.remove("flying");
  }

  /** Raises a piece off its shadow and lets it down. @param {Element} element @param {KeyframeAnimationOptions} timing */
  #arc(element, timing) {
    const top = { transform: "translateY(-48%) scale(1.22)", easing: "ease-in" };
    const frames = [{ transform: "none", easing: "ease-out" }, top, { transform: "none" }];
    this.#animate(element.children[0], frames, timing);
  }

  /** @param {string} cell */
  #remove(cell) {
    this.#sprites.get(cell)?.element.remove();
    this.#sprites.delete(cell);
  }

  /** A piece fades as the jumper passes over it. @param {string} cell */
  async #capture(cell) {
    const sprite = this.#sprites.get(cell);
    if (!sprite) return;
    this.#sprites.delete(cell);
    const gone = { opacity: 0, scale: 0.3 };
    const timing = { duration: 220 * pace(), delay: (HOP_MS / 2) * pace(), easing: "ease-in" };
    if (pace()) await this.#animate(sprite.element, gone, timing);
    sprite.element.remove();
  }

  /** @param {string} cell @param {Piece} king */
  #crown(cell, king) {
    this.#remove(cell);
    const transform = ["scale(.8)", "translateY(-22%) scale(1.4)", "none"];
    this.#add(cell, king).firstElementChild?.animate({ transform }, 480 * pace());
    this.#sparkle(this.view.at(cell), 0);
    playSound("crown");
  }

  /** @param {Point} at @param {number} delay */
  #sparkle(at, delay) {
    for (let index = 0; pace() && index < SPARKS; index++) {
      const spark = this.layer.appendChild(document.createElement("i"));
      const ray = `rotate(${index / SPARKS}turn)`;
      const flown = `${ray} translateY(${index % 2 ? 85 : 125}%) scale(.5)`;
      spark.className = "spark";
      spark.style.translate = translation(at);
      spark.animate(
        { transform: [ray, flown], opacity: [1, 1, 0] },
        { duration: 750 * pace(), delay, easing: "ease-out" },
      ).onfinish = () => spark.remove();
    }
  }
}
