"""No press does what the player did not mean, and none is passed over in silence."""

import io
import zipfile
from itertools import chain, repeat

import pytest
from playwright.sync_api import expect

from referee.core.messages import to_json
from referee.store.progress import Progress
from referee.store.settings import Settings, save_settings
from tests.ui.web.set_ups import PABLO, REAL_CARDS
from tests.ui.web.test_languages import ASK
from tests.ui.web.test_pablo import DECK, lay, open_room, press, says, scores  # noqa: F401
from tests.ui.web.test_replay import DROP

# Taps the button that is wanted, or else one that has not been tapped yet, and taps the same spot again once the page
# has answered. Gives the button's name, and the names of all the controls that the two taps reached.
DOUBLE_TAP = """async ([wanted, spared]) => {
  const { front } = await import("/shell/presses.js");
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  function nameOf(control) {
    if (control.matches(".pick, .pad *")) return control.matches(".pad *") ? "a call" : "a card";
    return (control.ariaLabel || control.name || control.innerText).replace(/\\d+|North|East/g, "#");
  }
  const kindOf = (control) => [front().ariaLabel, nameOf(control)].filter(Boolean).join(": ");
  function choose() {
    const all = [...front().querySelectorAll("button:enabled:not([data-repeats])")].filter((one) => one.offsetWidth);
    if (wanted) return all.find((one) => nameOf(one) === wanted);
    const fresh = all.filter((one) => !spared.includes(kindOf(one)));
    return fresh.find((one) => !one.closest("header")) ?? fresh[0] ?? all.find((one) => one.matches("dialog header *"));
  }
  const latest = performance.now() + 10_000;
  do await wait(30);
  while (document.querySelector("[aria-disabled]") || (wanted && !choose() && performance.now() < latest));
  const button = choose();
  if (!button) return null;

  button.scrollIntoView({ block: "nearest" });
  const [kind, { x, y, width, height }, reached] = [kindOf(button), button.getBoundingClientRect(), []];
  function note({ target }) {
    const control = target.closest("button:not([data-repeats]), input:is([type=radio], [type=checkbox])");
    if (control) reached.push(kindOf(control));
  }
  document.addEventListener("click", note, true);
  const began = performance.now();
  button.click();
  await wait(150);
  // On a machine that has stalled it would be no double tap.
  const under = performance.now() - began < 400 && document.elementFromPoint(x + width / 2, y + height / 2);
  if (under) under.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  document.removeEventListener("click", note, true);
  return { kind, reached };
}"""
ENDINGS = ["Save and leave", "Settings: Quit Referee", "New game", "Encore!"]
PABLO_SONG = ["Play", "Sing", "seat #", "Show them", "a card", "Hide", "Done", "Score it", "Fill from the deck"]
ROUTES = {
    "dealt Parrattle": ("parrattle", {"mode": "dealt"}, ["turn", "a call", "a call", "Overrule"]),
    "real Parrattle": ("parrattle", REAL_CARDS["parrattle"] | {"mode": "real"}, ["Start the round", "a call", "Undo"]),
    "real Pug Party": ("pug", {"mode": "real"}, ["Lay #", "Pick up"]),
    "dealt Pug Party": ("pug", {"mode": "dealt", "players": ["North"], "computers": 1}, ["card #", "lay"]),
    "real Pablo": ("pablo", PABLO | {"mode": "real"}, ["Ask the audience", "Sing", "Done"]),
    "dealt Pablo": ("pablo", PABLO | {"mode": "dealt"}, PABLO_SONG),
    "Hasty": ("pablo", PABLO | {"mode": "dealt", "target": "hasty"}, ["Play", "Pass", "#", "Done", "Sung"]),
}
"""The buttons that lead into each game. From there on, every button in sight is tapped, and all that those bring up."""


@pytest.mark.parametrize("table", ROUTES)
def test_a_double_tap_on_any_button_acts_once(seeded, open_page, table):
    page, (game, options, route) = open_page(seeded("--no-mic", "--phones-at", "127.0.0.1").url), ROUTES[table]
    expect(page.locator("main.home")).to_be_visible()
    page.evaluate(ASK, [f"{game}.start", {"players": ["North", "East"], "first": 0} | options])
    expect(page.locator(".banner")).to_be_visible()
    tapped = []
    for wanted in chain(route, repeat(None, 100)):
        if not (tap := page.evaluate(DOUBLE_TAP, [wanted, ENDINGS + tapped])):
            break
        assert tap["reached"] == [tap["kind"]], tapped
        tapped.append(tap["kind"])
    assert (tap, wanted) == (None, None) and {"Undo", "Settings"} <= set(tapped), tapped


def test_a_late_click_on_done_does_not_score_the_song(open_room, open_page):  # noqa: F811
    room = open_room()
    page = open_page(room.url)
    press(page, "Start the game")
    press(page, "North")
    lay(page, "love", "love")
    page.evaluate(
        """() => {
          const banner = document.querySelector(".banner");
          const { x, y, width, height } = banner.querySelector("[name=Done]").getBoundingClientRect();
          new MutationObserver(() => setTimeout(() => {
            window.hit ??= document.elementFromPoint(x + width / 2, y + height / 2).closest("button");
            hit.click();
          })).observe(banner, { childList: true });
        }"""
    )
    room.sing(page, "all my love")
    assert page.wait_for_function("() => window.hit?.name").json_value() == "Score it"
    press(page, "Tomato!")
    expect(page.get_by_role("dialog")).to_be_visible()
    scores(page, 0, 0, 0)


def test_after_a_typed_card_the_keys_are_the_buttons_and_a_sixth_card_is_refused_aloud(open_room, open_page):  # noqa: F811
    page = open_page(open_room().url)
    press(page, "Start the game")
    press(page, "North")
    says(page, "North is singing")
    page.keyboard.press("w")
    page.keyboard.type("moon,love,rain,river,fire,dream")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("a whole hand")
    expect(page.locator(".scene [data-word]")).to_have_count(5)
    page.keyboard.press("Space")
    says(page, "Any tomato?")

    page.keyboard.press("t")
    page.get_by_role("dialog").get_by_text("East", exact=True).click()
    press(page, "North did not sing moon")
    page.locator(".banner .danger").click()
    says(page, "discard")


def test_a_control_that_can_do_nothing_says_why_or_is_not_offered(start_table, open_page):
    save_settings(Settings(game="pug-party", mode="real"))
    page = open_page(start_table("--no-mic", "--seed", "20").url)
    press(page, "Start the game")
    press(page, "Counts")
    for field in page.get_by_role("spinbutton").all():
        field.fill("0")
    press(page, "Set the counts")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cards")

    page.evaluate(ASK, ["play.leave", {}])
    page.evaluate(ASK, ["pug.start", {"players": ["North"], "mode": "dealt", "first": 0, "computers": 1}])
    page.evaluate(ASK, ["play.act", {"step": {"type": "move", "play": "6"}}])
    says(page, "does not hold a six")
    expect(page.get_by_role("button", name="Overrule")).to_be_disabled()
    press(page, "Plays")
    expect(page.get_by_role("dialog")).to_contain_text("does not hold a six")
    expect(page.get_by_role("button", name="Allow it")).to_have_count(0)


def test_a_file_goes_to_the_dialog_in_front_and_stops_a_drills_clock(seeded, open_page):
    page = open_page(seeded("--no-mic").url)
    press(page, "Practice")
    press(page, "Packs")
    expect(page.get_by_role("dialog")).to_be_visible()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("prompts.csv", "card,forbidden\nred tiger blue hat,red+green\n")
    page.evaluate(DROP, ["dropped.zip", list(packed.getvalue())])
    pack = page.get_by_role("listitem").filter(has_text="dropped")
    with page.expect_download() as export:
        pack.get_by_role("button", name="Export").click()
    assert export.value.suggested_filename == "dropped.zip"

    pack.get_by_role("button", name="Drill as North").click()
    press(page, "Start")
    expect(page.locator(".countdown.running")).to_be_visible()
    page.evaluate(DROP, ["memo.m4a", [0]])
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("main")).to_have_attribute("data-phase", "paused")
    assert Progress().attempts() == []


def test_the_hasty_are_offered_the_code_and_play_goes_on_after_a_restart(start_table, open_page):
    save_settings(Settings(game="pablo", games={"pablo": {"target": "hasty", "deck": to_json(DECK)}}))
    table = start_table(*(flags := ("--no-mic", "--phones-at", "127.0.0.1")))
    page = open_page(table.url)
    press(page, "Start the game")
    expect(page.get_by_role("dialog", name="Phones")).to_be_visible()
    table.stop()

    page = open_page(start_table(*flags).url)
    says(page, "Paused")
    press(page.get_by_role("dialog"), "Play")
    expect(page.locator("main")).to_have_attribute("data-phase", "race")
