"""Stages games of Parrattle for the whole-game benchmark: what truly happens, and how it sounds.

Colours, animals, other words, clucks, fillers, cards and noises are the corpus's real recordings. Parra-calls and
stutters are spliced from real words. The corpus has no "parrattle", "blue out" or sentences: those are synthetic.
"""

import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import (
    CALLS,
    CLUCK,
    PARRA_COLOURS,
    PARRATTLE,
    Card,
    Colour,
    Pawns,
    in_order,
    parra,
)
from referee.games.parrattle.rules.game import Game, accept, deal, due, lay, swap, take_piles
from referee.games.parrattle.setup import full_deck

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "audio"
PLAYERS = ("North", "East", "South", "West")

# No recordings of real games were to be had, so these shares are judgement, set before anything was measured.
FOUL_SHARE = 0.1
FOULS = {"forbidden": 25, "wrong": 25, "late": 15, "silent": 5, "stutter": 15, "filler": 12, "two clucks": 3}
TALK_BEFORE, TALK_OVER, TALK_AFTER, TALK_BETWEEN_ROUNDS = 0.03, 0.02, 0.1, 0.7
SWAPS = {"said": 6, "tapped": 3, "neither": 1}
"""How a table with real cards tells the referee which pawn went out."""


@dataclass(frozen=True)
class Truth:
    """One turn as it really was."""

    time: float
    seat: int
    round: int
    card: Card
    forbidden: Pawns
    race: bool
    foul: str | None
    taker: int | None
    tapped: Colour | None
    """The pawn that the table taps out after this turn."""
    clips: tuple[str, ...]


class Sounds:
    """Dry clips by what they are."""

    def __init__(self, yardstick: Any, corpus: Path) -> None:
        self.yardstick = yardstick
        self.clips: defaultdict[str, list[tuple[str, Audio]]] = defaultdict(list)
        self.rooms: list[Audio] = []
        words: defaultdict[str, dict[str, Audio]] = defaultdict(dict)
        for clip in (clip for clip in yardstick.load(corpus) if clip.use == "measure"):
            if clip.kind == "background" and clip.label == "room":
                self.rooms.append(clip.samples)
            elif clip.kind == "word" and clip.lang == "en":
                words[clip.speaker][clip.label] = self._add(clip.label if clip.label in CALLS else "word", clip)
            elif clip.kind == "noise":
                self._add("card" if clip.label in ("card_place", "card_slide", "card_shove") else "noise", clip)
            elif clip.kind in ("cluck", "tsk", "filler"):
                self._add(clip.kind, clip)
        for speaker, said in words.items():
            for colour in (colour for colour in Colour if colour in said and "parrot" in said):
                spliced = yardstick.parra(said["parrot"], said[colour])
                self.clips[parra(colour)].append((f"{parra(colour)} by {speaker}", spliced))
        synthetic = {name: f"words/*/{name}.flac" for name in (PARRATTLE, *(f"{colour}-out" for colour in Colour))}
        for name, pattern in (synthetic | {"sentence": "talk/*.flac"}).items():
            for path in sorted(FIXTURES.glob(pattern)):
                samples = read_audio(path)
                # Not `dry`, which would cut a sentence at its first pause.
                self.clips[name].append((path.name, samples / np.sqrt(yardstick.power(samples, 2048).max())))

    def _add(self, name: str, clip: Any) -> Audio:
        samples: Audio = self.yardstick.dry(clip.samples)[: 3 * RATE]
        self.clips[name].append((Path(clip.name).stem, samples))
        return samples


class Scene:
    """One table in one room. Every sound is a fresh draw, a little higher or lower and louder or softer."""

    def __init__(self, sounds: Sounds, seed: str, turns: int) -> None:
        self._sounds, self._lot = sounds, random.Random(seed)
        self._placed: list[tuple[float, Audio]] = []
        self._names: list[str] = []
        self.truths: list[Truth] = []
        deck = self._lot.sample(full_deck(), len(full_deck()))
        game = deal(deck, len(PLAYERS), 0, frozenset(self._lot.sample(list(Colour), 2)))
        self.end = 2.0
        while len(self.truths) < turns and game.winner is None:
            game = self._turn(lay(game))

    def record(self, room: str) -> Audio:
        track = np.zeros(round((self.end + 5) * RATE), np.float32)
        for time, samples in self._placed:
            first = round(time * RATE)
            track[first : first + len(samples)] += samples
        rng = np.random.default_rng(self._lot.getrandbits(32))
        heard: Audio = self._sounds.yardstick.in_room(track, room, self._lot.choice(self._sounds.rooms), rng)
        return heard.astype(np.float32)

    def _put(self, name: str, time: float, decibels: tuple[float, float] = (-3, 3), stutter: bool = False) -> float:
        """Gives the moment at which the sound ends."""
        lot = self._lot
        # Hollow clucks are few in the corpus, but are what most players make.
        label, samples = lot.choice(self._sounds.clips[lot.choice(("cluck", "tsk")) if name == CLUCK else name])
        samples = self._sounds.yardstick.stutter(samples) if stutter else samples
        samples = soxr.resample(samples, RATE * lot.uniform(0.94, 1.08), RATE) * 10 ** (lot.uniform(*decibels) / 20)
        self._placed.append((time, samples))
        self._names.append(f"{label} at {time:.2f}")
        return time + len(samples) / RATE

    def _talk(self, time: float, share: float, kinds: tuple[str, ...] = ("word", "noise", "sentence")) -> float:
        return self._put(self._lot.choice(kinds), time, (-10, 0)) if self._lot.random() < share else time

    def _pick_foul(self, right: Due) -> str | None:
        if self._lot.random() >= FOUL_SHARE:
            return None
        unfit = "stutter" if CLUCK in right.calls else "two clucks"
        kinds = [kind for kind in FOULS if kind != unfit]
        return self._lot.choices(kinds, [FOULS[kind] for kind in kinds])[0]

    def _call(self, game: Game, right: Due, call: str, foul: str | None, shown: float) -> float:
        lot = self._lot
        start = shown + min(max(lot.lognormvariate(-0.1, 0.45), 0.35), 2.9)
        if foul == "silent":
            return shown + 3.5
        if foul == "forbidden":
            colours = in_order(game.forbidden)
            call = lot.choice([parra(colour) for colour in colours] if right.rule is Rule.PARRA else colours)
        elif foul == "wrong":
            fitting = [wrong for wrong in CALLS if (wrong in PARRA_COLOURS) <= (right.rule is Rule.PARRA)]
            others = {*right.calls, *game.forbidden, *map(parra, game.forbidden), PARRATTLE}
            call = lot.choice([wrong for wrong in fitting if wrong not in others])
        elif foul == "late":
            start = shown + lot.uniform(3.2, 4.5)
        elif foul == "filler":
            start = self._put("filler", shown + lot.uniform(0.4, 1.0)) + lot.uniform(0.05, 0.4)
        elif foul == "two clucks":
            self._put(CLUCK, start)
            start += lot.uniform(0.18, 0.4)
        # Other people talk and cough without regard to whose turn it is.
        talk = max(
            self._talk(lot.uniform(shown, start), TALK_BEFORE, ("word", "noise")),
            self._talk(start + lot.uniform(-0.3, 0.2), TALK_OVER),
        )
        return max(talk, self._put(call, start, stutter=foul == "stutter"))

    def _turn(self, game: Game) -> Game:
        lot, shown, right = self._lot, self.end, due(game)
        self._names = []
        self._put("card", shown + lot.uniform(-0.05, 0.05), (-12, -3))
        race, foul, taker, tapped = right.rule is Rule.RACE, None, None, None
        if race:
            starts = [shown + lot.uniform(0.5, 1.5) for _ in PLAYERS]
            end, taker = max(self._put(PARRATTLE, start) for start in starts), starts.index(max(starts))
        else:
            call, foul = lot.choice(right.listed), self._pick_foul(right)
            end, taker = self._call(game, right, call, foul, shown), game.player if foul else None
        if taker is None:
            after = accept(game, right, call)
            if after.swap_in:
                out, [told] = lot.choice(in_order(game.forbidden)), lot.choices(list(SWAPS), list(SWAPS.values()))
                after, tapped = swap(after, out), out if told == "tapped" else None
                end = self._put(f"{out}-out", end + lot.uniform(0.6, 1.2)) if told == "said" else end + 1.5
            self.end = self._talk(end + lot.uniform(0.2, 0.5), TALK_AFTER) + lot.uniform(0.1, 0.9)
        else:
            after = take_piles(game, [taker])
            self.end = self._talk(end + lot.uniform(0.6, 1.2), TALK_BETWEEN_ROUNDS) + lot.uniform(1.5, 2.5)
        card, clips = game.laid[-1], tuple(self._names)
        self.truths.append(
            Truth(shown, game.player, game.round, card, game.forbidden, race, foul, taker, tapped, clips)
        )
        return after
