// Where the guests' page starts: it asks for a code and a name, and then runs the board's own app
// against the guests' API. See bot/web/rooms/guest_api.py.

import { newId, request, withRetries } from "./api.js";
import { App } from "./app.js";
import { h, update } from "./dom.js";
import { problemLines, say, useLanguage } from "./messages.js";
import { logo, paragraphs } from "./parts.js";
import { playView } from "./play.js";
import { loadStyle, roomView } from "./room-views.js";
import { lasting } from "./storage.js";
import { followTheSystem } from "./theme.js";

/** @import { Children } from "./dom.js" */
/** @import { Line } from "./types.js" */

/**
 * @typedef {object} Room
 * @property {string} invitation
 * @property {boolean} is_in
 * @property {string} language
 * @property {string} game
 * @property {string} title
 * @property {string} subtitle
 * @property {string} privacy
 */

const TRIES = 3;
const BETWEEN_CHECKS = 20_000; // milliseconds; in case a socket has died and nothing says so
const root = /** @type {Element} */ (document.getElementById("app"));
/** @type {Map<string, string>} For a browser that denies its storage. */
const keys = new Map();

/**
 * Return this browser's key for a code. It is kept before it is sent, in case the answer is lost.
 * @param {string} code
 * @param {string} [key]
 * @returns {string}
 */
function keyFor(code, key = keys.get(code) ?? lasting.get(`room ${code}`) ?? newId() + newId()) {
  keys.set(code, key);
  lasting.set(`room ${code}`, key);
  return key;
}

/** @type {(path: string, body: object) => Promise<any>} */
const post = (path, body) => withRetries(() => request("POST", path, { body }), TRIES);

/**
 * Return the room of a link or of a typed code. A pass also gives this browser its seat there.
 * @param {string} code
 * @returns {Promise<Room>}
 */
async function enter(code) {
  /** @type {Room} */
  const room = await post("enter", { code, key: keyFor(code) }).catch((error) => {
    const isUnknown = ["room-unknown-code", "room-dead-link"].includes(error.message);
    if (isUnknown) lasting.remove(`room ${code}`);
    throw error;
  });
  history.replaceState(null, "", `${location.search}#${room.invitation}`);
  if (code !== room.invitation) {
    // A pass keeps its key too, so that its link goes on working in this browser.
    if (room.is_in) keyFor(room.invitation, keyFor(code));
    else lasting.remove(`room ${code}`);
    return enter(room.invitation);
  }
  await useLanguage(room.language);
  return room;
}

/** @type {(banner: Children, title: string, ...content: Children[]) => Children} */
function entryPage(banner, title, ...content) {
  return h("main.entry-page", {}, h("section.card", {}, banner, h("h1", {}, title), content));
}

/**
 * Show one text box until `submit` accepts what is typed in it, and return what that gave.
 * @template T
 * @param {(form: Children) => Children} page
 * @param {{label: string, button: string, box: object, problem?: Line[]}} texts
 * @param {(text: string) => Promise<T>} submit
 * @returns {Promise<T>}
 */
function ask(page, { label, button, box, problem = [] }, submit) {
  return new Promise((resolve) => {
    let isBusy = false;
    const input = () => /** @type {HTMLInputElement} */ (root.querySelector("input"));

    /** @param {SubmitEvent} event */
    async function onsubmit(event) {
      event.preventDefault();
      if (isBusy) return;
      isBusy = true;
      draw([]);
      try {
        resolve(await submit(input().value.trim()));
      } catch (error) {
        isBusy = false;
        draw(problemLines(error));
      }
    }

    /** @param {Line[]} lines */
    function draw(lines) {
      const unassisted = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
      const form = h(
        "form.text-form",
        { key: label, onsubmit },
        h(
          "label",
          {},
          label,
          h("input", { type: "text", enterkeyhint: "go", ...unassisted, ...box }),
        ),
        h("div.refusal", { role: "alert" }, paragraphs(lines)),
        h("button.plain", { type: "submit", "data-main": true, "aria-busy": isBusy }, button),
      );
      update(root, page(form));
      input().focus();
    }

    draw(problem);
  });
}

/** @param {Line[]} [problem] */
function askForACode(problem) {
  const box = { class: "code-box", autocapitalize: "characters", maxlength: 200 };
  const texts = { label: say("room-ui-code"), button: say("room-ui-go"), box, problem };
  return ask((form) => entryPage(logo(), say("room-ui-join"), form), texts, enter);
}

/** @param {Room} room */
async function askForAName({ invitation, game, title, subtitle, privacy }) {
  const { emblem } = await import(`./${game}.js`);
  const banner = h("div.banner.for-guests", { "data-game": game, "aria-hidden": true }, emblem());
  const page = (/** @type {Children} */ form) =>
    entryPage(
      banner,
      title,
      h("p.quiet", {}, subtitle),
      form,
      h("p.quiet", {}, privacy),
      anotherCode(),
    );
  const box = { autocapitalize: "words", maxlength: 200 }; // The bot says what the limit is.
  const texts = { label: say("room-ui-name"), button: say("room-ui-join-now"), box };
  await ask(page, texts, (name) =>
    post("join", { code: invitation, key: keyFor(invitation), name }),
  );
}

function anotherCode() {
  return h("a.link", { href: "./" }, say("room-ui-another-code"));
}

/** @param {Line[]} lines */
function farewell(lines) {
  return entryPage(
    logo(),
    "puzzlebot",
    h("div", { role: "alert" }, paragraphs(lines)),
    anotherCode(),
  );
}

/** @returns {Promise<Room>} */
async function findTheRoom() {
  if (location.hash.length <= 1) return askForACode();
  const tryTheLink = () => enter(location.hash.slice(1));
  return withRetries(tryTheLink, Number.POSITIVE_INFINITY).catch((error) =>
    askForACode(problemLines(error)),
  );
}

followTheSystem();
addEventListener("hashchange", () => location.reload());
await Promise.all([
  withRetries(() => useLanguage(), Number.POSITIVE_INFINITY),
  loadStyle("room.css"),
]);
const room = await findTheRoom();
if (!room.is_in) await askForAName(room);
const token = keyFor(room.invitation);
const app = new App(
  root,
  { token, account: `guest ${token.slice(0, 8)}`, openedBy: "" },
  (app, screen) =>
    screen.kind === "play" ? playView(app, /** @type {any} */ (screen)) : roomView(app, screen),
  (lines) => {
    lasting.remove(`room ${room.invitation}`); // Whoever joins here next is another guest.
    return farewell(lines);
  },
);
await app.start();
setInterval(() => document.hidden || app.refresh(), BETWEEN_CHECKS);
