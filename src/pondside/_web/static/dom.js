/** Finding and making elements. Text is only ever set as text, so a name cannot become markup. */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id @param {new () => T} [_type]
 */
export function byId(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
export function fromTemplate(id) {
  const { content } = byId(id, HTMLTemplateElement);
  return /** @type {HTMLElement} */ (content.firstElementChild?.cloneNode(true));
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Shows or hides elements, by id. @param {Record<string, unknown>} shown */
export function reveal(shown) {
  for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !wanted;
}

/** Not `disabled`, which would throw the focus off a button that has just been pressed.
 * @param {Record<string, unknown>} enabled */
export function enable(enabled) {
  for (const [id, wanted] of Object.entries(enabled)) byId(id).ariaDisabled = String(!wanted);
}

/** @param {Record<string, () => unknown>} handlers */
export function onPress(handlers) {
  for (const [id, handler] of Object.entries(handlers)) {
    byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || handler());
  }
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/** Rebuilds an element's children only when `source` has changed, so focus and scrolling last.
 * @param {Element} element @param {unknown} source @param {() => (Node | string)[]} build */
export function fill(element, source, build) {
  const key = JSON.stringify(source);
  if (filledFrom.get(element) === key) return false;
  filledFrom.set(element, key);
  element.replaceChildren(...build());
  return true;
}

/** @param {string} id */
export function openDialog(id) {
  byId(id, HTMLDialogElement).showModal();
}

/** Asks before something that cannot be taken back. @param {string} title @param {string} text @param {string} yes */
export function confirmed(title, text, yes) {
  const dialog = byId("question", HTMLDialogElement);
  setText(byId("question-title"), title);
  setText(byId("question-text"), text);
  setText(byId("question-yes"), yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** Copies a field's text, and says whether that worked. It leaves the text selected.
 * @param {HTMLInputElement} field */
export async function copyText(field) {
  field.select();
  // Plain HTTP has no `navigator.clipboard`, but the old command works there.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
