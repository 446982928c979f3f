/** The turn's countdown. The server keeps the time; this only shows what it last said. */

import { announce } from "../board/announcer.js";
import { playSound } from "../board/sound.js";
import { byId, setText } from "../dom.js";
import { state, update, watch } from "./state.js";
import { isMyTurn } from "./table.js";

const WARNING_SECONDS = 10;

const clock = byId("clock");
let timer = 0;
let warned = false;

/** "0:27", or for a long clock "5 hours". @param {number} seconds */
function written(seconds) {
  if (seconds >= 2 * 3600) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  const { table, pending, reachable, receivedAt } = state;
  clearTimeout(timer);
  const running = table?.seconds_left != null && table.turn_seconds && !pending && reachable;
  clock.hidden = !running;
  if (!running) return;
  const whole = table.turn_seconds ?? 0;
  const passed = (performance.now() - receivedAt) / 1000;
  const left = Math.max(0, (table.seconds_left ?? 0) + table.clock_starts_in - passed);
  const seconds = Math.min(Math.ceil(left), whole);
  const low = left <= Math.min(WARNING_SECONDS, whole / 2);
  setText(clock, written(seconds));
  clock.classList.toggle("low", low);
  clock.style.setProperty("--left", String(seconds / whole));
  if (left) timer = setTimeout(tick, (left % 1) * 1000 + 10);
  const warns = low && isMyTurn(table);
  if (warns && !warned) {
    playSound("warning");
    announce(`${seconds} ${seconds === 1 ? "second" : "seconds"} left.`);
    if (state.lookingAt !== null) queueMicrotask(() => update({ lookingAt: null }));
  }
  warned = warns;
}

watch(tick);
