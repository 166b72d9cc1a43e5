// Pablo's match in the page's state, and the way to make a move in it.
import { act } from "/views/play.js";

/** @import { Action, FullView, HastyView } from "views/pablo" */
/** @typedef {FullView | HastyView} Match */
/** @typedef {(step: Action) => Promise<unknown>} Send */

/**
 * For screens that are shown only while Pablo is played.
 * @param {{match: unknown}} part `state.play` at the table, and `state.seat` on a phone.
 */
export const matchOf = (part) => /** @type {Match} */ (part.match);

/** @type {Send} */
export const move = (step) => act(step.type, step);
