// Describing elements, and changing the page to match. Text is only ever inserted as text.

/**
 * @typedef {object} Part An element or a text, which costs far less to make than a real one.
 * @property {string} tag Empty for a text.
 * @property {string} key Equal for a part and the one that it replaces.
 * @property {Attributes} attributes
 * @property {Part[]} children
 * @property {any} [node] Once it is on the page.
 */

/** @typedef {Part | string | number | false | null | undefined} Child */
/** @typedef {Child | Children[]} Children */
/** @typedef {Record<string, unknown>} Attributes */

const SVG_TAGS = ["svg", "path", "rect"];
/** @type {WeakMap<Element, Part[]>} */
const drawn = new WeakMap();

/**
 * Describe an element. An attribute that is `false` or missing is left out, except that ARIA's are
 * written as "true" or "false". A `key` tells it from siblings of the same tag and classes.
 * @param {string} selector Its tag with any classes, as in `button.plain`.
 * @param {Attributes} [attributes]
 * @param {Children[]} children
 * @returns {Part}
 */
export function h(selector, { key = "", ...attributes } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  if (classes.length) attributes.class = classes.join(" ");
  return { tag, key: `${selector} ${key}`, attributes, children: partsOf(children) };
}

/**
 * @param {Children} children
 * @returns {Part[]}
 */
function partsOf(children) {
  if (Array.isArray(children)) return children.flatMap(partsOf);
  if (children == null || children === false) return [];
  if (typeof children === "object") return [children];
  return [{ tag: "", key: "", attributes: { text: String(children) }, children: [] }];
}

/**
 * Make an element's children like these. The elements that match are kept, and with them the focus,
 * what has been typed, and any animation under way.
 * @param {Element} root
 * @param {Children} children
 */
export function update(root, children) {
  const parts = partsOf(children);
  updateChildren(root, drawn.get(root) ?? [], parts);
  drawn.set(root, parts);
}

/** @type {(parent: Element, before: Part[], after: Part[]) => void} */
function updateChildren(parent, before, after) {
  const unmatched = [...before];
  for (const part of after) {
    const place = unmatched.findIndex((old) => old.key === part.key);
    patch(place < 0 ? null : unmatched.splice(place, 1)[0], part);
  }
  for (const { node } of unmatched) node.remove();
  let next = parent.firstChild;
  for (const { node } of after) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(old: Part | null, part: Part) => void} */
function patch(old, part) {
  part.node = old?.node ?? create(part.tag);
  const [before, after] = [old?.attributes ?? {}, part.attributes];
  for (const name in { ...before, ...after }) {
    if (before[name] !== after[name]) set(part.node, name, after[name]);
  }
  if (part.tag) updateChildren(part.node, old?.children ?? [], part.children);
}

/** @param {string} tag */
function create(tag) {
  if (SVG_TAGS.includes(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return tag ? document.createElement(tag) : new Text();
}

/** @type {(node: HTMLElement | Text, name: string, value: unknown) => void} */
function set(node, name, value) {
  const isLeftOut = value == null || (value === false && !name.startsWith("aria-"));
  if (node instanceof Text) node.data = String(value);
  else if (name.startsWith("on")) Reflect.set(node, name, handlerOf(value));
  else if (isLeftOut) node.removeAttribute(name);
  else if (name === "style")
    node.style.cssText = String(value); // The policy forbids the attribute.
  else node.setAttribute(name, String(value));
}

/**
 * Return a handler whose result is dropped, since the browser cancels an event that gets `false`.
 * @param {unknown} value
 */
function handlerOf(value) {
  return typeof value === "function" ? (/** @type {Event} */ event) => void value(event) : null;
}

/**
 * Move the focus among a grid's buttons, if the key is an arrow. Return the new place, or null.
 * @param {KeyboardEvent} event
 * @param {number} columns
 */
export function focusByArrow(event, columns) {
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const step = Reflect.get(steps, event.key);
  if (!(step && event.currentTarget instanceof Element)) return null;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const place = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step;
  buttons[place]?.focus();
  return buttons[place] ? place : null;
}
