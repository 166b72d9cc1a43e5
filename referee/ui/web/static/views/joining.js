// A phone on its way to a seat: the table's code, a name, and the host's answer. See phones.py for the other end.
import { ask } from "../shell/connection.js";
import { h, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { message } from "../shell/router.js";
import { t } from "../shell/words.js";
import { languageSwitch } from "./language.js";

/** @import { DoorView } from "views/shell" */
/** @import { Build } from "../shell/router.js" */

const KEPT = "seat";
/** A token is longer than any code. */
const LONGEST_CODE = 12;

/** What the phone scanned or typed, and the token that it had before. A browser may refuse to keep one. */
export function credentials() {
  const seat = location.hash.slice(1);
  try {
    return { seat, kept: localStorage.getItem(KEPT) ?? "" };
  } catch {
    return { seat };
  }
}

/** So that the table's code, or the bare address, leads this phone back to its seat. */
export function keepToken() {
  const { seat } = credentials();
  try {
    if (seat.length > LONGEST_CODE) localStorage.setItem(KEPT, seat);
  } catch {
    // The token is still in the address.
  }
}

/** A new code or token takes effect by a reload. */
function goTo(secret) {
  history.replaceState(null, "", `#${secret}`);
  location.reload();
}

function form(label, attributes, send) {
  const field = h("input", {
    "aria-label": label,
    placeholder: label,
    required: true,
    autocomplete: "off",
    ...attributes,
  });
  function onsubmit(event) {
    event.preventDefault();
    send(field.value);
  }
  return h("form.joining", { onsubmit }, field, button({ label: t("page-phone-join"), look: "main", type: "submit" }));
}

export const askForCode = (title, text) =>
  message(
    title,
    text,
    form(t("page-phone-code"), { maxlength: LONGEST_CODE, autocapitalize: "characters", spellcheck: "false" }, (code) =>
      goTo(code.replace(/[^a-z]/gi, "")),
    ),
    languageSwitch(),
  );

/** @type {Build} */
export function door({ follow }) {
  const knock = (name) => ask("door.knock", { name });
  const words = region("div.door", { role: "status" }, (/** @type {DoorView} */ { asked, refused }) => {
    const state = refused ? "refused" : asked ? "asked" : "open";
    return [h("h1", {}, t("page-phone-door", { state })), h("p", {}, t("page-phone-door-text", { state }))];
  });
  const seats = region("div.row", {}, (names) =>
    names.map((name) => button({ label: name, press: () => knock(name) })),
  );
  const choices = h("div.door", {}, form(t("page-phone-name"), { maxlength: 40 }, knock), seats);
  let admitted = false;
  follow(({ door }) => {
    if (door.token && !admitted) goTo(door.token);
    admitted = door.token !== null;
    words.update({ ...door, free: [] });
    seats.update(door.free);
    choices.hidden = door.refused || door.asked !== null;
  });
  return h("main.message", {}, h("img", { src: "icon.svg", alt: "" }), words, choices, languageSwitch());
}
