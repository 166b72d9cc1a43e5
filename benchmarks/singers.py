"""Stages the corpus's singers in a room, alone or several at once, and picks the cards to ask about."""

import zlib
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.core.languages import Language

LEAD = 0.5
"""Seconds of the room before and after a song."""
SYNTHETIC: dict[Language, tuple[str, ...]] = {
    "de": (
        "Die Sonne geht am Himmel auf, und wir tanzen durch den Sommer.",
        "Mein Herz ist schwer wie ein Stein, seit du fortgegangen bist.",
        "Im Garten blühen rote Rosen, und die Vögel singen leise.",
        "Ich träume jede Nacht von deinen Augen und vom weiten Meer.",
        "Der alte König sitzt allein am Fenster und zählt die Sterne.",
        "Komm mit mir über die Brücke, der Regen wäscht die Tränen fort.",
    ),
    "fr": (
        "Le soleil se lève sur la ville, et nous dansons tout l'été.",
        "Mon cœur est lourd comme une pierre depuis que tu es partie.",
        "Dans le jardin poussent des roses, et les oiseaux chantent doucement.",
        "Je rêve chaque nuit de tes yeux et de la grande mer.",
        "Le vieux roi reste seul à la fenêtre et compte les étoiles.",
        "Viens avec moi sur le pont, la pluie emporte nos larmes.",
    ),
}
"""Our own lines, for the languages in which the corpus has no singers."""
_VOICES = {"de": ("if_sara", "im_nicola", "bm_george"), "fr": ("ff_siwis", "am_michael", "ff_siwis")}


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


def _rooms(clips: list[Any]) -> list[Audio]:
    return [clip.samples for clip in clips if clip.kind == "background" and clip.label == "room"]


def synthetic_performances(yardstick: Any, room: str = "table") -> list[Performance]:
    """Synthetic speech that a vocoder has put to a tune. No voice is German, so those have an accent."""
    from fixtures.audio.make_songs import said, sung
    from models.training.voices import Kokoro

    kokoro, rooms, staged = Kokoro(), _rooms(yardstick.load(Path(yardstick.__file__).parent / "corpus")), []
    for language, lines in SYNTHETIC.items():
        for number, (line, voice) in enumerate(zip(lines, cycle(_VOICES[language]))):
            rng = np.random.default_rng(_seed(line))
            track = np.pad(sung(said(kokoro, line, language, voice), hold=2), round(LEAD * RATE))
            track /= np.sqrt(yardstick.power(track, 2048).max())
            sound = yardstick.in_room(track, room, rooms[rng.integers(len(rooms))], rng).astype(np.float32)
            staged.append(Performance(f"{language}-{number}", language, line, sound, tuned=False))
    return staged


def performances(yardstick: Any, voices: int = 1, room: str = "table") -> list[Performance]:
    """A lead singer for each clip. The others sing the same words 3 dB lower, and never quite together.

    They are other singers of the same line at much the same speed, where the corpus has them. Otherwise they are the
    lead again, played up to 2% faster or slower and up to 0.15 s late.
    """
    clips = yardstick.load(Path(yardstick.__file__).parent / "corpus")
    rooms, songs = _rooms(clips), [clip for clip in clips if clip.kind == "singing"]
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
