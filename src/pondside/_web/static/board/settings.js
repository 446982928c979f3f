/** The player's settings. */

import { recall, remember } from "../memory.js";

export const settings = {
  sound: true,
  speed: "normal",
  confirm: false,
  names: false,
  ...recall("settings", {}),
};

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  showNames();
}

function showNames() {
  document.documentElement.classList.toggle("cell-names", settings.names);
}
showNames();

/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.5, off: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What to multiply an animation's length by: 0 when nothing should move, or nobody can see it. */
export function pace() {
  return reducedMotion.matches || document.hidden ? 0 : (PACES[settings.speed] ?? 1);
}
