"""A household's own words: in Settings, in the data folder, and in the commands."""

import json

import pytest
from playwright.sync_api import expect

from referee.games.parrattle import GAME
from referee.store.words import load_words, save_word
from referee.ui.cli.main import main


@pytest.fixture(autouse=True)
def _installed_words_afterwards():
    yield
    GAME.words.use({})


def test_a_word_is_added_warned_of_refused_and_given_back(start_table, open_page):
    page = open_page(start_table("--no-mic").url)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("button", name="Add or change a word").click()
    box, note = (page.locator(f"[data-word=purple] {part}") for part in ("input", "small"))

    def change(text, shown):
        box.fill(text)
        box.press("Tab")
        expect(note).to_contain_text(shown)

    change("bread", 'sounds much like "red"')
    change("Green", "already means something else")
    change("<b>7", '"<b>7" cannot be listened for')
    assert load_words() == {"parrattle": {"en": {"purple": ["bread"]}}}
    change(" Purple;  PINK! ", "")
    expect(box).to_have_value("purple, pink")
    assert load_words() == {"parrattle": {"en": {"purple": ["purple", "pink"]}}}
    change("", "")
    expect(box).to_have_value("purple")
    assert load_words() == {"parrattle": {"en": {}}}


def judged(tmp_path, capsys):
    (turns := tmp_path / "turns.csv").write_text("card,forbidden,said\ncolour card,red+green,parra-pink")
    assert main(["judge", "--turns", str(turns), "--players", "Ann,Ben", "--json"]) == 0
    printed = capsys.readouterr()
    return json.loads(printed.out.splitlines()[0]), printed.err


def test_a_word_counts_wherever_the_usual_one_stands(tmp_path, capsys):
    save_word("parrattle", "en", "purple", ["pink"])
    line, _ = judged(tmp_path, capsys)
    assert (line["heard"], line["verdict"]) == ("parra-purple", "fair")
    phrases = GAME.words.of("en").phrases
    assert ("pink", "out") in phrases and ("purple",) not in phrases


@pytest.mark.parametrize(("text", "cause"), [('{"version": 1, "games": [', "damaged"), ('{"version": 9}', "newer")])
def test_a_file_that_cannot_be_used_is_named_and_left_alone(text, cause, home, tmp_path, capsys):
    (home / "words.json").write_text(text)
    line, complaint = judged(tmp_path, capsys)
    assert line["verdict"] != "fair" and "words.json" in complaint and cause in complaint
    assert (home / "words.json").read_text() == text
