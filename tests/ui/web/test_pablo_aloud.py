"""A whole game of Pablo with real cards, through a real microphone and the real models, with no click or key."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from referee.audio.files import read_audio
from referee.hearing.songs import MODELS
from referee.store.settings import Settings, save_settings
from referee.ui.cli.main import main
from tests.ui.web.test_voices import TRIES, Room

AUDIO = Path(__file__).parents[3] / "fixtures" / "audio"
SLOW_MS = 120_000
"""The song model takes long on a busy machine."""


@pytest.fixture
def room(start_table, open_page, virtual_mic, recogniser, tmp_path):
    """`recogniser` is asked for so that its model has been fetched."""
    assert main(["models", "fetch", MODELS["whisper"]]) == 0
    save_settings(Settings(game="pablo", mode="real", players=["Anna", "Ben"]))
    table = start_table("--announce", "sounds", prefix=virtual_mic)
    room = Room(open_page(table.url), table.pulse, tmp_path, lambda name, _: read_audio(AUDIO / f"{name}.flac"))
    try:
        expect(room.page.locator(".microphone")).to_contain_text("Listening", timeout=SLOW_MS)
        yield room
    finally:
        room.tone.terminate()
        room.tone.wait()


def says(room, *names, then, patience=15_000):
    """As at a table, what goes unheard is said again. A starved machine drops sound, which pauses the game."""
    for _ in range(TRIES):
        if room.page.locator("main[data-phase=paused]").count():
            room.say("words/first/referee-go-on")
        room.say(*names)
        try:
            return expect(room.page.locator("main")).to_contain_text(re.compile(then), timeout=patience)
        except AssertionError:
            continue
    pytest.fail(f"{names} did not lead to {then}, but to: {room.page.locator('main').inner_text()}")


def test_a_whole_game_is_played_aloud(room):
    page, cards = room.page, room.page.locator(".plates [data-word]")
    page.get_by_role("button", name="Start the game").click()
    expect(room.banner).to_contain_text("Say “referee, Anna sings”")
    expect(page.locator(".microphone")).to_contain_text("Listening", timeout=SLOW_MS)

    says(room, "pablo/referee-anna-sings", then="Anna is singing")
    says(room, "songs/en", "songs/done", then="Which cards, Anna|Paused", patience=SLOW_MS)
    says(room, "pablo/river-moon-and-animal", then="river.*moon.*animal")
    says(room, "pablo/mountain", then="not mountain")
    says(room, "pablo/referee-not-mountain", then="not animal")
    says(room, "pablo/dream", then="not dream")
    says(room, "pablo/referee-token", then="= 32")
    assert [card.get_attribute("data-word") for card in cards.all()] == ["river", "moon", "animal", "dream"]

    says(room, "pablo/tomato", then="Which word was not sung, Ben")
    expect(page.locator(".lyrics")).to_have_count(0)
    says(room, "pablo/animal", then="Anna wins!|Anna decides|The referee is listening")
    expect(room.banner).to_contain_text(re.compile("Anna wins!|Anna decides"), timeout=SLOW_MS)
    if "decides" in room.banner.inner_text():  # The song's sound broke off.
        says(room, "words/first/referee-fair", then="Anna wins!")
    expect(page.locator(".score b")).to_have_text(["32", "−3"])
