/** The elements and controls that the Learn page keeps reaching for. */

import { make } from "../dom.js";

/** @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector */
export function field(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/** @param {string} label @param {() => unknown} onclick */
export function button(label, onclick, kind = "") {
  return make("button", { type: "button", className: `button ${kind}`, onclick }, label);
}

/**
 * Fills a row of radio buttons.
 * @param {HTMLElement} row
 * @param {(Node | string)[][]} labels
 * @param {number} chosen
 * @param {(index: number) => void} onChoice
 */
export function fillChoices(row, labels, chosen, onChoice) {
  row.replaceChildren();
  for (const [index, label] of labels.entries()) {
    const radio = document.createElement("input");
    Object.assign(radio, { type: "radio", name: row.id, checked: index === chosen });
    radio.onchange = () => onChoice(index);
    row.appendChild(document.createElement("label")).append(radio, ...label);
  }
}

/** "1 move", "2 moves". @param {number} number @param {string} thing */
export function count(number, thing) {
  return `${number} ${thing}${number === 1 ? "" : "s"}`;
}

/** What the server put in the page. */
export function boot() {
  return JSON.parse(find("#boot").textContent ?? "");
}
