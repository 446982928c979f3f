/** Asking the server, and the shapes of the coach's answers. */

import { refusalIn, request } from "../api.js";

/** @import { Hint } from "../board/marks.js" */

/** @typedef {{ game: string, start: string, moves: string[] }} GameSoFar */

/**
 * @typedef {object} Moment
 * @property {number} index
 * @property {string} mark
 * @property {string} title
 * @property {string} text
 * @property {string} position
 * @property {Hint} hint
 */

/**
 * @typedef {object} Review
 * @property {"chances" | "moves"} measure
 * @property {number[][]} graph Each seat's standing, in each position.
 * @property {{ seat: number, mark: string | null, comment: string | null }[]} moves
 * @property {{ summary: string, moments: Moment[] }[]} seats
 */

/** Reading a big file, or a busy server's thinking, can take this long. */
const PATIENCE_SECONDS = 60;

/** A GET, or with a body a POST. @param {string} path @param {object} [body] */
export function ask(path, body) {
  return request(body ? "POST" : "GET", path, body, { seconds: PATIENCE_SECONDS });
}

/** @param {unknown} error */
export function messageOf(error) {
  return refusalIn(error).message;
}
