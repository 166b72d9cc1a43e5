"""Finds the corpus of real recordings, which is not part of the project, and lays its clips out in time."""

import argparse
import os
import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks.scene import Sounds
from referee.audio.sources import Audio
from referee.core.events import RATE


def load_sounds() -> Sounds:
    shared = Path(os.environ.get("REFEREE_SHARED") or Path(__file__).resolve().parents[2] / "shared")
    if not (shared / "yardstick.py").is_file():
        sys.exit(f"{shared} holds no yardstick.py. Name the corpus's folder in REFEREE_SHARED.")
    sys.path.append(str(shared))
    import yardstick

    return Sounds(yardstick, shared / "corpus")


def lay_out(placed: Iterable[tuple[float, Audio]], seconds: float) -> Audio:
    track = np.zeros(round(seconds * RATE), np.float32)
    for time, samples in placed:
        place = track[round(time * RATE) :][: len(samples)]
        place += samples[: len(place)]
    return track


def share(count: int, of: int) -> str:
    return f"{count}/{of} = {100 * count / max(of, 1):.1f}%"


def add_work_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="where the speech is kept")
