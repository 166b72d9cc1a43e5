// The way into practice, from Parrattle's home screen.
import { ask } from "/shell/connection.js";
import { t } from "/shell/words.js";

export const practiceDoor = {
  label: t("practice-page-title"),
  symbol: "mic",
  key: "P",
  look: "lit",
  press: () => ask("practice.enter"),
};
