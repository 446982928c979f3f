/** Short sounds, synthesised as they are needed. */

import { afterFrame } from "./frame.js";
import { settings } from "./settings.js";

/** @typedef {[hertz: number, start: number, seconds: number, volume: number]} Note */

/** A tap on wood: a low body and a brief bright click. @param {number} hertz @returns {Note[]} */
const knock = (hertz) => [
  [hertz, 0, 0.09, 0.3],
  [hertz * 3.9, 0, 0.03, 0.1],
];

/** @param {number} gap @param {number[]} pitches @returns {Note[]} */
const chime = (gap, ...pitches) => pitches.map((hertz, index) => [hertz, index * gap, 0.42, 0.13]);

const SOUNDS = {
  lift: /** @type {Note[]} */ ([[620, 0, 0.04, 0.07]]),
  step: knock(250),
  hop: knock(330),
  capture: [...knock(160), ...knock(410)],
  refusal: /** @type {Note[]} */ ([[165, 0, 0.16, 0.16]]),
  crown: chime(0.07, 784, 988, 1319),
  turn: chime(0.11, 659, 880),
  warning: chime(0.16, 988, 988),
  win: chime(0.11, 523, 659, 784, 1047, 1319),
  end: chime(0.18, 523, 440, 392),
};

/** @type {AudioContext | undefined} */
let context;

const resume = () => context?.resume();

/** A browser lets sound begin only after a press. Opening the speakers is slow, so it waits. */
async function speakers() {
  if (!settings.sound) return;
  await afterFrame();
  if (!navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  if (context.state === "running") return context;
  resume();
  // Safari may insist that it happens during the touch itself.
  addEventListener("touchend", resume, { once: true, passive: true });
}

addEventListener("click", speakers);

/** @param {keyof typeof SOUNDS} name @param {number} rise Whole tones higher, as a chain climbs. */
export async function playSound(name, rise = 0) {
  const audio = await speakers();
  if (!audio) return;
  for (const [hertz, start, seconds, volume] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency: hertz * 2 ** (rise / 6) });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, at);
    fade.gain.linearRampToValueAtTime(volume, at + 0.004);
    fade.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
