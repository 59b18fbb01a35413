// The big screen. The game's own script draws the puzzle. See bot/web/rooms/big_screen.py.

import { h } from "./dom.js";
import { say } from "./messages.js";
import { iconButton, paragraphs, unstyled } from "./parts.js";
import { controls, invitation, podium } from "./room-parts.js";
import { loadStyle } from "./room-views.js";

/** @import { Board, Button, Frame, Line, View } from "./types.js" */
/** @import { App } from "./app.js" */

/** @typedef {{id: number, name: string, remove?: Button}} Guest */

/**
 * Each stage has only the fields that it draws.
 * @typedef {object} BigScreen
 * @property {"lobby" | "puzzle" | "reveal" | "end"} stage
 * @property {string} game
 * @property {import("./room-parts.js").Invitation | null} invitation
 * @property {Button[]} controls
 * @property {string} full_screen
 * @property {string} heading
 * @property {string} door_closed
 * @property {Guest[]} guests
 * @property {number} number
 * @property {unknown} board
 * @property {{count: number, of: number, label: string} | null} tally
 * @property {string} paused
 * @property {Frame[]} frames
 * @property {Line} solution
 * @property {string} methods_heading
 * @property {{text: string, finders: number}[]} methods
 * @property {string} other_methods
 * @property {string} podium_heading
 * @property {import("./room-parts.js").Place[]} podium
 */

const A_STEP = 2200; // milliseconds, and then more for each letter that is new
const A_LETTER = 45;
const SMALLEST_FIT = 0.2;

/**
 * @param {App} app
 * @param {BigScreen} first
 * @returns {Promise<View>}
 */
export async function createView(app, first) {
  const [{ createBoard }] = await Promise.all([
    import(`./${first.game}.js`),
    loadStyle("room-screen.css"),
    loadStyle(`room-${first.game}.css`),
  ]);
  /** @type {Board<unknown>} */
  const board = createBoard({ send: async () => false, redraw: () => app.redraw() });
  const steps = slideshow(app);
  window.onresize = fit;

  /** @type {(screen: BigScreen, frame: Frame | null) => ReturnType<typeof board.draw>} */
  const drawBoard = (screen, frame) =>
    board.draw({ board: screen.board, unsaved: [], isOpen: false, hint: null, frame });

  /** @param {BigScreen} screen */
  function lobby(screen) {
    const guest = (/** @type {Guest} */ { id, name, remove }) => {
      const attributes = remove && { title: remove.label, onclick: () => app.press(remove) };
      return h("li", { key: id }, h(remove ? "button" : "span", attributes, h("bdi", {}, name)));
    };
    const closed = h("p.notice", {}, screen.door_closed);
    return [
      h("section.panel.way-in", {}, screen.invitation ? invitation(screen.invitation) : closed),
      h(
        "section.panel.arrivals",
        {},
        h("h2", { "aria-live": "polite" }, screen.heading),
        h("ul.fitted", {}, screen.guests.map(guest)),
      ),
    ];
  }

  /** @param {BigScreen} screen */
  function puzzle(screen) {
    const { stage, work } = drawBoard(screen, null);
    return [
      h("div.shown", { "data-game": screen.game }, stage),
      work && h("div.panel.fitted.text", {}, work),
    ];
  }

  /** @param {BigScreen} screen */
  function reveal(screen) {
    const frame = steps.frameOf(screen);
    const { stage, work } = drawBoard(screen, frame);
    const method = (/** @type {BigScreen["methods"][number]} */ { text, finders }) =>
      h("li", {}, h("span", {}, text), h("strong", {}, finders));
    const hasResults = screen.methods.length + screen.podium.length > 0;
    return [
      h("div.shown", { "data-game": screen.game }, stage),
      h("div.panel.fitted.explained", {}, paragraphs(frame?.lines ?? [screen.solution]), work),
      hasResults &&
        h(
          "div.panel.fitted.results",
          {},
          screen.methods.length > 0 && [
            h("h2", {}, screen.methods_heading),
            h("ul.methods", {}, screen.methods.map(method)),
            screen.other_methods && h("p.quiet", {}, screen.other_methods),
          ],
          screen.podium.length > 0 && h("h2", { key: "podium" }, screen.podium_heading),
          podium(screen.podium, "rows"),
        ),
    ];
  }

  /** @param {BigScreen} screen */
  const end = (screen) =>
    h("section.fitted.finale", {}, h("h2", {}, screen.heading), podium(screen.podium, "steps"));

  /** @param {BigScreen} screen */
  function draw(screen) {
    const { stage, tally, invitation: way } = screen;
    const content = { lobby, puzzle, reveal, end }[stage](screen);
    requestAnimationFrame(fit);
    return [
      h(
        "div.scene",
        { key: `${stage} ${screen.number}`, "data-stage": stage, "data-of": screen.game },
        content,
      ),
      h(
        "div.bar",
        {},
        stage === "puzzle" && screen.paused && h("p.paused", { role: "status" }, screen.paused),
        stage === "puzzle" &&
          tally &&
          h("p.tally", {}, h("strong", {}, tally.count), ` / ${tally.of} ${tally.label}`),
        stage === "reveal" && steps.draw(),
        stage !== "lobby" && way && h("p.reminder", {}, way.address, h("strong", {}, way.code)),
        h(
          "div.controls",
          {},
          controls(app, screen.controls),
          document.fullscreenEnabled &&
            !document.fullscreenElement &&
            h(
              "button.plain",
              { onclick: () => document.documentElement.requestFullscreen() },
              screen.full_screen,
            ),
        ),
      ),
    ];
  }

  return { draw, onKey: steps.onKey };
}

/**
 * Return what plays a solution by itself, until somebody turns a step by hand.
 * @param {App} app
 */
function slideshow(app) {
  /** @type {Frame[]} */
  let frames = [];
  let [puzzle, step, timer] = [0, 0, 0];

  /** @param {number} to */
  function turn(to) {
    clearTimeout(timer);
    step = Math.max(Math.min(to, frames.length - 1), 0);
    app.redraw();
  }

  function playOn() {
    const textOf = (/** @type {Frame | undefined} */ each) => each?.lines.map(unstyled).join("");
    const isToBeRead = textOf(frames[step]) !== textOf(frames[step + 1]);
    const wait = A_STEP + (isToBeRead ? A_LETTER * (textOf(frames[step])?.length ?? 0) : 0);
    clearTimeout(timer);
    if (step + 1 >= frames.length) return;
    timer = setTimeout(() => {
      turn(step + 1);
      playOn();
    }, wait);
  }

  return {
    /** @param {BigScreen} screen */
    frameOf(screen) {
      if (screen.number !== puzzle || !frames.length) {
        [puzzle, frames, step] = [screen.number, screen.frames, 0];
        playOn();
      }
      return frames[step] ?? null;
    },
    draw: () =>
      frames.length > 1 &&
      h(
        "div.turns",
        {},
        iconButton("previous", say("ui-previous-step"), () => turn(step - 1), step === 0),
        h("span", {}, `${step + 1} / ${frames.length}`),
        iconButton("next", say("ui-next-step"), () => turn(step + 1), !frames[step + 1]),
      ),
    onKey(/** @type {KeyboardEvent} */ { key }) {
      if (["ArrowLeft", "PageUp"].includes(key)) turn(step - 1); // A clicker sends the second.
      if (["ArrowRight", "PageDown"].includes(key)) turn(step + 1);
    },
  };
}

/** @type {WeakMap<Element, string>} */
const fittedFor = new WeakMap();

/** Shrink the text of each box until all of it shows, since nobody can scroll a projector. */
function fit() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fitted"))) {
    const shown = `${innerWidth} ${innerHeight} ${box.textContent}`;
    if (fittedFor.get(box) === shown) continue;
    fittedFor.set(box, shown);
    for (let share = 1; share >= SMALLEST_FIT; share *= 0.95) {
      box.style.setProperty("--fit", share.toFixed(3));
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }
}
