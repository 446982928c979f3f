/** What this browser remembers: the player's settings, and the last choices made. */

const KEY = "pondside:";

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(KEY + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(KEY + name);
    else localStorage.setItem(KEY + name, JSON.stringify(value));
  } catch {
    // Storage is blocked or full, so the choice lasts only as long as the page.
  }
}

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
