"""The real recordings that training may learn from: the corpora's rows whose `use` is `train`, and Debian's prompts."""

import csv
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import av
import numpy as np
import soundfile

from models.training.takes import FILLER, QUIET, RATE, TALK, WORD, Samples, Take, cut, envelope, trimmed, whole
from models.training.work import Rng

_THROATS = ("laugh", "cough", "slurp", "sneeze", "dog", "baby_cry")
_PROMPTS = [f"asterisk-core-sounds-{language}-g722=1.6.1-1" for language in ("en", "es", "it", "ru")]
"""Four languages' telephone prompts. The French ones are measured on."""
_NO_SPEECH = ("tone", "beep", "silence", "monkeys")
_SHORT_PROMPT, _LONG_PROMPT = 0.75, 1.4
"""Seconds. A prompt is a word or two under the first, and a sentence over the second."""


def training_rows(corpora: Sequence[Path]) -> list[dict[str, str]]:
    found = []
    for corpus in corpora:
        with (corpus / "clips.csv").open(encoding="utf-8") as rows:
            found += [
                row | {"path": str(corpus / row["file"])} for row in csv.DictReader(rows) if row["use"] == "train"
            ]
    return found


def _bursts(samples: Samples, label: int, pause: float = 0.2) -> list[Take]:
    """The stretches of sound between pauses, with the loudest first."""
    power = envelope(samples, 0.02)
    loud = np.flatnonzero(power > power.max() / 200)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > pause * RATE) + 1)
    runs.sort(key=lambda run: -float(power[run].sum()))
    take = whole(samples, label)
    return [trimmed(cut(take, max(0, int(run[0]) - RATE // 10), int(run[-1]) + RATE // 8)) for run in runs]


def _sentences(samples: Samples, voice: str, language: str) -> Iterator[Take]:
    for burst in _bursts(samples, TALK, pause=0.25):
        for start in range(0, len(burst.samples) - round(0.8 * RATE), 2 * RATE):
            yield whole(burst.samples[start : start + 2 * RATE], TALK, "", voice, language)


def prompts(_: Rng) -> list[Take]:
    takes: list[Take] = []
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", *_PROMPTS], cwd=folder, check=True, capture_output=True)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg-deb", "-x", package, folder], check=True)
        sounds = Path(folder, "usr/share/asterisk/sounds")
        for path in sorted(sounds.rglob("*.g722")):
            name = path.relative_to(sounds)
            if any(word in str(name) for word in _NO_SPEECH) or not path.stat().st_size:
                continue
            with av.open(str(path)) as file:
                samples = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)]) / np.float32(32768)
            said, voice = trimmed(whole(samples, WORD)).samples, name.parts[0]
            if len(said) < _SHORT_PROMPT * RATE:
                takes.append(whole(said, WORD, "", voice, voice[:2]))
            elif len(said) > _LONG_PROMPT * RATE:
                takes += list(_sentences(said, voice, voice[:2]))[:2]
    return takes


class Recordings:
    def __init__(self, rows: Sequence[dict[str, str]]) -> None:
        self.words: list[Take] = []
        self.talk: list[Take] = []
        self.meetings: list[Samples] = []
        self.rooms: list[Samples] = []
        self.throats: list[Samples] = []
        self.cards: list[Samples] = []
        self.knocks: list[Samples] = []
        self.music: list[Samples] = []
        for row in rows:
            self._add(row, soundfile.read(row["path"], dtype="float32")[0])

    def _add(self, row: dict[str, str], samples: Samples) -> None:
        kind, label = row["kind"], row["label"]
        if kind in ("background", "singing"):
            self.music.append(samples)
        elif kind == "room":
            self.rooms.append(samples[np.abs(samples).argmax() :])
        elif kind == "talk":
            self.meetings.append(samples)
            self.talk += _sentences(samples, "", row["lang"])
        elif kind == "noise":
            pool = self.throats if label in _THROATS else self.cards if label.startswith("card") else self.knocks
            pool += [burst.samples[: 3 * RATE // 2] for burst in _bursts(samples, QUIET)[:2] if len(burst.samples) > 64]
        else:
            said = _bursts(samples, WORD)[0].samples
            meaning = (FILLER, "") if kind == "filler" else (WORD, label)
            self.words.append(whole(said, *meaning, row["speaker"], row["lang"]))
