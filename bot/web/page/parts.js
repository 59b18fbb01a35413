// The parts that all screens are made of: text, buttons, tables and cards.

import { timeLeft } from "./clock.js";
import { h } from "./dom.js";
import { say } from "./messages.js";

/** @import { Button, Card, Item, Line, Row } from "./types.js" */
/** @import { App } from "./app.js" */

/** @type {Record<string, string>} */
const TAGS = { bold: "strong", code: "code" };
/** @type {Record<string, string>} */
const ICONS = {
  home: "M4 11l8-7 8 7v9h-5.500v-6h-5v6H4z",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  restart: "M5 4v5h5M5.500 9A8 8 0 114.500 14",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  tick: "M5 13l4.500 4.500L19 7",
  close: "M6 6l12 12M18 6L6 18",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", attributes, h("path", { d: ICONS[name] }));
}

/**
 * Return a button with only an icon. One that is off can still hold the focus.
 * @param {string} name
 * @param {string} label
 * @param {() => void} press
 */
export function iconButton(name, label, press, isOff = false) {
  const attributes = { "aria-label": label, title: label, "aria-disabled": isOff };
  return h("button.square", { ...attributes, onclick: () => isOff || press() }, icon(name));
}

export function logo() {
  const tiles = [..."puzzle"].map((letter) => h("span", {}, letter));
  return h("div.logo", { "aria-hidden": true }, tiles);
}

/** @param {Line} line */
export function unstyled(line) {
  return line.map(([text]) => text).join("");
}

/** @param {Line[] | undefined} lines */
export function paragraphs(lines = []) {
  const spans = (/** @type {Line} */ line) =>
    line.map(([text, style]) => (TAGS[style] ? h(TAGS[style], {}, text) : text));
  return lines.filter((line) => line.length).map((line) => h("p", {}, spans(line)));
}

/**
 * @param {App} app
 * @param {Button[] | undefined} buttons
 * @param {(button: Button) => Button} [complete] Adds what the player has chosen to a button.
 */
export function buttonRow(app, buttons = [], complete = (button) => button) {
  const draw = (/** @type {Button} */ button) =>
    h(
      "button.plain",
      {
        "data-main": button.is_main,
        "aria-busy": app.isWaitingFor(button),
        onclick: () => app.press(complete(button)),
      },
      button.label,
    );
  return buttons.length > 0 && h("div.buttons", {}, buttons.map(draw));
}

/**
 * Return a row of a list of puzzles, which opens its puzzle when it is pressed.
 * @param {App} app
 * @param {Item} item
 * @param {import("./dom.js").Part} picture
 */
export function itemRow(app, { button, detail, is_done, ends_at }, picture) {
  return h(
    "button.item",
    { "aria-busy": app.isWaitingFor(button), onclick: () => app.press(button) },
    picture,
    h("span.what", {}, h("strong", {}, button.label), h("small", {}, detail)),
    ends_at && timeLeft(ends_at),
    h("span.end", { "data-done": is_done }, icon(is_done ? "tick" : "next")),
  );
}

/**
 * @param {App} app
 * @param {Card} content
 */
export function card(app, { heading, lines, table, buttons }) {
  return h(
    "section.card",
    {},
    heading && h("h2", {}, heading),
    paragraphs(lines),
    table?.length ? h("ol.players", {}, table.map(player)) : null,
    buttonRow(app, buttons),
  );
}

/** @param {Row} row */
function player({ rank, name, detail, points, unit, is_own, is_a_rating }) {
  return h(
    "li",
    { "data-own": is_own },
    rank && h("span.rank", { "data-rank": rank }, rank),
    h(
      "span.who",
      {},
      h("bdi", {}, name),
      is_own && h("span.you", {}, say("ui-you")),
      detail && h("small", {}, detail),
    ),
    h("strong.points", {}, points, !is_a_rating && h("small", {}, ` ${unit ?? say("ui-points")}`)),
  );
}

/**
 * Return a form with one text box, which is emptied if `submit` comes to true.
 * @param {{label: string, example: string, button: string, limit: number}} texts
 * @param {(text: string) => Promise<boolean>} submit
 */
export function textForm({ label, example, button, limit }, submit) {
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const box = /** @type {HTMLFormElement} */ (event.target).querySelector("input");
    const text = box?.value ?? "";
    if (box && text.trim() && (await submit(text)) && box.value === text) box.value = "";
  }
  const unassisted = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const box = h("input", { type: "text", placeholder: example, maxlength: limit, ...unassisted });
  return h(
    "form.text-form",
    { onsubmit },
    h("label", {}, h("span", {}, label), box),
    h("button.plain", { type: "submit" }, button),
  );
}
