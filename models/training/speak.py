"""Has the synthetic voices speak the script, a seeded shard at a time, so that a run can be resumed."""

import pickle
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from models.training import script
from models.training.takes import Take
from models.training.voices import PIPER_VOICES, Kokoro, Piper

SPEECH = {"kokoro": 10, "hard": 6, "plays": 4, "piper": 9}
"""The shards that training hears."""
LINES_IN_SHARD = {"kokoro": 180, "hard": 180, "plays": 180, "piper": 500, "held-out": 180}
LINES_IN_RUN = 6
"""Kokoro says several lines at once: it is twice as fast so, and it garbles the ends of a short text."""

_kokoro = cache(Kokoro)


def seeded(name: str) -> script.Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))


def make_once(path: Path, make: Callable[[script.Rng], object]) -> None:
    """Saves what `make` returns, seeded by the file's name, unless it is there already."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}")
        partial.write_bytes(pickle.dumps(make(seeded(path.name))))
        partial.replace(path)


def load(paths: Iterable[Path]) -> list[Any]:
    return [item for path in sorted(paths) for item in pickle.loads(path.read_bytes())]


def speak(work: Path, source: str, shard: int) -> None:
    def lines(rng: script.Rng) -> list[Take]:
        onnxruntime.set_seed(shard)
        shares = dict(script.KINDS)
        if source == "piper":  # Faster than Kokoro but less clear, so it says more of the other words.
            shares |= {"near": 25, "other": 25, "talk": 20, "play": 16}
        elif source == "hard":  # Kokoro again, on what is most often confused.
            shares = {"rhyme": 15, "near": 45, "play": 8, "stutter": 14, "filler": 6, "parra-call": 6, "call": 6}
        elif source == "plays":
            shares = {"play": 56, "special": 20, "aside": 10, "command": 8, "short": 4, "swap": 2}
        elif source == "held-out":  # What the corpus has no real speaker for.
            shares |= {"call": 8, "near": 4, "other": 0, "command": 22, "swap": 10, "talk": 16}
        chances = np.array(list(shares.values())) / sum(shares.values())
        kinds = rng.choice(list(shares), LINES_IN_SHARD[source], p=chances)
        if source == "piper":
            piper = Piper(PIPER_VOICES[shard % len(PIPER_VOICES)])
            return [piper.say_somehow(script.line(kind, rng, foreign=False), rng) for kind in kinds]
        held_out = source == "held-out"
        said = [script.line(kind, rng, foreign=not held_out) for kind in kinds]
        runs = (said[at : at + LINES_IN_RUN] for at in range(0, len(said), LINES_IN_RUN))
        return [take for run in runs for take in _kokoro().say_somehow(run, rng, held_out)]

    make_once(work / "speech" / f"{source}-{shard:03}", lines)
