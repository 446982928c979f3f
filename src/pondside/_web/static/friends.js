/** The five pond friends, drawn from one sheet of pictures. */

/** @typedef {"calm" | "thinking" | "cheering" | "sulking"} Mood */

const SVG = "http://www.w3.org/2000/svg";
const SHEET = new URL("art/friends.svg", import.meta.url).href;

/**
 * A picture of a friend. It is decoration, so put the name beside it.
 * @param {string} name hops, pip, shelly, finn or lily
 * @param {Mood} [mood]
 */
export function friend(name, mood = "calm") {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "friend");
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.setAttribute("aria-hidden", "true");
  picture.dataset.mood = mood;
  const use = picture.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", `${SHEET}#${name}-${mood}`);
  return picture;
}

/**
 * @param {Element} picture made by `friend`, here or in a template
 * @param {Mood} mood
 */
export function setMood(picture, mood) {
  const use = picture.querySelector("use");
  if (!use || picture.getAttribute("data-mood") === mood) return;
  picture.setAttribute("data-mood", mood);
  use.setAttribute("href", use.href.baseVal.replace(/\w+$/, mood));
}
