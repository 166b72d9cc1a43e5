// What every game's screen on a phone needs: sending a move, and a nudge when it is wanted.
import { ask, state } from "../shell/connection.js";

const BUZZ_MS = 80;

/** @param {Record<string, any>} step One of the game's actions. */
export const send = (step) => ask("seat.act", { step, stage: state.seat.stage });

/** Gives a function that is told whether the player is wanted. The phone shakes each time that begins. */
export function nudger() {
  let wasDue = false;
  return (due) => {
    if (due && !wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    wasDue = due;
  };
}
