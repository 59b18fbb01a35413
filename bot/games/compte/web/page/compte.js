// The board of the numbers game. See bot/games/compte/web/views.py.

import { calculate, nearest, replay, SIGNS, written } from "./arithmetic.js";
import { focusByArrow, h } from "./dom.js";
import { say } from "./messages.js";
import { icon, iconButton, paragraphs, textForm } from "./parts.js";

/** @import { Part } from "./dom.js" */
/** @import { Board, BoardHost, Line, Scene } from "./types.js" */
/** @import { Step, Value } from "./arithmetic.js" */

/**
 * @typedef {object} Draw
 * @property {number} target
 * @property {number[]} tiles
 * @property {string} operators
 * @property {boolean} fractions
 * @property {boolean} every_tile
 * @property {Line[]} rules
 * @property {Step[]} moves
 * @property {number} revision
 * @property {number | null} handed_in The answer that stands.
 */

const LARGE_FROM = 11;
const LONGEST_METHOD = 1000;
/** @type {Record<string, string>} */
const KEYS = { "+": "+", "-": "-", "*": "*", x: "*", "×": "*", "/": "/", ":": "/", "÷": "/" };
const BREACHES = { "not-whole": "ui-not-whole", "not-positive": "ui-not-positive" };

export function emblem() {
  const tiles = [75, 8, 3].map((tile) => h("i", { "data-large": tile >= LARGE_FROM }, tile));
  return h("span.numbers-emblem", {}, h("b", {}, 624), tiles, h("u", {}, "+−", h("br"), "×÷"));
}

/**
 * @param {BoardHost} host
 * @returns {Board<Draw>}
 */
export function createBoard(host) {
  return new NumbersBoard(host);
}

/**
 * Return the board as it will be once the unsaved moves have arrived.
 * @param {Scene<Draw>} scene
 */
function positionOf({ board, unsaved, frame, isOpen }) {
  let { moves, revision } = board;
  for (const move of unsaved) {
    if (move.revision !== revision || move.type === "submit" || move.isIllegal) continue;
    if (move.type === "step") moves = [...moves, [move.left, move.op, move.right]];
    else moves = moves.slice(0, move.count);
    revision++;
  }
  /** @type {Step[]} */
  const steps = frame?.moves.slice(0, frame.played) ?? moves;
  const toCome = frame ? replay(board.tiles, frame.moves).lines.slice(frame.played) : [];
  // Only the bot can tell what a typed method does to the board.
  const isLocked = !isOpen || unsaved.some((move) => move.type === "typed");
  return { ...board, ...replay(board.tiles, steps), steps, toCome, revision, isLocked };
}

/** @param {number | null} value */
function handedIn(value) {
  const label = h("span.for-readers", {}, `${say("ui-handed-in")} `);
  return value && h("p.handed-in", { key: value }, icon("tick"), label, value);
}

class NumbersBoard {
  /** @type {number | null} */
  #selected = null;
  /** @type {string | null} */
  #op = null;
  /** @type {Step[]} What redo puts back, the next one last. */
  #undone = [];
  #warning = "";
  #expectedRevision = -1;
  #position = /** @type {ReturnType<typeof positionOf>} */ ({});
  #host;

  /** @param {BoardHost} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Scene<Draw>} scene */
  draw(scene) {
    const position = positionOf(scene);
    this.#position = position;
    // A move made elsewhere, or a refused one, ends what was half done here.
    if (position.revision !== this.#expectedRevision || !scene.isOpen) {
      [this.#expectedRevision, this.#warning] = [position.revision, ""];
      [this.#selected, this.#op, this.#undone] = [position.steps.at(-1)?.[0] ?? null, null, []];
    }
    const stage = h(
      "div.numbers",
      {},
      h("p.target", {}, h("span.for-readers", {}, `${say("ui-target")} `), position.target),
      scene.isOpen && handedIn(position.handed_in),
      this.#tiles(),
      scene.isOpen && [this.#operations(), this.#prompt(), this.#tools()],
      position.rules.length > 0 && h("div.rules", {}, paragraphs(position.rules)),
      !scene.isOpen && this.#steps(),
    );
    const work = scene.isOpen && h("section.card.working", {}, this.#steps(), this.#methodForm());
    return { stage, work };
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (this.#position.isLocked || event.target instanceof HTMLInputElement) return;
    const action = event.ctrlKey || event.metaKey ? this.#shortcut(event) : this.#key(event.key);
    if (action) {
      event.preventDefault();
      action();
    }
  }

  /** @param {KeyboardEvent} event */
  #shortcut({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter === "z" && !shiftKey) return () => this.#undo();
    return letter === "z" || letter === "y" ? () => this.#redo() : null;
  }

  /** @param {string} key */
  #key(key) {
    if (KEYS[key]) return () => this.#chooseOperation(KEYS[key]);
    if (key === "Backspace") return () => this.#undo();
    if (key === "Escape") return () => this.#select(null);
    return /^[\d(]$/.test(key) ? () => this.#startTyping(key) : null;
  }

  #tiles() {
    const { places, tiles, steps, target, isLocked } = this.#position;
    const columns = tiles.length <= 5 ? tiles.length : Math.ceil(tiles.length / 2);
    /** @type {(value: Value | null, place: number) => Part} */
    const tile = (value, place) => {
      if (!value) return h("span.gap", { key: place });
      const [text, isMade] = [written(value), steps.some(([left]) => left === place)];
      const attributes = {
        key: place,
        "data-look": isMade ? "made" : tiles[place] >= LARGE_FROM && "large",
        "data-target": text === String(target),
        "aria-pressed": place === this.#selected,
        "aria-disabled": isLocked,
        style: `--figures: ${text.length}`,
        onclick: () => this.#chooseTile(place),
      };
      return h("button.tile", attributes, text);
    };
    const attributes = {
      role: "group",
      "aria-label": say("ui-tiles"),
      style: `--columns: ${columns}`,
      onkeydown: (/** @type {KeyboardEvent} */ event) => isLocked || focusByArrow(event, 1),
    };
    return h("div.tiles", attributes, places.map(tile));
  }

  #operations() {
    const button = (/** @type {string} */ op) => {
      const onclick = () => this.#chooseOperation(op);
      return h("button.operation", { "aria-pressed": op === this.#op, onclick }, SIGNS[op]);
    };
    const attributes = {
      role: "group",
      "aria-label": say("ui-operations"),
      onkeydown: (/** @type {KeyboardEvent} */ event) => focusByArrow(event, 1),
    };
    return h("div.operations", attributes, [...this.#position.operators].map(button));
  }

  #prompt() {
    const { places, target } = this.#position;
    const [left, held] = [this.#selectedText(), places.filter(Boolean)];
    const hasTheTarget = places.some((each) => each && written(each) === String(target));
    let text = say("ui-choose-tile");
    if (left) text = say("ui-choose-operation", { left });
    if (this.#op) text = say("ui-choose-second", { left, sign: SIGNS[this.#op] });
    else if (hasTheTarget && this.#answer() === null) text = say("ui-use-every-tile");
    if (held.length === 1) text = say(this.#answer() ? "ui-all-used" : "ui-ends-on-fraction");
    const attributes = { role: "status", "data-warning": Boolean(this.#warning) };
    return h("p.prompt", attributes, this.#warning || text);
  }

  #tools() {
    const { steps, revision, isLocked } = this.#position;
    const [value, isFresh] = [this.#answer(), isLocked || !steps.length];
    const isOff = isLocked || value === null;
    const onclick = () => isOff || this.#host.send({ type: "submit", revision });
    const label = value === null ? say("ui-submit-nothing") : say("ui-submit", { value });
    return h(
      "div.tools",
      {},
      iconButton("undo", say("ui-undo"), () => this.#undo(), isFresh && !this.#op),
      iconButton("redo", say("ui-redo"), () => this.#redo(), isLocked || !this.#undone.length),
      iconButton("restart", say("ui-restart"), () => this.#keep(0), isFresh),
      h("button.submit", { "aria-disabled": isOff, onclick }, label),
    );
  }

  #steps() {
    const { lines, toCome } = this.#position;
    const items = lines.map(({ sum, result }) => h("li", {}, `${sum} = `, h("strong", {}, result)));
    // The rest of a solution keeps its room, so that the buttons below stay in place.
    const room = toCome.map(({ sum, result }) =>
      h("li.to-come", {}, h("span", {}, `${sum} = `, h("strong", {}, result))),
    );
    return h("ol.steps", { "aria-label": say("ui-steps"), "aria-live": "polite" }, items, room);
  }

  #methodForm() {
    const [label, button] = [say("ui-type-method"), say("ui-send")];
    const texts = { label, button, example: "(25 + 5) x 4", limit: LONGEST_METHOD };
    return textForm(
      texts,
      async (text) => !this.#position.isLocked && this.#host.send({ type: "typed", text }),
    );
  }

  /** Return the number that would be handed in now, or null if the rules accept none. */
  #answer() {
    const { places, target, every_tile } = this.#position;
    return every_tile && places.filter(Boolean).length > 1 ? null : nearest(places, target);
  }

  #selectedText() {
    const value = this.#selected === null ? null : this.#position.places[this.#selected];
    return value ? written(value) : "";
  }

  /** @param {number | null} place */
  #select(place, warning = "") {
    [this.#selected, this.#op, this.#warning] = [place, null, warning];
    this.#host.redraw();
  }

  /** @param {number} place */
  #chooseTile(place) {
    const { places, fractions, revision, isLocked } = this.#position;
    const [left, op] = [this.#selected, this.#op];
    if (isLocked) return;
    if (left === null || op === null || left === place) return this.#select(place);
    const [first, second] = /** @type {Value[]} */ ([places[left], places[place]]);
    const result = calculate(first, op, second, fractions);
    if (typeof result === "string") {
      this.#warning = say(BREACHES[result], { left: written(first), right: written(second) });
      // It changes nothing on the board, but a teacher's record counts it.
      this.#host.send({ type: "step", revision, left, op, right: place, isIllegal: true });
      return;
    }
    this.#undone = [];
    this.#makeStep([left, op, place]);
    // The button that was pressed has gone, so the keyboard carries on from the result.
    /** @type {HTMLElement | null} */ (document.querySelector(".tile[aria-pressed=true]"))?.focus();
  }

  /** @param {string} op */
  #chooseOperation(op) {
    if (this.#position.isLocked || !this.#position.operators.includes(op)) return;
    if (this.#selected === null) return this.#select(null, say("ui-tile-first"));
    [this.#op, this.#warning] = [op, ""];
    this.#host.redraw();
  }

  /** Take back the half-made step if there is one, and otherwise the last whole one. */
  #undo() {
    if (this.#op) this.#select(this.#selected);
    else if (this.#position.steps.length) this.#keep(this.#position.steps.length - 1);
  }

  #redo() {
    const step = this.#undone.pop();
    if (step) this.#makeStep(step);
  }

  /** @param {number} count */
  #keep(count) {
    this.#undone.push(...this.#position.steps.slice(count).reverse());
    this.#send({ type: "keep", count }, null);
  }

  /** @param {Step} step */
  #makeStep([left, op, right]) {
    this.#send({ type: "step", left, op, right }, left);
  }

  /**
   * @param {import("./types.js").Move} move
   * @param {number | null} selected
   */
  #send(move, selected) {
    const { revision } = this.#position;
    this.#expectedRevision = revision + 1;
    [this.#selected, this.#op, this.#warning] = [selected, null, ""];
    this.#host.send({ ...move, revision });
  }

  /**
   * Carry on in the text box, with the half-made step if there is one.
   * @param {string} key
   */
  #startTyping(key) {
    const box = /** @type {HTMLInputElement} */ (document.querySelector(".working input"));
    box.value ||= this.#op ? `${this.#selectedText()} ${SIGNS[this.#op]} ` : "";
    box.value += key;
    box.focus();
  }
}
