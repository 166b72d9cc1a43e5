"""Stages the corpus's singers in a room, alone or several at once, and picks the cards to ask about."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.core.languages import Language

LEAD = 0.5
"""Seconds of the room before and after a song."""


@dataclass(frozen=True)
class Performance:
    name: str
    language: Language
    text: str
    sound: Audio
    tuned: bool
    """Whether the thresholds were chosen with this singer's help."""


def _seed(name: str) -> int:
    return zlib.crc32(name.encode())


def _fitted(voice: Audio, length: int) -> Audio:
    return np.asarray(soxr.resample(voice, len(voice), length)[:length], np.float32)


def performances(yardstick: Any, voices: int = 1, room: str = "table") -> list[Performance]:
    """A lead singer for each clip. The others sing the same words 3 dB lower, and never quite together.

    They are other singers of the same line at much the same speed, where the corpus has them. Otherwise they are the
    lead again, played up to 2% faster or slower and up to 0.15 s late.
    """
    clips = yardstick.load(Path(yardstick.__file__).parent / "corpus")
    rooms = [clip.samples for clip in clips if clip.kind == "background" and clip.label == "room"]
    songs = [clip for clip in clips if clip.kind == "singing"]
    staged = []
    for lead in songs:
        rng, length = np.random.default_rng(_seed(lead.name)), len(lead.samples)
        alike = [clip for clip in songs if clip.text == lead.text and clip.speaker != lead.speaker]
        alike = [clip for clip in alike if abs(len(clip.samples) / length - 1) < 0.04]
        track = np.zeros(length + round(2 * LEAD * RATE))
        for number in range(voices):
            voice, late = lead.samples, 0.0
            if number and alike:
                voice = _fitted(alike.pop(rng.integers(len(alike))).samples, length)
            elif number:
                voice, late = _fitted(voice, round(length * rng.uniform(0.98, 1.02))), rng.uniform(0.04, 0.15)
            place = track[round((LEAD + late) * RATE) :][: len(voice)]
            place += voice[: len(place)] / voice.std() * (0.7 if number else 1.0)
        track /= np.sqrt(yardstick.power(track, 2048).max())
        sound = yardstick.in_room(track, room, rooms[rng.integers(len(rooms))], rng).astype(np.float32)
        staged.append(Performance(lead.name, lead.lang, lead.text, sound, tuned=_seed(lead.speaker) % 2 == 0))
    return staged
