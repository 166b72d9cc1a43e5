"""Stages games of Pug Party for its benchmark: what is truly played, and how it sounds in a measured home.

Each seat keeps one real speaker, one place and one loudness. The corpus has only numbers, so whatever else a seat says
("MegaPug", "BreakDancer", "pick up") is in a synthetic voice of its own, which was kept out of training. Few speakers
recorded "ten", so the deck has no tens.
"""

import random
from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np
import soxr

from benchmarks.homes import Home, Placed
from benchmarks.scene import FIXTURES
from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.cards import Act, Card, Play
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.rules.game import Game, Source, deal
from referee.games.pug_party.rules.ruling import rule
from referee.games.pug_party.typed import NUMBER_WORDS, read_play

# No recordings of real games were to be had, so these shares are judgement, set before anything was measured.
TALK_BETWEEN, TALK_OVER, TALK_AFTER_PICK_UP = 0.2, 0.02, 0.6
TALK_KINDS = {"chat": 4, "number talk": 2, "word": 2, "laugh": 2}
UNSAID_CARD, UNSAID_PICK_UP, MISFIT, SILENT_CARD, LIKE_VOICES = 0.02, 0.1, 0.01, 0.15, 0.5
STRAY_NUMBER, STRAY_FROM = 0.06, {"elsewhere": 1, "onlooker": 1, "player": 1}
"""After so many plays somebody says a bare number: across the room, at the table, or in a seat that is not due."""
STRAY_LEVELS = {"elsewhere": (-14, -4), "onlooker": (-6, 0)}
DECK = [card for card in read_deck() if card is not Card.TEN]
SIBLING = 1.05
"""A like voice is the neighbour's speaker, this much higher."""

Speaker = dict[Play, list[Audio]]
"""The takes of each play."""


@dataclass(frozen=True)
class Said:
    name: str
    play: Play | None
    samples: Audio


class Voices:
    """Dry clips of plays, and of talk that is none."""

    def __init__(self, home: Home, part: str) -> None:
        speakers: defaultdict[str, Speaker] = defaultdict(dict)
        for clip in home.clips:
            if clip.lang == "en" and clip.label in NUMBER_WORDS and (play := read_play(clip.label)[0]):
                speakers[f"{clip.kind}/{clip.speaker}"].setdefault(play, []).append(home.dry(clip))
        self.players = [said for name, said in speakers.items() if name.startswith("word/") and len(said) > 8]
        self.everyone = list(speakers.values())
        """With the children, whose numbers are cut from sentences."""
        self.words = [home.dry(clip) for clip in home.words() if clip.label not in NUMBER_WORDS]
        folders = sorted(path for path in (FIXTURES / "plays").iterdir() if path.name != "talk")
        halves = {"tune": folders[::2], "report": folders[1::2], "all": folders}
        self.synthetic = [self._clips(folder.name) for folder in halves[part]]
        self.number_talk = self._clips("talk")

    @staticmethod
    def _clips(folder: str) -> list[Said]:
        def levelled(samples: Audio) -> Audio:
            """As `Home.dry`, which would cut a phrase at its first pause."""
            level, loudest = (np.convolve(samples**2, np.full(size, 1 / size), "same") for size in (160, 2048))
            loud = np.flatnonzero(level > level.max() / 1000)
            return np.asarray(samples[loud[0] : loud[-1]] / np.sqrt(loudest.max()), np.float32)

        paths = sorted((FIXTURES / "plays" / folder).glob("*.flac"))
        return [Said(f"{folder}/{path.stem}", read_play(path.stem)[0], levelled(read_audio(path))) for path in paths]


@dataclass(frozen=True)
class Seat:
    speaker: Speaker
    synthetic: list[Said]
    pitch: float
    decibels: float


@dataclass(frozen=True)
class Truth:
    """One play as it really was."""

    play: Play
    start: float
    end: float
    after: Game
    """As a referee who missed nothing would have it."""
    notes: tuple[str, ...] = ()
    """What was staged from this play to the next."""


class Scene:
    """One whole game of three or four players in one room."""

    def __init__(self, home: Home, voices: Voices, seed: str) -> None:
        self._home, self._voices, self._rng = home, voices, random.Random(seed)
        self._placed: list[Placed] = []
        self.truths: list[Truth] = []
        self.end = 3.0
        self.seats = self._seat(self._rng.choice((3, 4)))
        game, seen = deal(self._rng.sample(DECK, len(DECK)), len(self.seats)), deal([None] * len(DECK), len(self.seats))
        while game.loser is None:
            misfits = [card for card in game.seat.live if card and not game.pile.fits(card)]
            slips = misfits and game.seat.source is not Source.BLIND and self._rng.random() < MISFIT
            ruling = rule(game, (self._rng.choice(misfits),) if slips else choose(game, self._rng))
            game, before, seen = ruling.after, seen, rule(seen, ruling.play).after
            self._play(ruling.play, before.player, seen, ruling.takes_pile, bool(slips))

    def record(self) -> Audio:
        return self._home.record(self._placed, self.end + 2)

    def _seat(self, count: int) -> list[Seat]:
        rng, voices = self._rng, self._voices
        distinct = min(count - (rng.random() < LIKE_VOICES), len(voices.players))
        pairs = zip(rng.sample(voices.players, distinct), rng.sample(voices.synthetic, distinct), strict=True)
        seats = [Seat(speaker, synthetic, 1.0, rng.uniform(-4, 2)) for speaker, synthetic in pairs]
        return seats + [replace(seats[-1], pitch=SIBLING, decibels=rng.uniform(-4, 2))] * (count - distinct)

    def _put(self, place: str, time: float, samples: Audio, decibels: float, pitch: float = 1.0) -> float:
        """Gives the moment at which the sound ends."""
        samples = soxr.resample(samples, RATE * pitch * self._rng.uniform(0.97, 1.04), RATE)
        self._placed.append((place, time, samples * 10 ** (decibels / 20)))
        return time + len(samples) / RATE

    def _say(self, index: int, play: Play, time: float) -> float:
        rng, seat = self._rng, self.seats[index]
        word = play if isinstance(play, Act) else play[:1]
        every = [said for voice in self._voices.synthetic for said in voice]
        own, anyones = ([s.samples for s in clips if s.play == word] for clips in (seat.synthetic, every))
        takes = seat.speaker.get(word) or own or anyones or [t for s in self._voices.everyone for t in s.get(word, ())]
        decibels = seat.decibels + rng.uniform(-2, 2)
        for number in range(1 if isinstance(play, Act) else len(play)):
            time += rng.uniform(0.05, 0.25) if number else 0
            time = self._put(str(index), time, rng.choice(takes), decibels, seat.pitch)
        return time

    def _talk(self, time: float) -> float:
        rng, sounds = self._rng, self._home.sounds.of
        match rng.choices(list(TALK_KINDS), list(TALK_KINDS.values()))[0]:
            case "chat":
                talk, size = rng.choice(sounds["talk"]), round(rng.uniform(0.6, 3) * RATE)
                samples = talk[rng.randrange(len(talk) - size) :][:size]
                samples = samples * np.minimum(1, np.minimum(np.arange(size), np.arange(size)[::-1]) / 800)
            case "number talk":
                samples = rng.choice(self._voices.number_talk).samples
            case kind:
                samples = rng.choice(self._voices.words if kind == "word" else sounds[kind])
        return self._put(str(rng.randrange(len(self.seats))), time, samples, rng.uniform(-8, -1))

    def _stray_number(self, place: str, due: int, time: float) -> float:
        rng = self._rng
        if place == "player":
            seat = rng.choice([seat for seat in range(len(self.seats)) if seat != due])
            return self._say(seat, (rng.choice([card for card in DECK if card.number]),), time)
        others = [one for one in self._voices.everyone if all(one is not seat.speaker for seat in self.seats)]
        take = rng.choice(rng.choice(list(rng.choice(others).values())))
        return self._put(place, time, take, rng.uniform(*STRAY_LEVELS[place]))

    def _play(self, play: Play, seat: int, after: Game, takes_pile: bool, slips: bool) -> None:
        rng, start, notes = self._rng, self.end, ["misfit"] * slips
        if not isinstance(play, Act) and rng.random() >= SILENT_CARD:
            card = rng.choice(self._home.sounds.of["card"])[: RATE // 2]
            self._put("table", start + rng.uniform(-0.4, 0.3), card, rng.uniform(-14, -4))
        if not slips and after.loser is None and rng.random() < (UNSAID_PICK_UP if takes_pile else UNSAID_CARD):
            end, notes = start + 0.5, ["unsaid"]
        else:
            end = self._say(seat, play, start)
        now = end
        # Other people talk without regard to whose turn it is.
        if rng.random() < TALK_OVER:
            now = max(now, self._talk(start + rng.uniform(-0.3, 0.2)))
            notes.append("talked over")
        if takes_pile:
            gathering = rng.choice(self._home.sounds.of["gathering"])
            now = self._put("table", now + rng.uniform(0.1, 0.6), gathering, rng.uniform(-14, -4))
        if rng.random() < (TALK_AFTER_PICK_UP if takes_pile else TALK_BETWEEN):
            now = self._talk(now + rng.uniform(0.3, 1.0))
            notes.append("talk")
        if after.loser is None and rng.random() < STRAY_NUMBER:
            [place] = rng.choices(list(STRAY_FROM), list(STRAY_FROM.values()))
            now = self._stray_number(place, after.player, now + rng.uniform(0.5, 1.5))
            notes += ["number", place]
        self.truths.append(Truth(play, start, end, after, tuple(notes)))
        self.end = now + rng.uniform(0.8, 2.5)
