/** The moments of a game that mattered, each on a board of its own. */

import { pathOf } from "../board/game.js";
import { marksOf } from "../board/marks.js";
import { make } from "../dom.js";
import { friend } from "../friends.js";
import { messageOf } from "./coach.js";
import { button } from "./controls.js";
import { describePicture, makePicture, playLine } from "./picture.js";
import { playFrom } from "./play-on.js";

/** @import { Game } from "../board/game.js" */
/** @import { Moment } from "./coach.js" */

/**
 * @param {Game} game @param {Moment} moment
 * @param {string} played The move that was made.
 * @param {string} difficulty Hops's, on another try.
 */
export function momentCard(game, { mark, title, text, position, hint }, played, difficulty) {
  const good = mark === "good";
  const picture = make("div", {});
  const board = makePicture(picture, game);
  const { seat } = game.read(position);
  const problem = make("p", { className: "problem", role: "alert" });

  function draw() {
    const slip = { arrow: pathOf(played), tone: /** @type {const} */ ("bad") };
    board.show(position);
    board.mark(good ? marksOf(hint) : [slip, ...marksOf(hint)], `${text} ${hint.reason}`);
  }

  async function showLine() {
    board.mark([]);
    if (await playLine(board, { start: position, moves: [] }, hint)) draw();
  }

  function tryAgain() {
    playFrom(game, position, seat, difficulty).catch((error) => {
      problem.textContent = messageOf(error);
    });
  }

  board.face(seat);
  draw();
  describePicture(board);
  return make(
    "li",
    { className: `card moment ${good ? "good" : "bad"}` },
    make("h3", {}, friend("hops", good ? "cheering" : "thinking"), title),
    picture,
    make("p", {}, text),
    make(
      "p",
      { className: "why" },
      make("b", {}, good ? "Why it works: " : "Why that is better: "),
      hint.reason,
    ),
    problem,
    make(
      "div",
      { className: "buttons" },
      Object.assign(button("Try again", tryAgain, "primary"), { ariaDescription: title }),
      Object.assign(button("Show me", showLine), { ariaDescription: title }),
    ),
  );
}
