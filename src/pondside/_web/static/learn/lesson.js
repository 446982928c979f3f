/** The first lesson: a few small steps, each one move on the real board. */

import { root } from "../api.js";
import { loadGame, pathOf } from "../board/game.js";
import { marksOf } from "../board/marks.js";
import { playSound } from "../board/sound.js";
import { endsOf } from "../board/words.js";
import { make } from "../dom.js";
import { ask, messageOf } from "./coach.js";
import { boot, button, find } from "./controls.js";
import { beat, playLine } from "./picture.js";
import { finishLesson } from "./progress.js";
import { Stage } from "./stage.js";

/** @import { Pointers } from "../board/marks.js" */

/**
 * @typedef {Pointers & {
 *   text: string, position: string, seat: number, legal_moves: string[],
 *   answers: Record<string, string>, praise: string, retry: string, sequel: string[] }} Step
 */

const game = await loadGame(boot().game);
const stage = new Stage(game, judge);
const { board } = stage;

/** @type {{ farewell: string, steps: Step[] }} */
let lesson;
let current = 0;

async function begin() {
  try {
    lesson = await ask(`/_/lessons/${game.name}`);
    const reached = Number(location.hash.slice(1)) - 1;
    showStep(reached in lesson.steps ? reached : 0);
  } catch (error) {
    stage.say(messageOf(error), "sulking");
    stage.setButtons(button("Try again", begin, "primary"));
  }
}

/** @param {number} index */
function showStep(index, retry = "") {
  const step = lesson.steps[index];
  const [answer] = Object.keys(step.answers);
  current = index;
  history.replaceState(null, "", `#${index + 1}`);
  find("#count").textContent = `Step ${index + 1} of ${lesson.steps.length}`;
  board.face(step.seat);
  board.show(step.position);
  board.offer(step.legal_moves);
  const pointers = retry && !step.arrows.length ? [{ arrow: pathOf(answer) }] : marksOf(step);
  board.mark(pointers, retry || step.text, { mayCount: false });
  stage.say(retry || step.text, retry ? "thinking" : "calm");
  stage.setButtons(button("Skip this step", goOn));
}

/** @param {string} move */
async function judge(move) {
  const index = current;
  const step = lesson.steps[index];
  if (Object.keys(step.answers).some((answer) => endsOf(answer) === endsOf(move))) {
    const next = button("Next", goOn, "primary");
    stage.say(step.praise, "cheering");
    stage.setButtons(next);
    next.focus({ preventScroll: true });
    board.mark([], step.praise);
    const sequel = { line: step.sequel.map((move) => ({ move })) };
    await board.scene.settled;
    if (step.sequel.length) await beat();
    const from = { start: step.position, moves: [move] };
    if (index === current) await playLine(board, from, sequel, () => index === current);
  } else {
    await board.scene.settled;
    await beat();
    if (index === current) showStep(index, step.retry);
  }
}

function goOn() {
  if (current + 1 < lesson.steps.length) return showStep(current + 1);
  const link = (/** @type {string} */ label, /** @type {string} */ to, kind = "") =>
    make("a", { className: `button ${kind}`, href: root + to }, label);
  const play = link("Play Hops", `/${game.name}`, "primary");
  current = lesson.steps.length;
  finishLesson(game.name);
  find("#count").textContent = "All done!";
  board.offer([]);
  board.mark([]);
  board.celebrate(board.facing);
  playSound("win");
  stage.say(lesson.farewell, "cheering");
  stage.setButtons(play, link("Try a puzzle", `/learn?game=${game.name}&puzzle=next`));
  play.focus();
}

begin();
