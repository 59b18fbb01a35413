// A guest's screen between puzzles: waiting, the list to go through, or the end.
// See bot/web/rooms/guest_screens.py.

import { h } from "./dom.js";
import { buttonRow, itemRow, paragraphs } from "./parts.js";
import { podium } from "./room-parts.js";

/** @import { Button, Item, Line, View } from "./types.js" */
/** @import { App } from "./app.js" */

/**
 * @typedef {object} Page
 * @property {string} game
 * @property {string} guest
 * @property {Line[]} lines
 * @property {Button} leave
 * @property {boolean} [is_waiting]
 * @property {Item[]} [items]
 * @property {Button[]} [buttons]
 * @property {import("./room-parts.js").Place[]} [podium]
 */

/**
 * @param {App} app
 * @param {Page} first
 * @returns {Promise<View>}
 */
export async function createView(app, first) {
  const { emblem } = await import(`./${first.game}.js`);

  /** @type {(item: Item, place: number) => import("./dom.js").Part} */
  const row = (item, place) =>
    itemRow(app, item, h("span.ordinal", { "aria-hidden": true }, place + 1));

  return {
    draw: (/** @type {Page} */ page) => [
      h(
        "section.card.welcome",
        {},
        h("div.banner.for-guests", { "data-game": page.game, "aria-hidden": true }, emblem()),
        h("h2", {}, h("bdi", {}, page.guest)),
        paragraphs(page.lines),
        page.is_waiting && h("div.dots", { "aria-hidden": true }, h("i"), h("i"), h("i")),
        buttonRow(app, page.buttons),
        podium(page.podium ?? [], "steps"),
      ),
      page.items && h("section.card", {}, page.items.map(row)),
      h("button.link", { onclick: () => app.press(page.leave) }, page.leave.label),
    ],
  };
}
