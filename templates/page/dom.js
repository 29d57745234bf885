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
 * Strings among the children become text, never markup.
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
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", action);
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {number[]} box
 */
export function placeAt(element, box) {
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

/**
 * The index of the last item whose key is at most `target`, in a sorted list.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} key
 * @param {number} target
 */
export function lastAtMost(items, key, target) {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (key(items[middle]) <= target) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Like `onClick`, but a double click acts once: by its second click, the control stands for something else.
 * @param {string | HTMLElement} target
 * @param {(event: MouseEvent) => unknown} action
 */
export function onSingleClick(target, action) {
  const element = typeof target === "string" ? find(target) : target;
  element.addEventListener("click", (event) => event.detail < 2 && action(event));
  // The second press would take the focus back from wherever the action put it.
  element.addEventListener(
    "mousedown",
    (event) => /** @type {MouseEvent} */ (event).detail < 2 || event.preventDefault(),
  );
}

/**
 * Writing the same words again would make a screen reader repeat them.
 * @param {string} selector
 * @param {string} text
 */
export function setText(selector, text) {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Writing the same value again would move the caret.
 * @param {{value: string}} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * Not by a form, which a sandboxed frame never submits.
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
