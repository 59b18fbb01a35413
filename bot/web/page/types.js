// What the API sends, for tsc alone: this file is never served. See bot/web/views.py.

/** @import { Child, Part } from "./dom.js" */

/** @typedef {[text: string, style: string][]} Line */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} [go] The name of a screen.
 * @property {string} [action]
 * @property {Record<string, unknown>} [arguments]
 * @property {Line[]} [confirm]
 * @property {boolean} [is_main]
 */

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number} points
 * @property {string} [unit]
 * @property {number} [rank]
 * @property {string} [detail]
 * @property {boolean} [is_own]
 * @property {boolean} [is_a_rating]
 */

/** @typedef {{heading?: string, lines?: Line[], table?: Row[], buttons?: Button[]}} Card */
/** @typedef {{button: Button, detail: string, is_done?: boolean, ends_at?: number}} Item */
/** @typedef {{ends_at: number, seconds: number}} Clock */
/** @typedef {{type: string} & Record<string, any>} Move */
/** @typedef {{lines: Line[]} & Record<string, any>} Frame A hint, or one step of a solution. */
/** @typedef {{title: string, frames: Frame[]}} Walkthrough */

/**
 * What every screen has. Each kind adds its own fields.
 * @typedef {object} Screen
 * @property {string} kind
 * @property {string} name
 * @property {string} title
 * @property {string} [subtitle]
 * @property {Clock | null} [clock]
 * @property {number} [id] Of a play.
 * @property {string} [version] Of a play.
 * @property {Button | null} [presses_itself]
 * @property {boolean} [has_no_home] Its header has no button that leads home.
 */

/** @typedef {{screen: Screen, language: string, now: number}} Answer */

/**
 * What draws one kind of screen. It is made afresh for each screen, and holds what is not saved.
 * @typedef {object} View
 * @property {(screen: any) => import("./dom.js").Children} draw
 * @property {(event: KeyboardEvent) => void} [onKey]
 */

/**
 * What a game's script is given to draw.
 * @template B
 * @typedef {object} Scene
 * @property {B} board As the server last sent it.
 * @property {Move[]} unsaved The moves made since, which the game plays on top of it.
 * @property {boolean} isOpen
 * @property {Frame | null} hint
 * @property {Frame | null} frame Of the solution, while it is being stepped through.
 */

/**
 * What a game's script exports as `createBoard`.
 * @template B
 * @typedef {object} Board
 * @property {(scene: Scene<B>) => {stage: Part, work: Child, more?: Child}} draw
 * @property {(event: KeyboardEvent) => void} [onKey]
 */

/** @typedef {{send: (move: Move) => Promise<boolean>, redraw: () => void}} BoardHost */

export {};
