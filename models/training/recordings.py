"""The real recordings that training may learn from: the corpus's rows whose `use` is `train`."""

import csv
from pathlib import Path

import numpy as np
import soundfile

from models.training import script
from models.training.takes import RATE, Samples, Take, cut, envelope, trimmed, whole

_THROATS = ("laugh", "cough", "slurp")


def _loudest_stretch(take: Take) -> Take:
    """Without the clicks and breaths that lie apart from the word."""
    power = envelope(take.samples, 0.02)
    loud = np.flatnonzero(power > power.max() / 200)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > 0.2 * RATE) + 1)
    run = max(runs, key=lambda run: float(power[run].sum()))
    return trimmed(cut(take, max(0, int(run[0]) - RATE // 10), int(run[-1]) + RATE // 8))


class Recordings:
    def __init__(self, corpus: Path) -> None:
        self.words: list[Take] = []
        self.throats: list[Samples] = []
        self.cards: list[Samples] = []
        self.knocks: list[Samples] = []
        self.music: list[Samples] = []
        with (corpus / "clips.csv").open(encoding="utf-8") as rows:
            for row in csv.DictReader(rows):
                if row["use"] == "train":
                    self._add(row, soundfile.read(corpus / row["file"], dtype="float32")[0])

    def _add(self, row: dict[str, str], samples: Samples) -> None:
        kind, label = row["kind"], row["label"]
        if kind in ("background", "singing"):
            self.music.append(samples)
        elif kind == "filler":
            self.words.append(_loudest_stretch(whole(samples, "<filler>", voice="real")))
        elif kind == "noise":
            pool = self.throats if label in _THROATS else self.cards if label.startswith("card") else self.knocks
            pool.append(trimmed(whole(samples, "<quiet>")).samples)
        elif row["lang"] == "en" and label in script.dictionary():
            word = script.word(label)
            self.words.append(_loudest_stretch(whole(samples, word.label, word.phones, "real")))
