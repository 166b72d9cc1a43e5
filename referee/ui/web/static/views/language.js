// The switch for the page's language. See language.py for the other end.
import { contents } from "../shell/contents.js";
import { h, icon } from "../shell/dom.js";
import { menu } from "../shell/forms.js";
import { t } from "../shell/words.js";

async function change(language) {
  await fetch(`/contents.json?lang=${language}`);
  location.reload();
}

/** Each language is named in itself, so that anyone can find their own. */
export const languageSwitch = () =>
  h("label.language", {}, icon("globe"), menu(t("page-language"), contents.languages, contents.language, change));
