// The home screen. See bot/web/screens/home.py.

import { h } from "./dom.js";
import { say } from "./messages.js";
import { buttonRow, card, itemRow, paragraphs, textForm, unstyled } from "./parts.js";
import * as telegram from "./telegram.js";

/** @import { Part } from "./dom.js" */
/** @import { Button, Card, Line, View } from "./types.js" */
/** @import { App } from "./app.js" */

/** @typedef {import("./types.js").Item & {game: string}} Item */

/**
 * @typedef {object} Game
 * @property {string} game
 * @property {string} title
 * @property {string} pitch
 * @property {Button[]} buttons
 * @property {number} solved
 * @property {number} tried
 * @property {number | null} rating
 * @property {Line[]} speed
 */

/**
 * @typedef {object} Home
 * @property {Item[]} dailies
 * @property {Line[]} notice
 * @property {Button} archive
 * @property {Item[]} in_progress
 * @property {Game[]} games
 * @property {Card} rooms
 * @property {Card[]} leagues
 * @property {{streak: number, best_streak: number, points: number, days: Day[]}} record
 */

/** @typedef {{result: "none" | "some" | "all", label: string}} Day */

const DAY_SIGNS = { none: "", some: "✓", all: "★" };

/**
 * @param {App} app
 * @param {Home} home
 * @returns {Promise<View>}
 */
export async function homeView(app, home) {
  /** @type {Record<string, () => Part>} */
  const emblems = {};
  for (const { game } of home.games) emblems[game] = (await import(`./${game}.js`)).emblem;

  /** @param {Item} item */
  const row = ({ game, ...item }) =>
    itemRow(
      app,
      item,
      h("span.thumbnail", { "data-game": game, "aria-hidden": true }, emblems[game]()),
    );

  /** @param {Game} game */
  const gameCard = ({ game, title, pitch, buttons }) =>
    h(
      "section.card.game",
      {},
      h("div.banner", { "data-game": game, "aria-hidden": true }, emblems[game]()),
      h("h2", {}, title),
      h("p.quiet", {}, pitch),
      buttonRow(app, buttons),
    );

  return {
    draw: (/** @type {Home} */ home) => [
      h(
        "div.column",
        {},
        home.in_progress.length > 0 &&
          h("section.card", {}, h("h2", {}, say("ui-in-progress")), home.in_progress.map(row)),
        h(
          "section.card",
          { key: "today" },
          h("h2", {}, say("ui-today")),
          paragraphs(home.notice),
          home.dailies.map(row),
          buttonRow(app, [home.archive]),
        ),
        h("div.games", {}, home.games.map(gameCard)),
      ),
      h(
        "div.column",
        {},
        card(app, home.rooms),
        home.leagues.map((each) => card(app, each)),
        record(home),
        h("section.card", { key: "duel" }, duelForm(app)),
        !telegram.initData &&
          h("button.link", { onclick: () => app.signOut() }, say("ui-sign-out")),
      ),
    ],
  };
}

/** @param {Home} home */
function record({ record: { streak, best_streak, points, days }, games }) {
  /** @type {(label: string, value: string | number) => Part} */
  const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  const day = (/** @type {Day} */ { result, label }) =>
    h("span", { role: "img", "aria-label": label, title: label, class: result }, DAY_SIGNS[result]);
  const ofGame = (/** @type {Game} */ { title, solved, tried, rating, speed }) =>
    h(
      "li",
      {},
      h(
        "span.who",
        {},
        title,
        h("small", {}, say("ui-solved", { solved, tried })),
        speed.map((line) => h("small", {}, unstyled(line))),
      ),
      rating && h("strong.points", {}, h("small", {}, `${say("ui-rating")} `), rating),
    );
  return h(
    "section.card",
    { key: "record" },
    h("h2", {}, say("ui-record")),
    h(
      "dl.figures",
      {},
      figure(say("ui-streak"), streak),
      figure(say("ui-best-streak"), best_streak),
      figure(say("ui-daily-points"), points),
    ),
    h("div.days", { role: "group", "aria-label": say("ui-two-weeks") }, days.map(day)),
    h("ul.players", {}, games.map(ofGame)),
  );
}

/** @param {App} app */
function duelForm(app) {
  const [label, button] = [say("ui-duel-code"), say("ui-take-up")];
  return textForm({ label, button, example: "K7QF-2M9X", limit: 20 }, (code) =>
    app.press({ label, action: "take-up", arguments: { code } }),
  );
}
