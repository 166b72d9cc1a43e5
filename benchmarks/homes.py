"""The measured homes of the corpus's gamenight.py, for the benchmarks that stage their own scenes in them."""

import argparse
import os
import random
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from referee.audio.sources import Audio

Placed = tuple[str, float, Audio]
"""A place, a time and a dry sound. Each place has its own echo, and `elsewhere` is across the room."""


def add_home_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--home", choices=("quiet", "family", "party"), default="family")
    parser.add_argument("--part", choices=("all", "tune", "report"), default="report", help="of the corpus")
    parser.add_argument("--seed", type=int, default=0)


class Home:
    def __init__(self, args: argparse.Namespace) -> None:
        shared = Path(os.environ.get("REFEREE_SHARED") or Path(__file__).resolve().parents[2] / "shared")
        if not (shared / "gamenight.py").is_file():
            sys.exit(f"{shared} holds no gamenight.py. Name the corpus's folder in REFEREE_SHARED.")
        sys.path.append(str(shared))
        self._gamenight, self._seed = import_module("gamenight"), args.seed
        self._home = self._gamenight.HOMES[args.home]
        self.clips: list[Any] = self._gamenight.shared_clips(args.part)
        self.sounds = self._gamenight.Sounds(self.clips)
        self.rng = random.Random(args.seed)

    def dry(self, clip: Any) -> Audio:
        return np.asarray(self._gamenight.y.dry(clip.samples), np.float32)

    def stutter(self, word: Audio) -> Audio:
        return np.asarray(self._gamenight.y.stutter(word), np.float32)

    def words(self) -> list[Any]:
        return [clip for clip in self.clips if (clip.kind, clip.lang) == ("word", "en")]

    def record(self, placed: Iterable[Placed], seconds: float) -> Audio:
        """In one of the rooms, with the home's own noise, talk and clatter."""
        return np.asarray(self._gamenight.record(placed, seconds, self.sounds, self._home, self.rng), np.float32)

    def table(self, number: int) -> Any:
        """Sixty turns of Parrattle."""
        return self._gamenight.Table(self.sounds, self._home, f"{self._seed}/{number}")
