/** Moves that are typed rather than pointed at. */

import { cellsIn, endOf, pathOf } from "./game.js";

/** @import { Game } from "./game.js" */

/** The legal move that some text names: in full, or by two ends that only one move has.
 * @param {string} text @param {string[]} moves */
export function matchMove(text, moves) {
  const cells = cellsIn(text.toLowerCase());
  if (!cells.length) return moves.find((move) => move === text.trim().toLowerCase());
  const fitting = (/** @type {(path: string[]) => string[]} */ part) =>
    moves.filter((move) => String(part(pathOf(move))) === String(cells));
  const byEnds = fitting((path) => [path[0], endOf(path)]);
  return fitting((path) => path)[0] ?? (byEnds.length === 1 ? byEnds[0] : undefined);
}

/**
 * Asks for a move in a dialog, until `play` takes one.
 * @param {Game} game
 * @param {(text: string) => Promise<string> | string} play Gives the reason for a refusal, or "".
 */
export function askForMove(game, play, text = "", refusal = "") {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "typed-title");
  dialog.innerHTML = `
    <form class="typed-move">
      <h2 id="typed-title">Type a move</h2>
      <label class="label" for="typed-text">From where to where, like ${game.words.example}</label>
      <input id="typed-text" type="text" required maxlength="400" autocomplete="off"
        autocapitalize="none" spellcheck="false" aria-describedby="typed-fault">
      <p id="typed-fault" class="problem"></p>
      <div class="buttons">
        <button class="button primary">Play move</button>
        <button class="button" formmethod="dialog" formnovalidate>Cancel</button>
      </div>
    </form>`;
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const fault = /** @type {HTMLElement} */ (dialog.querySelector("p"));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("submit", async (event) => {
    if (event.submitter?.hasAttribute("formmethod")) return;
    event.preventDefault();
    // Closed first, so that the move is announced on the page and not cut off with the dialog.
    dialog.close();
    const reason = await play(input.value);
    if (reason) askForMove(game, play, input.value, reason);
  });
  input.value = text;
  fault.textContent = refusal;
  dialog.showModal();
  input.select();
}
