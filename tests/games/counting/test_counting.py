"""A game that no shared code knows plays from the command line and on the page."""

import json
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

PLAYS = Path(__file__).parents[3] / "fixtures" / "audio" / "plays"
PLAY = "play", "--game", "counting", "--no-mic", "--announce", "off"


def referee(*arguments, typed=()):
    command = [sys.executable, "-m", "referee", *map(str, arguments)]
    result = subprocess.run(command, input="\n".join(typed), capture_output=True, encoding="utf-8", timeout=120)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def lines(*arguments):
    return [*map(json.loads, referee(*arguments, "--json").splitlines())]


def test_it_is_played_stored_resumed_and_shown_in_a_terminal():
    assert "It was 2." in referee(
        *PLAY, "--players", "Ann,Bob", "--rule", "target=3", typed=["1", "5", "1", "7", "undo"]
    )
    assert "Ann wins!" in referee(*PLAY, "--resume", typed=["", "2", "3"])
    [match] = lines("matches")
    assert (match["game"], match["turns"], match["winner"]) == ("counting", 5, "Ann")
    turns = [(turn["player"], turn["verdict"]) for turn in lines("matches", "--show", match["id"])]
    assert turns == [("Ann", "fair"), ("Bob", "foul"), ("Ann", "fair"), ("Bob", "fair"), ("Ann", "fair")]


def test_its_words_are_heard():
    files = [PLAYS / "af_sarah" / f"{word}.flac" for word in ("one", "two", "three")]
    heard = lines("hear", "--game", "counting", *files)
    assert [sound["text"] for sound in heard if sound["kind"] == "call"] == ["1", "2", "3"]


def test_it_is_played_on_the_page(start_table, open_page):
    page = open_page(start_table("--no-mic").url)
    page.get_by_text("Counting").click()
    page.get_by_role("button", name="House rules").click()
    page.get_by_label("The number that wins: everyone").select_option("3")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Start the game").click()
    for number, heading in [(1, "North counts."), (4, "East counts."), (1, "North counts."), (2, "East counts.")]:
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        page.get_by_role("button", name=str(number), exact=True).click()
    expect(page.get_by_role("heading", name="North counts.")).to_be_visible()
    page.get_by_role("button", name="3", exact=True).click()
    expect(page.get_by_role("heading", name="North wins!")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", name="North counts.")).to_be_visible()
