"""A table with real cards that never touches the laptop. Its sounds are events, as hearing would give them."""

from dataclasses import replace

import numpy as np
import pytest

from referee.core.events import CardSound, Heard, HeardUpTo, Kind, Origin, Reading, Voiceprint
from referee.core.messages import to_json
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.setup import Setup
from referee.games.parrattle.typed import typed_sounds
from referee.match.match import start_match

NAMES = ("Ann", "Bob", "Cy")


class Players:
    def __init__(self, match):
        self.match, self.time, self.cues, self.seat = match, 2.0, [], 0
        self._rng = np.random.default_rng(0)
        self._voices = self._rng.normal(size=(len(NAMES), 2, 24))

    def __getitem__(self, key):
        return to_json(self.match.view())[key]

    def do(self, *entries):
        self.cues += self.match.apply(*entries)
        return self

    def wait(self, seconds):
        end = self.time + seconds
        while self.time < end:
            self.time = min(self.time + 0.1, end)
            self.do(HeardUpTo(self.time))
        return self

    def knock(self, card=False, after=0.5):
        start = self.wait(after).time
        knock = Heard.read_as([Reading(Kind.NOISE, None, 1.0)], start, start + 0.05, start, stranger=0.1, level=-45)
        return self.do(*[CardSound(start)] * card, knock)

    def card(self, after=0.5):
        return self.knock(card=True, after=after)

    def sound(self, kind, label, seconds=0.45, by=None, chance=0.999, rival=None, overlap=0.0):
        start, cluck = self.time, kind is Kind.CLUCK
        rival = rival or (Kind.NOISE if cluck else Kind.OTHER, None)
        readings = [Reading(kind, label, chance), Reading(*rival, 1 - chance)]
        end = self.time = start + (0.05 if cluck else seconds)
        timbre = self._voices[self.seat if by is None else by, int(cluck)] + 0.4 * self._rng.normal(size=24)
        heard = Heard.read_as(readings, start, end, end, error=0.02, stranger=0.01, level=-30, overlap=overlap)
        return self.do(Voiceprint(start, cluck, tuple(timbre / np.linalg.norm(timbre))), heard)

    def say(self, words, after=0.7, **how):
        self.wait(after)
        for typed in typed_sounds(words, 0):
            self.sound(typed.kind, typed.label, 0.15 if typed.kind is Kind.STUTTER else 0.45, **how).time += 0.15
        return self.do(HeardUpTo(self.time))

    def command(self, command):
        return self.wait(0.5).sound(Kind.COMMAND, command, 1.2).wait(0.2)

    def tap(self, words):
        start = self.wait(1.2).time
        return self.do(*(replace(sound, source=Origin.TAP) for sound in typed_sounds(words, start)))

    def turns(self, *calls, by=None, cards=True):
        """Each in the voice of the next player, from `by` on."""
        self.seat = self.seat if by is None else by
        for call in calls:
            (self.card() if cards else self.wait(0.5)).say(call)
            self.seat = (self.seat + 1) % len(NAMES)
        return self

    def talk(self, seconds=3.0, then=3.0):
        self.wait(0.5)
        for _ in range(round(seconds / 1.5)):
            self.sound(Kind.OTHER, None, 1.4, by=int(self._rng.integers(len(NAMES))), rival=(Kind.NOISE, None)).wait(
                0.1
            )
        return self.wait(then)

    @property
    def ruled(self):
        return [(turn["player"], turn["heard"], turn["verdict"]) for turn in self["turns"]]

    @property
    def said(self):
        return [str(cue.text) for cue in self.cues if cue.text]

    @property
    def hands(self):
        return [player["cards"] for player in self["players"]]


@pytest.fixture
def real():
    def start(*rules, forbidden=("red", "green"), matches=None):
        return Players(start_match(umpire_for(Setup(NAMES, "real", rules, forbidden=forbidden)), matches))

    return start


@pytest.fixture
def begun(real):
    """Everyone has played twice, so the voices and the beat are known. It is Ann's turn."""
    return lambda *rules, **setup: real(*rules, **setup).turns("blue", "purple", "blue", "purple", "blue", "purple")
