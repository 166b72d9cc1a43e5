"""Stages races for one microphone in a measured home: a table makes a few calls, and then races several times.

Each seat keeps one real speaker, one place and one loudness. It races on a word that it has not said before.
"""

import random
from collections import defaultdict
from dataclasses import dataclass

import soxr

from benchmarks.homes import Home, Placed
from referee.audio.sources import Audio
from referee.core.events import RATE

WORDS = ("gorilla", "yellow", "purple")
"""The longest words that many of the speakers recorded."""
CALLS, RACES, ALONE = 6, 12, 4
"""At one table: the calls of each seat, the races, and the cards at which only one player shouts."""
BEHIND = 0.2, 0.6
"""Seconds by which the slowest follows the one before."""
LAUGHTER = 0.3
"""The share of races at which somebody then laughs."""

Speakers = dict[str, dict[str, Audio]]
"""By name and word."""


def speakers_of(home: Home) -> Speakers:
    said: Speakers = defaultdict(dict)
    for clip in home.words():
        said[clip.speaker][clip.label] = home.dry(clip)
    return {name: words for name, words in said.items() if len(words) > 4}


@dataclass(frozen=True)
class Race:
    shown: float
    starts: dict[int, float]
    """By seat."""
    over: float


class Table:
    def __init__(self, home: Home, speakers: Speakers, players: int, seed: str) -> None:
        self._home, self._rng, self._placed = home, random.Random(seed), list[Placed]()
        self.players = players
        able = {word: [said for said in speakers.values() if word in said] for word in WORDS}
        self.word = self._rng.choice([word for word in WORDS if len(able[word]) >= players])
        self._voices = self._rng.sample(able[self.word], players)
        self._levels = [self._rng.uniform(-4, 2) for _ in self._voices]
        self._now = 2.0
        self.calls = self._calls()
        """The seat and the start of each."""
        seats = list(range(players))
        self.races = [self._race(self._rng.sample(seats, count)) for count in [players] * RACES + [1] * ALONE]

    def record(self) -> Audio:
        return self._home.record(self._placed, self._now + 1)

    def _put(self, seat: int, time: float, samples: Audio, decibels: float) -> float:
        """Gives the moment at which the sound ends."""
        samples = soxr.resample(samples, RATE, RATE / self._rng.uniform(0.96, 1.08))
        self._placed.append((str(seat), time, samples * 10 ** ((self._levels[seat] + decibels) / 20)))
        return time + len(samples) / RATE

    def _calls(self) -> list[tuple[int, float]]:
        rng, calls = self._rng, []
        words = [rng.sample(own := [w for w in said if w != self.word], len(own)) for said in self._voices]
        for turn in range(CALLS):
            for seat, own in enumerate(words):
                calls.append((seat, self._now))
                said = self._voices[seat][own[turn % len(own)]]
                self._now = self._put(seat, self._now, said, rng.uniform(-2, 2)) + 0.7
        return calls

    def _race(self, seats: list[int]) -> Race:
        rng, shown = self._rng, self._now
        starts = {seat: shown + rng.uniform(0.45, 0.9) for seat in seats}
        if len(seats) > 1:
            starts[seats[0]] = max(starts[seat] for seat in seats[1:]) + rng.uniform(*BEHIND)
        end = max(self._put(seat, at, self._voices[seat][self.word], rng.uniform(-1, 5)) for seat, at in starts.items())
        if rng.random() < LAUGHTER:
            laugh = rng.choice(self._home.sounds.of["laugh"])[:RATE]
            end = self._put(rng.choice(seats), end + rng.uniform(0.3, 1.0), laugh, rng.uniform(-6, 2))
        self._now = end + 1.0
        return Race(shown, starts, self._now)
