"""Everything that scenes are made from, made once and kept in the work folder."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from models.training import knocks, rooms, throats
from models.training.morph import morphs
from models.training.recordings import Recordings
from models.training.script import CALL_WORDS, LEADS, NUMBERS, PLURALS, PUG_WORDS, Rng
from models.training.signals import between, count, faster, filtered, gain, ripple
from models.training.speak import SPEECH, load, make_once
from models.training.takes import Samples, Take, trimmed, whole

Item = TypeVar("Item")


def one_of(rng: Rng, items: Sequence[Item]) -> Item:
    return items[int(rng.integers(len(items)))]


def _has_lead(take: Take) -> bool:
    return len(take.spans) == 2 and take.spans[0].phones in LEADS and take.labels[1] in (*NUMBERS, *PUG_WORDS)


def is_talk(take: Take) -> bool:
    return len(take.spans) > 1 and "<other>" in take.labels and not _has_lead(take)


def _marked(take: Take) -> Take:
    if _has_lead(take):
        return replace(take, spans=(replace(take.spans[0], label=LEADS[take.spans[0].phones]), take.spans[1]))
    return replace(take, spans=tuple(replace(s, in_sentence=True) for s in take.spans)) if is_talk(take) else take


def _morphed(shard: Path, rng: Rng) -> list[Take]:
    copies = 1 if shard.name.startswith("piper") else 3
    return [morph for take in load([shard]) for morph in morphs(take, 1 if is_talk(take) else copies, rng)]


def _trim(samples: Samples) -> Samples:
    return trimmed(whole(np.pad(samples, (0, len(samples) // 8)), "<quiet>"), depth=40).samples


class Stock:
    def __init__(self, work: Path, corpus: Path) -> None:
        self.real = real = Recordings(corpus)
        shards = [path for source in SPEECH for path in sorted(work.glob(f"speech/{source}-*"))]
        for shard in shards:
            make_once(work / "morphs" / shard.name, partial(_morphed, shard))
        self.spoken = [_marked(take) for take in load(shards)]
        self.lines = self.spoken + [_marked(take) for take in load(work / "morphs" / shard.name for shard in shards)]
        self.talk = [take for take in self.lines if is_talk(take)]
        self.calls = [take for take in self.lines if set(take.labels) <= set(CALL_WORDS) and take.labels != ("parra",)]
        self.plays = [
            take for take in self.lines if take.labels[-1] in (*NUMBERS, *PLURALS, *PUG_WORDS) and not is_talk(take)
        ]
        self.saying: dict[tuple[str, ...], list[Take]] = defaultdict(list)
        for take in self.lines:
            self.saying[take.labels].append(take)
        brief = [t for t in self.spoken + real.words * 4 if len(t.spans) == 1 and len(t.samples) < count(0.55)]
        makers = {
            "real": lambda rng: [t for take in real.words for t in [take] * 8 + morphs(take, 12, rng)],
            "drawls": lambda rng: [morphs(one_of(rng, brief), 1, rng, drawl=True)[0] for _ in range(1200)],
            "fillers": lambda rng: [trimmed(whole(throats.filler(rng), "<filler>")) for _ in range(2000)],
            "throats": lambda rng: [_trim(one_of(rng, throats.NOT_WORDS)(rng)) for _ in range(3000)],
            "rooms": lambda rng: [rooms.room(rng) for _ in range(2000)],
            "backgrounds": lambda rng: [rooms.background(rng, self._chat, self.knock, real.music) for _ in range(240)],
        }
        made = {}
        for name, make in makers.items():
            make_once(work / "stock" / name, make)
            made[name] = load([work / "stock" / name])
        self.real_words: list[Take] = made["real"]
        self.drawls: list[Take] = made["drawls"]
        self.fillers: list[Take] = made["fillers"]
        self.rooms: list[Samples] = made["rooms"]
        self.backgrounds: list[Samples] = made["backgrounds"]
        self._throats: list[Samples] = made["throats"]

    def _chat(self, rng: Rng) -> Samples:
        return one_of(rng, self.talk).samples

    @staticmethod
    def _varied(rng: Rng, recordings: list[Samples]) -> Samples:
        sound = faster(one_of(rng, recordings), between(rng, 0.72, 1.35))
        return filtered(sound, lambda f: ripple(rng, f, 4))

    def throat(self, rng: Rng) -> Samples:
        return self._varied(rng, self.real.throats) if rng.random() < 0.15 else one_of(rng, self._throats)

    def card(self, rng: Rng) -> Samples:
        return self._varied(rng, self.real.cards) if rng.random() < 0.4 else _trim(knocks.card(rng))

    def knock(self, rng: Rng) -> Samples:
        """Neither a card nor a cluck."""
        if rng.random() < 0.25:
            return self._varied(rng, self.real.knocks)
        return _trim(one_of(rng, knocks.OTHER_KNOCKS)(rng))

    def cluck(self, rng: Rng) -> Samples:
        """A mouth, a face and a nearby wall give a real one many narrow peaks."""
        sound, peaks = _trim(knocks.cluck(rng)), rng.normal(0, rng.uniform(0, 7), int(rng.integers(12, 50)))
        return _trim(
            filtered(np.pad(sound, (0, 300)), lambda f: gain(np.interp(f, np.linspace(0, 8000, len(peaks)), peaks)))
        )

    def stage(self, rng: Rng, dry: Samples, lowest: float = 4, below: float | None = None) -> Samples:
        """`dry`, at about unit level, in a room whose noise is `below` (or over `lowest`) dB down."""
        wet = rooms.through(dry, one_of(rng, self.rooms))
        if below is None and rng.random() < 0.03:
            return rooms.recorded(rng, wet)
        noise = one_of(rng, self.backgrounds)
        noise = np.take(noise, np.arange(len(wet)) + rng.integers(len(noise)), mode="wrap")
        if below is None:
            below = rng.uniform(28, 55) if rng.random() < 0.17 else rng.triangular(lowest, 16, 30)
        return rooms.recorded(rng, wet + noise * np.float32(10 ** (-below / 20)))
