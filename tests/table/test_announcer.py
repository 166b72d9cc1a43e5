import subprocess
import time

import numpy as np
import pytest

from referee.audio.chimes import chime
from referee.audio.sources import Feed
from referee.catalog import store
from referee.catalog.models import known_models
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.match.ears import Ears
from referee.table import voice as voices
from referee.table.announcer import Announcer, Cue, Talk
from referee.table.voice import Voice
from tests.rooms import Recorder

needs_piper = pytest.mark.skipif(not voices.has_piper(), reason="Piper is not installed")


class Hum:
    """A voice that hums each phrase at an amplitude that tells which it was."""

    note = None

    def __init__(self):
        self.prepared = []

    def prepare(self, phrases, urgent=False):
        self.prepared += phrases

    def say(self, phrase, patience):
        return np.full(RATE, len(phrase), np.float32)

    def close(self):
        pass


def announce(talk, voice, *announcement):
    speaker = Recorder()
    with Announcer(Ears(Feed(), None, None, print, speaker), talk, voice) as announcer:
        announcer.announce(*announcement)
        while announcer.busy:
            time.sleep(0.005)
    return np.concatenate([[], *speaker.sounds])


@pytest.mark.parametrize(
    ("talk", "chimed", "said"), [("off", False, []), ("sounds", True, []), ("brief", True, [5]), ("full", True, [5, 8])]
)
def test_how_much_it_says_is_a_setting(talk, chimed, said):
    sound = announce(Talk(talk), Hum(), Cue.FOUL, "North", "too slow")
    assert np.array_equal(sound[: len(chime(Cue.FOUL))], chime(Cue.FOUL)) == chimed
    assert np.unique(sound[sound > 1]).tolist() == said


def test_a_foul_holds_the_game_up_and_a_fair_call_does_not():
    speaker = Recorder()
    with Announcer(Ears(Feed(), None, None, print, speaker), Talk.SOUNDS, Hum()) as announcer:
        speaker.playing = True
        announcer.announce(Cue.FAIR)
        assert not announcer.busy
        announcer.announce(Cue.FOUL)
        while len(speaker.sounds) < 2:
            time.sleep(0.005)
        assert announcer.busy
        announcer.announce(Cue.CORRECTED)
        assert speaker.hushes == 1


def test_nothing_is_rendered_until_the_setting_calls_for_a_voice():
    with Announcer(Ears(Feed(), None, None, print, Recorder()), Talk.SOUNDS, voice := Hum()) as announcer:
        announcer.prepare(["North wins"])
        assert voice.prepared == []
        announcer.talk = Talk.BRIEF
        assert voice.prepared == ["North wins"]


def test_with_no_loudspeaker_it_says_so_and_holds_nothing_up():
    with Announcer(Ears(Feed(), None, None, print), voice=Hum()) as announcer:
        announcer.announce(Cue.FOUL, "North")
        assert not announcer.busy
        assert "No loudspeaker" in announcer.note


@pytest.mark.parametrize("piper", [False, True], ids=["no Piper", "no network for its voice"])
def test_with_no_voice_the_sounds_still_play(monkeypatch, tmp_path, piper):
    def offline(model):
        raise RefereeError("it could not be fetched")

    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path))
    monkeypatch.setattr(voices, "has_piper", lambda: piper)
    monkeypatch.setattr(store, "ensure", offline)
    voice = Voice()
    voice.prepare(["North"])
    while not voice.note:
        time.sleep(0.005)
    assert np.array_equal(announce(Talk.FULL, voice, Cue.FOUL, "North"), chime(Cue.FOUL))
    assert "has no voice" in voice.note


@needs_piper
def test_piper_renders_any_name_once_and_it_is_kept(monkeypatch, tmp_path):
    store.ensure(known_models()[voices.MODEL])
    monkeypatch.setattr(voices, "cache_folder", lambda: tmp_path)
    phrases = ["João wins", "--help\n[[ $(Олена) takes the pile"]
    voice = Voice()
    voice.prepare(phrases)
    short, long = (voice.say(phrase, 120) for phrase in phrases)
    assert voice.say(" ?! ", 120) is None
    voice.close()
    assert 0.3 * RATE < len(short) < len(long)

    monkeypatch.setattr(subprocess, "Popen", None)
    assert np.array_equal(Voice().say(phrases[0], 0), short)
