"""Has the synthetic voices speak the script, a seeded shard at a time."""

from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

from models.training import script
from models.training.takes import Take
from models.training.voices import PIPER_VOICES, Kokoro, Piper
from models.training.work import Rng, Work

_SHARES = {
    "call": 20, "parra-call": 9, "parra": 2, "parrattle": 3, "near": 10, "rhyme": 4, "other": 8, "pair": 3, "talk": 9,
    "aside": 2, "command": 5, "swap": 2, "short": 2, "play": 10, "special": 2, "filler": 4, "stutter": 5, "laugh": 1,
}  # fmt: skip
"""How often each kind of line is spoken."""
_SOURCES = {
    "kokoro": (120, _SHARES),
    # Faster than Kokoro but less clear, so it says more of the other words.
    "piper": (400, _SHARES | {"near": 16, "other": 24, "pair": 8, "talk": 18}),
    # What the corpus has no real speaker for.
    "held-out": (180, _SHARES | {"call": 6, "near": 2, "other": 0, "command": 22, "swap": 10, "talk": 14}),
}
"""The lines in a shard, and their shares."""
LINES_IN_RUN = 6
"""Kokoro says several lines at once: it is twice as fast so, and it garbles the ends of a short text."""

_kokoro = cache(Kokoro)


def speak(work: Work, source: str, shard: int) -> Path:
    def lines(rng: Rng) -> list[Take]:
        onnxruntime.set_seed(shard)
        size, shares = _SOURCES[source]
        kinds = rng.choice(list(shares), size, p=np.array(list(shares.values())) / sum(shares.values()))
        if source == "piper":
            piper = Piper(PIPER_VOICES[shard % len(PIPER_VOICES)])
            return [piper.say_somehow(script.line(kind, rng, foreign=False), rng) for kind in kinds]
        held_out = source == "held-out"
        said = [script.line(kind, rng, foreign=not held_out) for kind in kinds]
        runs = (said[at : at + LINES_IN_RUN] for at in range(0, len(said), LINES_IN_RUN))
        return [take for run in runs for take in _kokoro().say_somehow(run, rng, held_out)]

    return work.step(f"{source}-{shard}", __name__, lines)
