/** Going from a page's front to the study of one game and back, as the Back button expects. */

import { find } from "./controls.js";

/** @import { Studied } from "./study.js" */

/** @type {Element | null} */
let cameFrom = null;

/** @param {Studied} studied */
export function visitStudy(studied) {
  cameFrom = document.activeElement;
  history.pushState(studied, "");
  return show();
}

async function show() {
  /** @type {Studied | null} */
  const studied = history.state;
  if (studied) {
    const { study } = await import("./study.js");
    find("#visit h1").textContent = studied.title;
    await study(studied);
  }
  find("#front").hidden = Boolean(studied);
  find("#visit").hidden = !studied;
  if (studied) {
    find("#visit h1").focus();
    scrollTo(0, 0);
  } else if (cameFrom instanceof HTMLElement) cameFrom.focus();
}

find("#leave").onclick = () => history.back();
addEventListener("popstate", show);
if (history.state) show();
