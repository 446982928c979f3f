/** The study of one game, whether it was played here or brought along: its review, and its moves. */

import { announce } from "../board/announcer.js";
import { loadGame } from "../board/game.js";
import { pieceIcon } from "../board/pieces.js";
import { make } from "../dom.js";
import { ask, messageOf } from "./coach.js";
import { fillChoices, find } from "./controls.js";
import { momentCard } from "./moments.js";
import { Stepper } from "./stepper.js";

/** @import { Game } from "../board/game.js" */
/** @import { Review } from "./coach.js" */
/** @import { Written } from "./lines.js" */

/**
 * @typedef {object} Studied
 * @property {string} game
 * @property {string} start
 * @property {Written[]} lines
 * @property {string} title
 * @property {string} [id] Of a game that was played here, whose review is kept.
 * @property {number} [seat] The reader's.
 * @property {string[]} [names] By seat.
 * @property {string} [difficulty] The bots'.
 * @property {Record<string, string>} [tags]
 * @property {string} [pdn] Of a game that was brought along: all of it, to download.
 * @property {string | null} [error] Why its moves stop early.
 * @property {string | null} [warning] Why one of its variations does.
 */

/** @type {Studied} */
let open;

/** @param {Studied} studied */
export async function study(studied) {
  const game = await loadGame(studied.game);
  const stepper = new Stepper(game, studied);
  const review = () => runReview(game, studied, stepper);
  const { moves } = studied.lines[0];
  open = studied;
  find("#review").hidden = true;
  showAbout(studied);
  find("#run-review").hidden = !moves.length;
  find("#run-review").onclick = async () => {
    const finished = review();
    find("#review h2").focus();
    await finished;
  };
  find("#download").onclick = () => download(studied);
  if (studied.id && moves.length) review();
}

/** What a file says of its game, and what is wrong with it. @param {Studied} studied */
function showAbout({ tags = {}, error, warning }) {
  const told = Object.entries(tags).filter(([, value]) => /[^?.* ]/.test(value));
  const rows = told.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]);
  find("#tags dl").replaceChildren(...rows);
  find("#tags").hidden = !rows.length;
  find("#faults").textContent = [error, warning].filter(Boolean).join(" ");
}

/** @param {Game} game @param {Studied} studied @param {Stepper} stepper */
async function runReview(game, studied, stepper) {
  const { id, start } = studied;
  const { moves } = studied.lines[0];
  const bar = /** @type {HTMLProgressElement} */ (find("#review progress"));
  find("#review").hidden = bar.hidden = false;
  find("#run-review").hidden = find("#whose-choice").hidden = true;
  find("#moments").replaceChildren();
  find("#verdict").textContent = "Let me look through every move…";
  bar.value = 0;
  try {
    while (open === studied) {
      const answer = await (id
        ? ask(`/_/games/${id}/review`)
        : ask("/_/review", { game: game.name, start, moves }));
      bar.value = answer.progress;
      if (answer.review && open === studied)
        return showReview(game, studied, stepper, answer.review);
    }
  } catch (error) {
    find("#verdict").textContent = messageOf(error);
    find("#run-review").hidden = false;
    announce(messageOf(error));
  } finally {
    if (open === studied) bar.hidden = true;
  }
}

/** @param {Game} game @param {Studied} studied @param {Stepper} stepper @param {Review} review */
function showReview(game, studied, stepper, review) {
  const { moves } = studied.lines[0];
  const { names = game.words.colours, difficulty = "medium", seat = 1 } = studied;
  const labels = review.seats.map((_, index) => [
    pieceIcon(game, { seat: index + 1 }),
    names[index],
  ]);

  /** @param {number} index */
  function showSeat(index) {
    const { summary, moments } = review.seats[index];
    const cards = moments.map((moment) =>
      momentCard(game, moment, moves[moment.index], difficulty),
    );
    const words = names[index] === "You" ? summary : `In ${names[index]}’s shoes: ${summary}`;
    find("#verdict").textContent = words;
    find("#moments").replaceChildren(...cards);
    stepper.showReview(review, index + 1);
    announce(words);
  }

  fillChoices(find("#whose"), labels, seat - 1, showSeat);
  find("#whose-choice").hidden = false;
  showSeat(seat - 1);
}

/** @param {Studied} studied */
async function download({ id, game, title, pdn }) {
  const name = id
    ? `${game}-${id.slice(0, 8)}`
    : title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80);
  try {
    const href = URL.createObjectURL(new Blob([pdn ?? (await ask(`/_/games/${id}/pdn`))]));
    make("a", { href, download: `${name}.pdn` }).click();
  } catch (error) {
    find("#study-problem").textContent = messageOf(error);
  }
}
