// Helpers for finding, making and changing the page's elements.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T[]}
 */
export function findAll(selector) {
  return /** @type {T[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Makes a table row with one cell for each of the contents.
 * @param {(Node | string)[]} contents
 */
export function makeRow(contents) {
  const cells = contents.map((content) => make("td", {}, content));
  return make("tr", {}, ...cells);
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", action);
}

/**
 * Gives an element the position and the size of a box.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Box} box
 */
export function placeAt(element, box) {
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

/**
 * Like `onClick`, but a double click acts once. By the second click, the control may already
 * stand for something else.
 * @param {string | HTMLElement} target
 * @param {(event: MouseEvent) => unknown} action
 */
export function onSingleClick(target, action) {
  /** @type {HTMLElement} */
  const element = typeof target === "string" ? find(target) : target;
  element.addEventListener("click", (event) => {
    if (!isRepeatedClick(event)) action(event);
  });
  // The second press would take the focus back from wherever the action put it.
  element.addEventListener("mousedown", (event) => {
    if (isRepeatedClick(event)) event.preventDefault();
  });
}

/** @param {MouseEvent} event */
function isRepeatedClick(event) {
  const clicksInARow = event.detail;
  return clicksInARow > 1;
}

/**
 * Whether an event happened on an element that matches the selector.
 * @param {Event} event
 * @param {string} selector
 */
export function happenedOn({ target }, selector) {
  return target instanceof Element && target.matches(selector);
}

/**
 * Writes only if the text differs, since a screen reader would repeat the same words.
 * @param {string} selector
 * @param {string} text
 */
export function setText(selector, text) {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Writes only if the value differs, since writing moves the caret.
 * @param {{value: string}} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * Acts on the Enter key. A form would do that too, but a sandboxed frame never submits one.
 * @param {HTMLElement} field
 * @param {() => unknown} action
 */
export function onEnter(field, action) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
