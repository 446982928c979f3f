/** One puzzle after another. The server judges each move, and plays the rival's replies. */

import { announce } from "../board/announcer.js";
import { loadGame, pathOf } from "../board/game.js";
import { playSound } from "../board/sound.js";
import { endsOf } from "../board/words.js";
import { ask, messageOf } from "./coach.js";
import { boot, button, find } from "./controls.js";
import { beat } from "./picture.js";
import { GRADES, listPuzzles, nextPuzzle, solvePuzzle } from "./progress.js";
import { Stage } from "./stage.js";

/** @import { Puzzle } from "./progress.js" */

/**
 * @typedef {Puzzle & {
 *   task: string, start: string, seat: number, verdict: "open" | "right" | "wrong" | "solved",
 *   message: string, moves: string[], reply: string | null, legal_moves: string[],
 *   answer: string | null }} Attempt
 */

const game = await loadGame(boot().game);
const stage = new Stage(game, judge);
const { board } = stage;

/** @type {{ today: string, puzzles: Puzzle[] }} */
let list;
/** @type {Attempt} */
let attempt;
let answerShown = false;

/** @param {string} id @param {string[]} moves @returns {Promise<Attempt>} */
function send(id, moves) {
  return ask(`/_/puzzles/${game.name}/${encodeURIComponent(id)}`, { moves });
}

/** @param {string} wanted An id, "next" for the first unsolved one, or "" for today's.
 * @returns {Promise<void>} */
async function open(wanted) {
  try {
    list ??= await listPuzzles(game.name);
    const id = wanted === "next" ? nextPuzzle(game.name, list.puzzles).id : wanted || list.today;
    attempt = await send(id, []);
  } catch (error) {
    stage.say(messageOf(error), "sulking");
    return stage.setButtons(button("Next puzzle", () => open("next"), "primary"));
  }
  const { id, stars, start, seat } = attempt;
  const number = list.puzzles.findIndex((puzzle) => puzzle.id === id) + 1;
  history.replaceState(null, "", `?game=${game.name}&puzzle=${id}`);
  find("h1").textContent = id === list.today ? "Puzzle of the day" : `Puzzle ${number}`;
  find("#count").textContent = GRADES[stars];
  answerShown = false;
  board.face(seat);
  board.show(start);
  awaitMove("calm", "");
}

function goOn() {
  const { id } = attempt;
  // Today's may be any of them, so what follows it is wherever the player had got to.
  const after = id === list.today && id !== nextPuzzle(game.name, list.puzzles).id ? "" : id;
  open(nextPuzzle(game.name, list.puzzles, after).id);
}

/** @param {"calm" | "thinking" | "sulking"} mood @param {string} aside */
function awaitMove(mood, aside) {
  const help = button("Hint", () => {
    const path = pathOf(attempt.answer ?? "");
    const whole = help.textContent !== "Hint";
    const words = whole
      ? `Move ${endsOf(attempt.answer ?? "")}.`
      : `Look at the ${game.words.piece} on ${path[0]}.`;
    answerShown ||= whole;
    help.textContent = "Show me";
    board.mark([whole ? { arrow: path } : { rings: [path[0]] }], words);
    stage.say(attempt.task, "thinking", words);
  });
  board.offer(attempt.legal_moves);
  board.mark([]);
  stage.say(attempt.task, mood, aside);
  stage.setButtons(help, button("Skip", goOn));
}

/** @param {string} move */
async function judge(move) {
  const before = attempt;
  stage.setButtons();
  try {
    [attempt] = await Promise.all([send(before.id, [...before.moves, move]), board.scene.settled]);
  } catch (error) {
    board.show(before.start, before.moves);
    return awaitMove("sulking", messageOf(error));
  }
  const { verdict, start, moves, reply, message } = attempt;
  if (verdict === "wrong") await beat();
  board.show(start, moves);
  if (verdict === "wrong") announce("Your move is put back.");
  else if (reply) stage.announceMove("Hops");
  if (verdict === "solved") celebrate();
  else awaitMove(verdict === "wrong" ? "thinking" : "calm", message);
}

function celebrate() {
  const next = button("Next puzzle", goOn, "primary");
  const again = button("Try it alone", () => open(attempt.id));
  if (!answerShown) solvePuzzle(game.name, attempt.id);
  board.celebrate(attempt.seat);
  playSound("win");
  stage.say(
    attempt.message,
    "cheering",
    answerShown ? "Do it without Show me to tick it off." : "",
  );
  stage.setButtons(...(answerShown ? [next, again] : [next]));
  next.focus({ preventScroll: true });
}

open(new URLSearchParams(location.search).get("puzzle") ?? "");
