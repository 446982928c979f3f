/** What a lesson and a puzzle share: a board to move on, and Hops beside it. */

import { announce } from "../board/announcer.js";
import { Board } from "../board/board.js";
import { describePosition } from "../board/words.js";
import { setMood } from "../friends.js";
import { find } from "./controls.js";
import { typeMove } from "./typing.js";

/** @import { Game } from "../board/game.js" */
/** @import { Mood } from "../friends.js" */

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

export class Stage {
  #refusal = "";

  /** @param {Game} game @param {(move: string) => void} onMove */
  constructor(game, onMove) {
    this.game = game;
    this.board = new Board(find(".stage .board"), game, {
      onMove: (move) => {
        this.board.offer([]);
        this.board.mark([]);
        this.announceMove("You");
        onMove(move);
      },
      onRefusal: (reason) => {
        find("#aside").textContent = this.#refusal = reason;
        announce(reason);
      },
      onHold: (path) => {
        const aside = find("#aside");
        if (path.length && aside.textContent === this.#refusal) aside.textContent = "";
      },
    });
    // The second half of a double tap would land on whichever button the first has brought.
    find("#actions").addEventListener("click", (event) => event.detail > 1 && ignore(event), true);
    find("#type").onclick = () => typeMove(this.board);
    find("#describe").onclick = () => announce(...describePosition(game, this.board.position));
  }

  /** Hops speaks. An aside is a second thought, which leaves the task in view.
   * @param {string} words @param {Mood} mood */
  say(words, mood = "calm", aside = "") {
    const repeated = aside && find("#words").textContent === words;
    find("#words").textContent = words;
    find("#aside").textContent = aside;
    setMood(find(".stage .friend"), mood);
    announce(repeated ? "" : words, aside);
  }

  /** @param {string} who */
  announceMove(who) {
    announce(this.board.describe(this.board.plays.at(-1), who));
  }

  /** Replaces the buttons. Focus that was on one of them goes back to the board.
   * @param {HTMLElement[]} buttons */
  setButtons(...buttons) {
    const row = find("#actions");
    const hadFocus = row.contains(document.activeElement);
    row.replaceChildren(...buttons);
    if (hadFocus) this.board.focus();
  }
}
