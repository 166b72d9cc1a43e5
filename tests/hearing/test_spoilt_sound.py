"""A short game of right calls through `referee judge`, with its sound spoilt in the ways that homes spoil it."""

import json

import numpy as np
import pytest
import soxr

from referee.audio.files import read_audio, write_audio
from referee.core.events import RATE
from referee.core.paths import data_folder
from referee.hearing.listener import Listener
from referee.ui.cli.main import main
from tests.rooms import echoed, hiss

APART, AFTER = 4.0, 1.3
"""Seconds from card to card, and from a card to its call."""
TURNS = [
    ("blue tiger red hat", "blue"),
    ("yellow gorilla red hat", "yellow"),
    ("red tiger green hat", "cluck"),
    ("green parrot purple hat", "purple"),
    ("blue parrot blue hat", "parrot"),
    ("red gorilla yellow hat", "yellow"),
]
SECONDS = APART * (len(TURNS) + 1)
LEVEL = 0.04
"""Of a call's loudest eighth of a second."""


def placed(sounds, level=LEVEL):
    track = np.zeros(round(SECONDS * RATE), np.float32)
    for time, sound in sounds:
        loudest = np.sqrt(np.convolve(sound**2, np.full(2048, 1 / 2048)).max())
        sound = sound * level / max(loudest, np.abs(sound).max() / 8)
        track[round(time * RATE) :][: len(sound)] += sound[: len(track) - round(time * RATE)]
    return track


def near(track):
    return echoed(track, rings=0.4, direct=4)[: len(track)] + hiss(SECONDS, LEVEL / 30)


def far(sounds, decibels):
    return echoed(placed(sounds, LEVEL * 10 ** (decibels / 20)), rings=0.6, direct=-9, seed=1)[: round(SECONDS * RATE)]


@pytest.fixture(scope="module")
def calls(clip):
    return [(APART * n + AFTER, clip(said, ("first", "second")[n % 2])) for n, (_, said) in enumerate(TURNS, 1)]


@pytest.fixture
def judged(recogniser, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("referee.games.parrattle.cli.judge.recogniser_from", lambda *_: recogniser)
    rows = (f"{APART * n},{card},red+green,1" for n, (card, _) in enumerate(TURNS, 1))
    (tmp_path / "turns.csv").write_text("\n".join(["time,card,forbidden,round", *rows]))

    def judge(track):
        write_audio(tmp_path / "game.flac", np.clip(track, -1, 1).astype(np.float32))
        files = [str(tmp_path / "game.flac"), "--turns", str(tmp_path / "turns.csv")]
        assert main(["judge", *files, "--players", "North,East", "--json"]) == 0
        out, judge.warnings = capsys.readouterr()
        return [json.loads(line)["verdict"] for line in out.splitlines()]

    return judge


def buzz(track):
    time = np.arange(len(track)) / RATE
    hum = sum(np.sin(2 * np.pi * 50 * harmonic * time + harmonic) for harmonic in range(1, 8))
    return track + hum / hum.std() * LEVEL * 10 ** (-5 / 20)


def late_gate(track):
    loud = np.convolve(track**2, np.full(320, 1 / 320), "same") > (LEVEL / 8) ** 2
    held = np.convolve(loud, np.ones(RATE // 5))[: len(track)] > 0.5
    return track * (held & np.roll(held, round(0.06 * RATE)))


SAME = {
    "as it is": lambda track: track,
    "mains buzz": buzz,
    "a constant offset": lambda track: track + 0.2,
    "20 dB quieter": lambda track: track / 10,
}


@pytest.mark.parametrize("spoil", SAME.values(), ids=SAME)
def test_right_calls_stay_fair(judged, calls, spoil):
    assert judged(spoil(near(placed(calls)))) == ["fair"] * len(TURNS)


@pytest.mark.parametrize("spoil", [late_gate, lambda track: track * 60], ids=["a late noise gate", "hard clipping"])
def test_right_calls_are_no_foul(judged, calls, spoil):
    verdicts = judged(spoil(near(placed(calls))))
    assert "foul" not in verdicts and verdicts.count("fair") >= len(TURNS) - 2


def test_a_small_childs_voice_is_no_foul(judged, calls):
    verdicts = judged(near(placed([(time, soxr.resample(sound, 1.55 * RATE, RATE)) for time, sound in calls])))
    assert "foul" not in verdicts and verdicts.count("fair") >= len(TURNS) - 2


def test_a_newsreader_gives_no_foul_and_few_questions(judged, calls):
    talk = np.concatenate([read_audio(path) for path in sorted((data_folder("fixtures") / "audio" / "talk").iterdir())])
    verdicts = judged(near(placed(calls)) + far([(0, np.resize(talk, round(SECONDS * RATE)))], -8))
    assert "foul" not in verdicts and verdicts.count("unsure") <= 1


def test_the_next_tables_red_is_no_foul(judged, calls, clip):
    reds = [(time - 0.9, clip("red", "second")) for time, _ in calls]
    verdicts = judged(near(placed(calls)) + far(reds, -12))
    assert "foul" not in verdicts and verdicts.count("unsure") <= 1


def test_the_next_tables_command_is_not_sure_and_this_tables_is(recogniser, vocabulary, calls, clip):
    pause, listener = clip("referee-pause"), Listener(recogniser, vocabulary)
    track = near(placed([*calls[:3], (22, pause)])) + far([(17, pause)], -12)
    commands = [event for event in listener.feed(track) if getattr(event, "command", None) and event.sure]
    assert [round(event.start) for event in commands] == [22]


def test_where_the_room_drowns_the_players_there_is_a_warning_and_no_hesitation(judged, calls):
    noise = hiss(SECONDS, 2 * LEVEL, seed=2)
    noise[: round(2.7 * APART * RATE)] = 0
    verdicts = judged(near(placed(calls[:3])) + noise)
    assert verdicts[:2] == ["fair"] * 2 and verdicts[3:] == ["unsure"] * 3
    assert "nearly as loud as the players" in judged.warnings
