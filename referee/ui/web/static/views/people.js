// The players whom the table knows, and each one's card: name, colour, language and age.
import { ask, state } from "../shell/connection.js";
import { contents } from "../shell/contents.js";
import { confirm, dialog } from "../shell/dialog.js";
import { h, region } from "../shell/dom.js";
import { choice, menu, toggle } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { newGroupButton } from "./evening.js";
import { dot, nameTag, playerId } from "./names.js";

/** @import { PersonView } from "views/shell" */
/** @import { Lineup } from "./lineup.js" */

export const personOf = (name) => state.people.known.find((person) => playerId(person.name) === playerId(name));

/**
 * @param {PersonView} person
 * @param {Lineup} lineup
 */
function card(person, lineup, close) {
  let { name } = person;
  const change = (what) => (value) => ask("people.change", { name, [what]: value });
  const field = h("input", { value: name, maxlength: 40, required: true, "aria-label": t("people-page-name") });
  async function onsubmit(event) {
    event.preventDefault();
    await ask("people.rename", { old: name, new: field.value });
    lineup.rename(name, field.value.trim());
    name = field.value.trim();
    close();
  }
  async function remove() {
    const [question, text] = [t("people-page-delete-ask", { player: name }), t("people-page-delete-text")];
    if (!(await confirm(question, text, t("people-page-delete-yes")))) return;
    await ask("people.delete", { name });
    lineup.rename(name, null);
    close();
  }
  const swatch = (colour) => h("span", { role: "img", "aria-label": t("people-page-colour", { colour }) }, dot(colour));
  const colours = state.people.colours.map((colour) => [colour, swatch(colour)]);
  const language = person.language ?? contents.language;
  return [
    h("form.line", { onsubmit }, field, button({ label: t("people-page-rename"), type: "submit" })),
    choice(t("people-page-colours"), colours, person.colour, change("colour"), "paints"),
    h(
      "label.line",
      {},
      t("people-page-language"),
      menu(t("people-page-language"), contents.languages, language, change("language")),
    ),
    h(
      "div",
      {},
      toggle(t("people-page-young"), person.young, change("young")),
      h("small", {}, t("people-page-young-text")),
    ),
    person.own_rules && h("small", {}, t("people-page-own-rules")),
    button({ label: t("people-page-delete"), symbol: "bin", look: "quit", press: remove }),
  ];
}

/** @param {Lineup} lineup */
export async function editPerson(name, lineup) {
  await ask("people.change", { name });
  const person = personOf(name);
  if (person) await dialog(person.name, ({ close }) => card(person, lineup, close), { leave: t("page-done") });
}

/** @param {Lineup} lineup */
export const everybody = (lineup) =>
  dialog(t("people-page-title"), ({ close, follow }) => {
    /** @param {PersonView & {seated: boolean}} person */
    function row({ seated, ...person }) {
      const { name } = person;
      const sit = { label: t("people-page-seat"), name: `seat ${name}`, press: () => close(lineup.seat(name)) };
      return h(
        "li",
        {},
        h("p", {}, nameTag(person)),
        !seated && button({ ...sit, disabled: !lineup.hasRoom() }),
        button({ label: t("people-page-edit"), name: `edit ${name}`, press: () => editPerson(name, lineup) }),
      );
    }
    const list = region("ul.list", {}, (people) =>
      people.length ? people.map(row) : h("li", {}, t("people-page-none")),
    );
    follow(({ people }) => list.update(people.known.map((person) => ({ ...person, seated: lineup.has(person.name) }))));
    return [list, newGroupButton(close)];
  });
