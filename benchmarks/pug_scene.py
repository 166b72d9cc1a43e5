"""Stages games of Pug Party for its benchmark: what is truly played, and how it sounds.

Single numbers, other words, cards and noises are the corpus's real recordings. The corpus has no phrases, specials or
sentences: those are synthetic, in voices kept out of training. A play that no clip says is one word said several times.
"""

import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from benchmarks.corpus import lay_out
from benchmarks.scene import FIXTURES, PLAYERS, Sounds
from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.cards import Act, Play
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.rules.game import deal
from referee.games.pug_party.rules.ruling import rule
from referee.games.pug_party.typed import NUMBER_WORDS, read_play

# No recordings of real games were to be had, so these shares are judgement, set before anything was measured.
TALK_BETWEEN, TALK_OVER, TALK_AFTER_PICK_UP = 0.2, 0.02, 0.6
TALK_KINDS = {"number talk": 4, "sentence": 2, "word": 2, "noise": 2}


@dataclass(frozen=True)
class Said:
    name: str
    play: Play | None
    samples: Audio
    bare: bool = True
    """It is one word."""


class Voices:
    """Dry clips of plays, and of talk that is none."""

    def __init__(self, sounds: Sounds) -> None:
        self.sounds, yardstick = sounds, sounds.yardstick
        self.numbers: defaultdict[str, list[Said]] = defaultdict(list)
        """By the corpus's kind of clip."""
        self.phrases: list[Said] = []
        self.noes: dict[str, Audio] = {}
        self.talk = {kind: [Said(name, None, clip) for name, clip in sounds.clips[kind]] for kind in TALK_KINDS}
        for clip in yardstick.load(Path(yardstick.__file__).with_name("corpus")):
            if clip.use == "measure" and clip.lang == "en" and clip.label in NUMBER_WORDS:
                self.numbers[clip.kind].append(Said(clip.name, read_play(clip.label)[0], yardstick.dry(clip.samples)))
        # Another game's word is talk here, and a number is not.
        numbers = {Path(said.name).stem for said in self.numbers["word"]}
        self.talk["word"] = [said for said in self.talk["word"] if said.name not in numbers]
        for path in sorted(FIXTURES.glob("plays/*/*.flac")):
            samples, folder = read_audio(path), path.parent.name
            # Not `dry`, which would cut a phrase at its first pause.
            level = yardstick.power(samples, 160)
            samples = samples[: np.flatnonzero(level > level.max() / 1000)[-1]]
            samples = samples / np.sqrt(yardstick.power(samples, 2048).max())
            said = Said(f"{folder}/{path.stem}", read_play(path.stem)[0], samples, "-" not in path.stem)
            if path.stem == "no":
                self.noes[folder] = samples
            else:
                (self.phrases if said.play else self.talk["number talk"]).append(said)

    def in_room(self, placed: list[tuple[float, Audio]], seconds: float, room: str, rng: random.Random) -> Audio:
        noise = np.random.default_rng(rng.getrandbits(32))
        heard: Audio = self.sounds.yardstick.in_room(
            lay_out(placed, seconds), room, rng.choice(self.sounds.rooms), noise
        )
        return heard.astype(np.float32)

    def saying(self, play: Play, rng: random.Random) -> Said:
        every = [*self.numbers["word"], *self.phrases]
        if whole := [said for said in every if said.play == play]:
            return rng.choice(whole)
        assert isinstance(play, tuple), "every act has a clip"
        word = rng.choice([said for said in every if said.play == play[:1] and said.bare])
        gaps = [0, *(round(rng.uniform(0.05, 0.25) * RATE) for _ in play[1:])]
        return Said(f"{len(play)} × {word.name}", play, np.concatenate([np.pad(word.samples, (n, 0)) for n in gaps]))


@dataclass(frozen=True)
class Truth:
    """One play as it really was."""

    play: Play
    start: float
    end: float
    clips: list[str]
    """What sounded from this play to the next."""
    talked_over: bool = False


class Scene:
    """One whole game in one room. Every sound is a fresh draw, a little higher or lower and louder or softer."""

    def __init__(self, voices: Voices, seed: str) -> None:
        self._voices, self._rng = voices, random.Random(seed)
        self._placed: list[tuple[float, Audio]] = []
        self._names: list[str] = []
        self.truths: list[Truth] = []
        self.end = 2.0
        deck = read_deck()
        game = deal(self._rng.sample(deck, len(deck)), len(PLAYERS))
        while game.loser is None:
            ruling = rule(game, choose(game, self._rng))
            self._play(ruling.play, ruling.takes_pile)
            game = ruling.after

    def record(self, room: str) -> Audio:
        return self._voices.in_room(self._placed, self.end + 2, room, self._rng)

    def _put(self, name: str, samples: Audio, time: float, decibels: tuple[float, float]) -> float:
        """Gives the moment at which the sound ends."""
        rng = self._rng
        samples = soxr.resample(samples, RATE * rng.uniform(0.94, 1.08), RATE) * 10 ** (rng.uniform(*decibels) / 20)
        self._placed.append((time, samples))
        self._names.append(f"{name} at {time:.2f}")
        return time + len(samples) / RATE

    def _talk(self, time: float, share: float) -> float:
        if self._rng.random() >= share:
            return time
        [kind] = self._rng.choices(list(TALK_KINDS), list(TALK_KINDS.values()))
        said = self._rng.choice(self._voices.talk[kind])
        return self._put(said.name, said.samples, time, (-10, 0))

    def _play(self, play: Play, takes_pile: bool) -> None:
        rng, start, self._names = self._rng, self.end, []
        if not isinstance(play, Act):
            self._put(*rng.choice(self._voices.sounds.clips["card"]), start + rng.uniform(-0.4, 0.3), (-12, -3))
        said = self._voices.saying(play, rng)
        end = self._put(said.name, said.samples, start, (-3, 3))
        own_sounds = len(self._names)
        # Other people talk without regard to whose turn it is.
        over = self._talk(start + rng.uniform(-0.3, 0.2), TALK_OVER)
        self.truths.append(Truth(play, start, end, self._names, len(self._names) > own_sounds))
        after = self._talk(max(end, over) + rng.uniform(0.3, 1.0), TALK_AFTER_PICK_UP if takes_pile else TALK_BETWEEN)
        self.end = after + rng.uniform(0.5, 2.0)
