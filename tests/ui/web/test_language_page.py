"""In a made-up language, no screen or dialog has any English left."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from referee.core.messages import Message
from referee.games import games
from referee.games.pablo.deck import read_deck
from referee.store.matches import Matches
from referee.store.settings import Settings, save_settings
from tests.made_up import latin_words, speaking_made_up

SAMPLES = Path(__file__).parents[2] / "store" / "samples"
RECORDS = sorted(SAMPLES.glob("records-2/*.jsonl"))
ID = "20260109-190000-0000"
CARD_WORDS = " ".join(word for card in read_deck() for word in card.words.values())
"""Pablo's cards are in the deck's language, not the table's."""
SUNG = re.compile(r'(?:"(?:en|pt|word|heard)":|\[(?="[^"]*",\d))("[^"]*")')
"""The words of cards in a record, and those of a song, which are each followed by a time."""
WATCH = """() => {
  window.seen = new Set();
  function look() {
    seen.add(document.title);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) if (!texts.currentNode.parentElement.closest("#art")) seen.add(texts.currentNode.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
      for (const element of document.querySelectorAll(`[${name}]`)) seen.add(element.getAttribute(name));
  }
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
  look();
}"""
ASK = 'async ([call, args]) => (await import("/shell/connection.js")).ask(call, args)'
TRY = f"{ASK}.catch(({{ message }}) => seen.add(message))"


@pytest.fixture(autouse=True)
def _made_up(tmp_path):
    with speaking_made_up(tmp_path):
        yield


@pytest.fixture
def watched(start_table, open_page):
    """A page that remembers all the text that it has shown."""

    def open_():
        save_settings(Settings(players=["Олена", "Тарас"]))
        page = open_page(start_table("--no-mic").url)
        expect(page.locator("main.home")).to_be_visible()
        page.evaluate(WATCH)
        return page

    return open_


def english_on(page, besides=""):
    """The flag that switched the microphone off, the word for the referee and each language keep their own names."""
    seen = page.evaluate("[...seen]")
    assert len(seen) > 20
    besides += " --no-mic referee English Deutsch Français Português"
    return {text: words for text in seen if (words := latin_words(text, besides))}


def visit(page, button):
    """Opens the button's dialog, and closes it again."""
    button.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("game", ["parrattle", "pug-party", "pablo"])
def test_the_home_screen_and_all_that_it_opens(watched, game):
    page = watched()
    page.locator(".games").get_by_text(str(games()[game].title)).click()
    expect(page.locator("h1")).to_have_text(str(games()[game].title))
    for mode in "page-home-real-text", "page-home-dealt-text":
        page.get_by_text(str(Message(mode))).click()
    for door in range(page.locator(".welcome nav button").count()):
        page.locator(".welcome nav button").nth(door).click()
        expect(page.locator("dialog[open], main:not(:has(.games))")).to_be_visible()
        page.keyboard.press("Escape" if page.locator("dialog[open]").count() else "h")
        expect(page.locator("dialog, main:not(:has(.games))")).to_have_count(0)
        page.locator(".games").get_by_text(str(games()[game].title)).click()
    assert english_on(page, CARD_WORDS if game == "pablo" else "") == {}


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.stem)
def test_a_table_its_dialogs_and_its_earlier_states(watched, record, home):
    (folder := home / "matches" / ID).mkdir(parents=True)
    shutil.copy(record, folder / "record.jsonl")
    page = watched()
    page.evaluate(ASK, ["play.resume", {"id": ID}])
    expect(page.locator("main.home")).to_have_count(0)
    if record.stem in ("pablo-dealt", "pablo-hasty-dealt", "pug-party-dealt"):
        # No phone has joined yet, so the page offers their codes.
        expect(page.locator("dialog[open] .phones")).to_be_visible()
        page.keyboard.press("Escape")
    shared = {str(Message(id)) for id in ("page-undo", "page-go-on", "parrattle-page-overrule")}
    tools = page.locator("header.bar nav button:enabled")
    for tool in tools.all():
        if not any(name in tool.inner_text() for name in shared):
            visit(page, tool)
    page.evaluate(TRY, ["play.act", {"step": {"type": "go-on"}}])
    for _ in range(30):
        page.evaluate(TRY, ["play.act", {"step": {"type": "undo"}}])
    sung = SUNG.findall(record.read_text("utf-8"))
    assert english_on(page, f"{Matches().summary(ID).players} {[*map(json.loads, sung)]}") == {}
