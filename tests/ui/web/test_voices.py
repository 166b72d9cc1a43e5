"""Both modes in a real browser, with synthetic voices through a real microphone and the real recogniser."""

import os
import re
import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect

from referee.audio.files import write_audio
from referee.core.events import RATE

TRIES = 4


class Room:
    def __init__(self, page, pulse, folder, clip):
        self.page, self.banner = page, page.locator(".banner")
        self._folder, self._clip, self.env = folder, clip, os.environ | {"PULSE_SERVER": pulse}
        # The virtual microphone gives exact zeros between sounds, which no room does.
        write_audio(folder / "tone.wav", np.random.default_rng(0).normal(0, 0.002, 300 * RATE), format="WAV")
        self.tone = subprocess.Popen(["paplay", folder / "tone.wav"], env=self.env)

    def say(self, *names, voice="first"):
        parts = [np.pad(self._clip(name, voice), (int(0.4 * RATE), 0)) for name in names]
        write_audio(self._folder / "said.wav", np.concatenate(parts), format="WAV")
        subprocess.run(["paplay", self._folder / "said.wav"], env=self.env, check=True)

    def says(self, *names, then, voice="first"):
        """A starved machine drops sound, which rightly pauses the game. Then the table goes on, and says it again."""
        done = self.page.locator("main").filter(has_text=then)
        broken = self.banner.filter(has_text=re.compile("The (microphone|computer)"))
        for _ in range(TRIES):
            if broken.count():
                self.page.keyboard.press("Space")
                expect(broken).to_have_count(0)
            self.say(*names, voice=voice)
            expect(done.or_(broken).first).to_be_visible()
            if done.count():
                return
        pytest.fail(f"the microphone broke off {TRIES} times")

    def slips(self, *names, player, voice="first"):
        """How sure hearing must be is for its own tests. Here a question is as good, and the table settles it."""
        self.says(*names, then=re.compile(f"{player}( takes the pile|: fair or foul)"), voice=voice)
        expect(self.banner).to_contain_text(re.compile(f'forbidden|"{names[-1]}"'))
        if self.page.get_by_role("button", name="Foul").count():
            self.says("referee-foul", then=f"{player} takes the pile")

    def turn(self):
        self.page.get_by_role("button", name="turn a card").click()
        expect(self.page.locator(".countdown.running")).to_be_visible()


@pytest.fixture
def room(seeded, open_page, virtual_mic, recogniser, tmp_path, clip):
    """`recogniser` is asked for so that its model has been fetched."""
    table = seeded("--announce", "sounds", rules=["cards-each=2"], prefix=virtual_mic)
    room = Room(open_page(table.url), table.pulse, tmp_path, clip)
    try:
        expect(room.page.locator(".microphone")).to_contain_text("Listening", timeout=120_000)
        yield room
    finally:
        room.tone.terminate()
        room.tone.wait()


def test_a_dealt_game_is_played_to_the_win_by_voice(room, home):
    page = room.page
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("meter")).to_be_visible()
    expect(page.locator(".pad")).to_be_hidden()
    room.turn()
    room.says("green", then="Fair, North!")
    expect(page.locator(".heard .call")).to_have_text("green")
    room.turn()
    room.slips("blue", player="East", voice="second")
    room.says("referee-fair", then="Fair, East!")
    room.turn()
    room.says("parra-yellow", then="North wins!")
    assert list(home.glob("matches/*/turn-1-*.flac"))


def test_the_sound_check_advises_and_commands_are_taken_with_real_cards(room):
    page = room.page
    page.get_by_role("button", name="Sound check").click()
    page.get_by_role("button", name="Begin").click()
    expect(page.get_by_role("dialog")).to_contain_text("call out")
    room.say("blue", "yellow", "red")
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_be_visible()
    page.get_by_role("button", name="Done").click()

    page.get_by_text("Our real cards").click()
    page.get_by_role("button", name="Start the game").click()
    expect(room.banner).to_contain_text("North starts")
    room.says("card", "blue", then="Heard")
    room.says("referee-pause", then="The table asked for it")
    room.say("referee-replay")
    expect(page.get_by_role("dialog")).to_contain_text("blue")


def test_a_player_says_hello_and_keeps_and_deletes_the_voice(room, home):
    page, dialog = room.page, room.page.get_by_role("dialog")
    page.get_by_role("button", name="Voices").click()
    dialog.get_by_role("button", name="Say hello").first.click()
    for asked, names in (("say some colours", ("blue", "green", "red", "yellow")), ("cluck", ("cluck",) * 3)):
        expect(dialog).to_contain_text(asked)
        for _ in range(TRIES):
            if asked in dialog.inner_text():
                room.say(*names)
    dialog.get_by_role("button", name="Keep").click()
    expect(dialog).to_contain_text("Kept on this computer")
    assert len(list(home.glob("voices/*.json"))) == 1
    dialog.get_by_role("button", name="Delete").click()
    expect(dialog).not_to_contain_text("Kept on this computer")
    assert not list(home.glob("voices/*.json"))
