"""Everything that scenes are made from."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from models.training import knocks, rooms, throats
from models.training.morph import morphs
from models.training.recordings import Recordings, prompts
from models.training.script import CALL_WORDS, COLOURS, NUMBERS, PLURALS, PUG_WORDS, WORDS
from models.training.signals import between, count, faster, filtered, gain, levelled, ripple
from models.training.takes import FILLER, QUIET, TALK, WORD, Samples, Take, trimmed, whole
from models.training.work import Rng, Work, digest, load, load_all

Item = TypeVar("Item")


def one_of(rng: Rng, items: Sequence[Item]) -> Item:
    return items[int(rng.integers(len(items)))]


def _morphed(takes: Callable[[], list[Take]], copies: int, rng: Rng) -> list[Take]:
    return [morph for take in takes() for morph in morphs(take, 1 if take.label == TALK else copies, rng)]


def _trim(samples: Samples) -> Samples:
    return trimmed(whole(np.pad(samples, (0, len(samples) // 8)), QUIET), depth=40).samples


def _stretch(rng: Rng, track: Samples, size: int) -> Samples:
    return np.take(track, np.arange(size) + rng.integers(len(track)), mode="wrap")


class Stock:
    def __init__(self, work: Work, shards: Sequence[Path], rows: Sequence[dict[str, str]]) -> None:
        """`shards` hold the synthetic speech, and `rows` list the real recordings."""
        self.real = real = Recordings(rows)
        listed = digest([(row["file"], Path(row["path"]).stat().st_size) for row in rows])
        self.edition = digest(listed, *shards)
        """Changes with whatever the stock is made from."""

        def kept(name: str, make: Callable[[Rng], list[Any]]) -> list[Any]:
            return load_all([work.step(name, __name__, make, self.edition)])

        def morphed(name: str, takes: Callable[[], list[Take]], copies: int, source: object) -> list[Take]:
            return load_all(
                [work.step(f"morphs-{name}", morphs.__module__, partial(_morphed, takes, copies), source, copies)]
            )

        self.spoken: list[list[Take]] = [load(shard) for shard in shards]
        """As the synthetic voices said it, shard by shard."""
        self.lines = [take for shard in self.spoken for take in shard]
        brief = [t for t in self.lines + real.words if len(t.spans) == 1 and len(t.samples) < count(0.55)]
        for shard in shards:
            self.lines += morphed(shard.stem, partial(load, shard), 1 if "piper" in shard.name else 3, shard)
        varied = morphed("real", lambda: real.words, 2, listed)
        real_words = [take for take in real.words * 3 + varied if take.label == WORD]
        # Few speakers say most of the other languages' words, so those count for less.
        self.real_words = real_words + [take for take in real_words if take.language == "en"]
        self.real_colours = [take for take in real_words if take.words[0] in COLOURS]
        telephone = load(work.step("prompts", prompts.__module__, prompts))
        self.prompts = [take for take in telephone if take.label == WORD]
        self._talk = [take for take in self.lines if take.label == TALK]
        self._real_talk = [take for take in telephone if take.label == TALK] + real.talk * 10
        words = [take for take in self.lines if take.label == WORD]
        self.calls = [take for take in words if set(take.words) <= set(CALL_WORDS) and take.words != ("parra",)]
        self.plays = [take for take in words if take.words[-1] in (*NUMBERS, *PLURALS, *PUG_WORDS)]
        self.single_words = [take for take in words if len(take.words) == 1 and take.words[0] not in WORDS]
        self.spoken_fillers = [take for take in self.lines + real.words * 4 + varied * 4 if take.label == FILLER]
        self.saying: dict[tuple[str, ...], list[Take]] = defaultdict(list)
        for take in words:
            self.saying[take.words].append(take)
            # A word that was only ever spoken in a phrase is cut out of it.
            if take.words[1:] and take.words[-1] in WORDS and len(self.saying[take.words[-1:]]) < 4:
                last = take.spans[-1]
                alone = whole(take.samples[last.start :], WORD, last.text)
                self.saying[take.words[-1:]].append(replace(alone, voice=take.voice))
        self.drawls: list[Take] = kept(
            "drawls", lambda rng: [morphs(one_of(rng, brief), 1, rng, drawl=True)[0] for _ in range(400)]
        )
        self.fillers: list[Take] = kept(
            "fillers", lambda rng: [trimmed(whole(throats.filler(rng), FILLER)) for _ in range(1200)]
        )
        self._throats: list[Samples] = kept(
            "throats", lambda rng: [_trim(one_of(rng, throats.NOT_WORDS)(rng)) for _ in range(1500)]
        )
        self.rooms: list[Samples] = kept("rooms", lambda rng: [rooms.room(rng, real.rooms) for _ in range(1500)])
        self.far_rooms: list[Samples] = kept(
            "far", lambda rng: [rooms.room(rng, real.rooms, far=True) for _ in range(400)]
        )
        self._backgrounds: list[Samples] = kept("backgrounds", lambda rng: [self._background(rng) for _ in range(300)])
        self._far_talk: list[Samples] = kept("far-talk", lambda rng: [self._talk_elsewhere(rng) for _ in range(200)])

    def _background(self, rng: Rng) -> Samples:
        return rooms.background(rng, lambda rng: self.sentence(rng).samples, self.knock, self.real.music)

    def _talk_elsewhere(self, rng: Rng) -> Samples:
        size = count(rooms.BACKGROUND_SECONDS)
        if rng.random() < 0.5:
            track = _stretch(rng, faster(one_of(rng, self.real.meetings), between(rng, 0.88, 1.25)), size)
        else:
            said = (levelled(self.sentence(rng).samples) * gain(rng.normal(0, 3)) for _ in range(14))
            track = np.resize(np.concatenate([np.pad(one, (0, count(between(rng, 0.03, 1)))) for one in said]), size)
        return rooms.at_unit_level(rooms.through(track, one_of(rng, self.far_rooms)))

    @staticmethod
    def _varied(rng: Rng, recordings: list[Samples]) -> Samples:
        sound = faster(np.pad(one_of(rng, recordings), (0, 100)), between(rng, 0.72, 1.35))
        return filtered(sound, lambda f: ripple(rng, f, 4))

    def sentence(self, rng: Rng) -> Take:
        return one_of(rng, self._real_talk if rng.random() < 0.5 else self._talk)

    def throat(self, rng: Rng) -> Samples:
        """A voice with no words: a cough, a laugh, a baby or a dog."""
        return self._varied(rng, self.real.throats) if rng.random() < 0.3 else one_of(rng, self._throats)

    def card(self, rng: Rng) -> Samples:
        return self._varied(rng, self.real.cards) if rng.random() < 0.4 else _trim(knocks.card(rng))

    def knock(self, rng: Rng) -> Samples:
        """Neither a card nor a cluck."""
        if rng.random() < 0.45:
            return self._varied(rng, self.real.knocks)
        return _trim(one_of(rng, knocks.OTHER_KNOCKS)(rng))

    def cluck(self, rng: Rng) -> Samples:
        """A mouth, a face and a nearby wall give a real one many narrow peaks."""
        sound, peaks = _trim(knocks.cluck(rng)), rng.normal(0, rng.uniform(0, 7), int(rng.integers(12, 50)))
        return _trim(
            filtered(np.pad(sound, (0, 300)), lambda f: gain(np.interp(f, np.linspace(0, 8000, len(peaks)), peaks)))
        )

    def noise(self, rng: Rng, size: int, lowest: float, below: float | None = None) -> Samples:
        """A home's own sound, for calls of unit level. Its steady part is `below` (or over `lowest`) dB down."""
        if below is None:
            below = rng.uniform(28, 60) if rng.random() < 0.15 else rng.triangular(lowest, 17, 30)
        noise = _stretch(rng, one_of(rng, self._backgrounds), size) * np.float32(gain(-below))
        if rng.random() < 0.45:
            noise += _stretch(rng, one_of(rng, self._far_talk), size) * np.float32(gain(-rng.uniform(12, 30)))
        if rng.random() < 0.04:
            noise += rooms.buzz(rng, size) * np.float32(gain(-rng.uniform(2, 20)))
        return noise

    def stage(
        self, rng: Rng, dry: Samples, lowest: float = 4, below: float | None = None, far: bool = False
    ) -> Samples:
        """`dry`, at about unit level, as a microphone in some home records it."""
        wet = rooms.through(dry, one_of(rng, self.far_rooms if far else self.rooms))
        if below is None and rng.random() < 0.02:
            return rooms.recorded(rng, wet)
        return rooms.recorded(rng, wet + self.noise(rng, len(wet), lowest, below))
