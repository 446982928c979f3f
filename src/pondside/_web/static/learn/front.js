/** The front of the Learn page: the lesson, the puzzles, earlier games, and games brought along. */

import "./bring.js";
import { root } from "../api.js";
import { make } from "../dom.js";
import { ask, messageOf } from "./coach.js";
import { boot, count, find } from "./controls.js";
import { GRADES, lessonFinished, listPuzzles, solvedPuzzles } from "./progress.js";

/**
 * @typedef {object} Earlier
 * @property {string} game_id
 * @property {string} game
 * @property {number} ended_at
 * @property {string[]} opponents
 * @property {"win" | "loss" | "draw" | null} result
 * @property {number} moves
 */

/** @type {{ game: string, titles: Record<string, string> }} */
const { game, titles } = boot();
const RESULTS = { win: "Won", loss: "Lost", draw: "Drawn" };

async function showPuzzles() {
  const { today, puzzles } = await listPuzzles(game);
  const solved = solvedPuzzles(game);
  const done = puzzles.filter(({ id }) => solved.has(id)).length;
  const links = puzzles.map(({ id, title }, index) => {
    const ariaLabel = `Puzzle ${index + 1}: ${title}${solved.has(id) ? ", solved" : ""}`;
    const href = `?game=${game}&puzzle=${id}`;
    return make("a", { href, ariaLabel, className: solved.has(id) ? "done" : "" }, `${index + 1}`);
  });
  const grades = Object.entries(GRADES).flatMap(([stars, grade]) => [
    make("h3", {}, grade),
    make("p", {}, ...links.filter((_, index) => puzzles[index].stars === Number(stars))),
  ]);
  find("#today-done").hidden = !solved.has(today);
  find("#solved").textContent = `${done} of ${puzzles.length} solved`;
  Object.assign(find("#solved-bar"), { max: puzzles.length, value: done });
  find("#all-puzzles").replaceChildren(...grades);
}

/** @param {Earlier} earlier */
function earlierGame({ game_id, game, ended_at, opponents, result, moves }) {
  const day = new Date(ended_at * 1000).toLocaleDateString("en", { dateStyle: "medium" });
  const company = opponents.join(", ") || "friends on this device";
  const link = make(
    "a",
    { href: `${root}/g/${game_id}` },
    make("span", { className: `result ${result}` }, result ? RESULTS[result] : "Played"),
    make("b", {}, `${titles[game]} with ${company}`),
    make("span", { className: "soft" }, `${day} · ${count(moves, "move")}`),
  );
  return make("li", {}, link);
}

async function showEarlier(before = "") {
  /** @type {{ games: Earlier[], next: string | null }} */
  const { games, next } = await ask(`/_/games${before && `?before=${encodeURIComponent(before)}`}`);
  const rows = games.map(earlierGame);
  find("#earlier").append(...rows);
  if (before) rows[0]?.querySelector("a")?.focus();
  find("#no-earlier").hidden = find("#earlier").childElementCount > 0;
  find("#more-earlier").hidden = !next;
  find("#more-earlier").onclick = () => showEarlier(next ?? "").catch(complain("#earlier-problem"));
}

/** @param {string} where */
function complain(where) {
  return (/** @type {unknown} */ error) => {
    find(where).textContent = messageOf(error);
  };
}

function showProgress() {
  find("#lesson-done").hidden = !lessonFinished(game);
  showPuzzles().catch(complain("#solved"));
}

showProgress();
// Coming back from a puzzle may bring this page back just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && showProgress());
showEarlier().catch(complain("#earlier-problem"));
