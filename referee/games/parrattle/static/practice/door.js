// The way into practice, from Parrattle's home screen.
import { ask } from "/shell/connection.js";

export const practiceDoor = {
  label: "Practice",
  symbol: "mic",
  key: "P",
  look: "lit",
  press: () => ask("practice.enter"),
};
