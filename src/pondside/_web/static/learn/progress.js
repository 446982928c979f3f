/** The lessons and puzzles that this browser has finished. */

import { recall, remember } from "../memory.js";
import { ask } from "./coach.js";

/** @typedef {{ id: string, title: string, stars: 1 | 2 | 3 }} Puzzle */

export const GRADES = { 1: "Easy", 2: "Tricky", 3: "Tough" };

/** @param {string} game */
export function finishLesson(game) {
  remember(`lesson-done:${game}`, true);
}

/** @param {string} game */
export function lessonFinished(game) {
  return recall(`lesson-done:${game}`, false);
}

/** @param {string} game @returns {Set<string>} */
export function solvedPuzzles(game) {
  return new Set(recall(`puzzles:${game}`, []));
}

/** @param {string} game @param {string} id */
export function solvePuzzle(game, id) {
  remember(`puzzles:${game}`, [...solvedPuzzles(game).add(id)]);
}

/** All of a game's puzzles, easiest first, and the one for the day that it is here.
 * @param {string} game @returns {Promise<{ today: string, puzzles: Puzzle[] }>} */
export function listPuzzles(game) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return ask(`/_/puzzles/${game}?day=${local.toISOString().slice(0, 10)}`);
}

/** The first unsolved puzzle after the one named, or just the next when all are solved.
 * @param {string} game @param {Puzzle[]} puzzles */
export function nextPuzzle(game, puzzles, after = "") {
  const from = puzzles.findIndex(({ id }) => id === after) + 1;
  const inTurn = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  const solved = solvedPuzzles(game);
  return inTurn.find(({ id }) => !solved.has(id)) ?? inTurn[0];
}
