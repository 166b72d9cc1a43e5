"""A whole game of Parrattle with real cards, through a real microphone and recogniser, with no click or key."""

import re
import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect

from referee.audio.files import write_audio
from referee.core.events import RATE
from referee.store.settings import Settings, save_settings
from tests.rooms import add
from tests.ui.web.test_voices import TRIES, Room

GAME = ((1.5, "blue", "first"), (3.5, "red", "second"), (10.5, "yellow", "second"), (12.5, "purple", "first"))
"""With two cards each, Ben slips, opens the next round, and sees Anna go out."""


@pytest.fixture
def room(start_table, open_page, virtual_mic, recogniser, tmp_path, clip):
    """`recogniser` is asked for so that its model has been fetched."""
    save_settings(Settings(mode="real", players=["Anna", "Ben"], rules=["cards-each=2"]))
    table = start_table("--announce", "sounds", prefix=virtual_mic)
    room = Room(open_page(table.url), table.pulse, tmp_path, clip)
    try:
        expect(room.page.locator(".microphone")).to_contain_text("Listening", timeout=120_000)
        yield room
    finally:
        room.tone.terminate()
        room.tone.wait()


def played(room, recording):
    """False if a starved machine dropped sound, which rightly pauses the game."""
    page = room.page
    page.get_by_role("button", name="Start the game").click()
    expect(room.banner).to_contain_text("Just play")
    with subprocess.Popen(["paplay", recording], env=room.env):
        for shown in ("Heard blue", "Ben takes the pile", "Heard yellow", "Anna wins!"):
            expect(room.banner).to_contain_text(re.compile(f"{shown}|Paused"))
            if "Paused" in room.banner.inner_text():
                page.get_by_role("button", name="Save and leave").click()
                return False
    return True


def test_a_whole_game_is_played_aloud(room, clip, tmp_path):
    track = np.zeros(14 * RATE, np.float32)
    for time, call, voice in GAME:
        add(add(track, clip("card", voice), time - 0.7, 0.1), clip(call, voice), time, 0.3)
    write_audio(tmp_path / "game.wav", track, format="WAV")
    expect(room.page.locator(".watch")).to_contain_text("missed pairs of animals")
    assert any(played(room, tmp_path / "game.wav") for _ in range(TRIES))
    expect(room.page.locator(".seat b")).to_have_text(["0", "2"])
    room.says("referee-again", then="Anna starts")
    expect(room.page.locator(".seat b")).to_have_text(["2", "2"])
