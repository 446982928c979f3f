/** Draws a guide's diagrams, and lets the reader step through their moves. */

import { announce } from "../board/announcer.js";
import { loadGame, pathOf } from "../board/game.js";
import { endsOf } from "../board/words.js";
import { find } from "./controls.js";
import { describePicture, makePicture } from "./picture.js";

const game = await loadGame(find("main").dataset.game ?? "");

/** @param {HTMLElement} figure */
function drawDiagram(figure) {
  const list = (/** @type {string} */ name) => figure.dataset[name]?.match(/\S+/g) ?? [];
  const board = makePicture(find(".board", figure), game);
  const button = figure.querySelector("button");
  const moves = list("moves");
  let shown = 0;

  async function show() {
    const next = moves.at(shown);
    if (button) button.textContent = next ? `Play ${next}` : "Start again";
    board.mark([]);
    const atRest = board.show(figure.dataset.start ?? "", [
      ...list("played"),
      ...moves.slice(0, shown),
    ]);
    describePicture(board);
    await atRest;
    if (next !== moves.at(shown)) return;
    const rings = { rings: shown ? [] : list("rings"), tone: /** @type {const} */ ("plain") };
    board.mark(
      next ? [rings, { arrow: pathOf(next) }] : [rings],
      `${next ? endsOf(next) : ""} ${rings.rings}`,
    );
  }

  button?.addEventListener("click", () => {
    shown = (shown + 1) % (moves.length + 1);
    show();
    announce(shown ? board.describe() : "Back at the start.");
  });
  board.face(Number(figure.dataset.facing));
  show();
}

for (const figure of document.querySelectorAll("figure")) {
  drawDiagram(figure);
  // One at a time, so that a slow phone can scroll meanwhile.
  await new Promise((resolve) => setTimeout(resolve));
}
