import importlib.util
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from referee.audio.chimes import chime
from referee.audio.sources import Feed
from referee.catalog import store
from referee.catalog.models import known_models
from referee.core.catalogue import speaking
from referee.core.errors import RefereeError
from referee.core.events import RATE, Heard
from referee.core.messages import Message, verbatim
from referee.core.vocabulary import load_vocabulary
from referee.hearing.engines import open_recogniser
from referee.hearing.listener import Listener
from referee.match.ears import Ears
from referee.table import announcer as announcers
from referee.table import voice as voices
from referee.table.announcer import Announcer, Cue, Talk
from referee.table.voice import Voice
from tests.rooms import Recorder, hiss
from tests.waiting import until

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
        until(lambda: not announcer.busy)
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
        until(lambda: len(speaker.sounds) == 2)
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
        assert "No loudspeaker" in str(announcer.note)


@pytest.mark.parametrize("piper", [False, True], ids=["no Piper", "no network for its voice"])
def test_with_no_voice_the_sounds_still_play(monkeypatch, tmp_path, piper):
    def offline(model):
        raise RefereeError(verbatim("it could not be fetched"))

    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path))
    monkeypatch.setattr(voices, "has_piper", lambda: piper)
    monkeypatch.setattr(store, "ensure", offline)
    voice = Voice()
    voice.prepare(["North"])
    until(lambda: voice.note)
    assert np.array_equal(announce(Talk.FULL, voice, Cue.FOUL, "North"), chime(Cue.FOUL))
    assert "has no voice" in str(voice.note)


def test_a_voice_that_fails_is_logged_and_costs_neither_the_chime_nor_the_next_announcement(caplog):
    class Failing(Hum):
        def say(self, phrase, patience):
            if phrase == "North":
                raise TypeError("open() got an unexpected keyword argument")
            return super().say(phrase, patience)

    speaker = Recorder()
    with Announcer(Ears(Feed(), None, None, print, speaker), Talk.FULL, Failing()) as announcer:
        announcer.announce(Cue.FOUL, "North")
        announcer.announce(None, "East")
        until(lambda: not announcer.busy)
    assert [len(sound) for sound in speaker.sounds] == [len(chime(Cue.FOUL)), RATE]
    assert "unexpected keyword" in caplog.text


@needs_piper
def test_a_renderer_that_fails_keeps_nobody_waiting_and_is_tried_again(monkeypatch, tmp_path, caplog):
    store.ensure(known_models()["voice-en"])
    monkeypatch.setattr(voices, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(voices, "REST", 0)
    voice = Voice()
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", lambda *_, **__: 1 / 0)
        assert voice.say("North", 3600) is None
    assert "division by zero" in str(voice.note) and "ZeroDivisionError" in caplog.text
    assert voice.say("North", 120) is not None
    until(lambda: voice.note is None)
    voice.close()


@needs_piper
@pytest.mark.skipif(sys.platform == "win32", reason="it needs a symbolic link")
@pytest.mark.parametrize("short_name", [True, False])
def test_piper_speaks_from_a_folder_that_espeak_cannot_open(monkeypatch, tmp_path, short_name):
    """As on Windows, eSpeak finds nothing at the long name of its data, and everything at the short one."""
    store.ensure(known_models()["voice-en"])
    home, piper = tmp_path / "João", Path(importlib.util.find_spec("piper").origin).parent
    (home / "piper").mkdir(parents=True)
    for part in piper.iterdir():
        if part.name != "espeak-ng-data":
            (home / "piper" / part.name).symlink_to(part)
    (tmp_path / "JOO~1").symlink_to(piper.parent)
    monkeypatch.syspath_prepend(home)
    monkeypatch.setenv("PYTHONPATH", str(home))
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    monkeypatch.setattr(voices, "cache_folder", lambda: home)
    if short_name:
        monkeypatch.setattr(voices, "native_path", lambda path: str(tmp_path / "JOO~1" / path.relative_to(home)))
    voice = Voice()
    sound = voice.say("João wins", 120)
    voice.close()
    assert (sound is not None) == short_name
    assert ("phontab" in str(voice.note)) != short_name


def test_piper_is_given_no_console_window(monkeypatch, tmp_path):
    started = []

    def refuse(command, **options):
        started.append(options["creationflags"])
        raise OSError("not today")

    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path))
    monkeypatch.setattr(voices, "has_piper", lambda: True)
    monkeypatch.setattr(voices, "_environment", dict)
    monkeypatch.setattr(voices, "NO_WINDOW", 0x08000000)
    monkeypatch.setattr(store, "ensure", lambda model: tmp_path)
    monkeypatch.setattr(subprocess, "Popen", refuse)
    (voice := Voice()).prepare(["North"])
    until(lambda: voice.note)
    assert [flags & 0x08000000 for flags in started] == [0x08000000]


@needs_piper
def test_piper_renders_any_name_once_and_it_is_kept(monkeypatch, tmp_path):
    store.ensure(known_models()["voice-en"])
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


def test_it_speaks_the_tables_language_whoever_made_the_move(monkeypatch):
    made = {}
    monkeypatch.setattr(announcers, "Voice", lambda language: made.setdefault(language, Hum()))
    with Announcer(Ears(Feed(), None, None, print, Recorder()), language="de") as announcer, speaking("fr"):
        announcer.prepare([Message("parrattle-say-hesitation")])
        announcer.announce(None, Message("parrattle-say-wins", player="Mia"))
        until(lambda: not announcer.busy)
        announcer.speak_in("pt")
    prepared = {language: voice.prepared for language, voice in made.items()}
    assert prepared == {"de": ["zu langsam.", "Mia gewinnt!"], "pt": ["demorou demais."]}


@needs_piper
def test_kokoro_is_understood_in_german(tmp_path):
    store.ensure(known_models()["voice-kokoro"])
    voice = Voice("de", tmp_path)
    sound = voice.say("Ein Gorilla.", 300)
    voice.close()
    assert voice.note is None
    words = load_vocabulary("parrattle", "de")
    listener = Listener(open_recogniser(words), words)
    room = hiss(3 + len(sound) / RATE)
    room[RATE : RATE + len(sound)] += 0.3 * sound
    events = [*listener.feed(room), *listener.finish()]
    assert [event.label for event in events if isinstance(event, Heard) and event.label] == ["gorilla"]
