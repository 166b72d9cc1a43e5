"""Any text in synthetic German, French and Portuguese voices, in two parts that share none.

MBROLA's voices are cut from recordings of native speakers. They come from Debian's non-free packages `mbrola` and
`mbrola-de1` and so on, and training never hears them. Kokoro adds one French and two Brazilian voices, and speaks
German with an accent. Training has heard its French one, and the Brazilian one that is for tuning.
"""

import io
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from models.training.foreign_script import respelt, sounds
from models.training.script import Word, pick
from models.training.voices import Delivery, Kokoro
from models.training.work import Rng, Work, load
from referee.audio.sources import Audio
from referee.core.events import RATE

VOICES = {
    ("de", "tune"): ("de1", "de2", "de5", "de6", "af_river"),
    ("de", "report"): ("de3", "de4", "de7", "de8", "bm_george"),
    ("fr", "tune"): ("fr1", "fr2", "fr5", "ca1", "ff_siwis"),
    ("fr", "report"): ("fr3", "fr4", "fr6", "fr7", "ca2"),
    ("pt", "tune"): ("br1", "br2", "pt1", "pf_dora"),
    ("pt", "report"): ("br3", "br4", "pm_alex"),
}
_IN_A_RUN = 6
"""Kokoro garbles a short text, so it says several lines at once."""

_kokoro = cache(Kokoro)


def _by_mbrola(line: str, voice: str, rng: Rng) -> Audio:
    speed, pitch = (str(rng.integers(*span)) for span in ((115, 165), (35, 75)))
    command = ["espeak-ng", "--stdout", "-v", f"mb-{voice}", "-s", speed, "-p", pitch, line]
    samples, rate = soundfile.read(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)


def _by_kokoro(lines: Sequence[str], voice: str, language: str, rng: Rng) -> list[Audio]:
    speed, pitch = np.exp(rng.uniform([-0.2, -0.1], [0.05, 0.25]))
    delivery = Delivery(speed, pitch, pick(rng, (".", ".", "!")), {"f": "af_bella", "m": "bm_lewis"}[voice[1]])
    takes = _kokoro().say([[Word("", said)] for said in ("okˈe", *sounds(list(lines), language))], {voice: 1}, delivery)
    return [take.samples for take in takes[1:]]


def spoken(lines: Sequence[str], language: str, part: str, work: Path) -> list[tuple[str, Audio]]:
    """A take of each line, with its voice. The voices take turns, and the takes are kept in `work`."""
    voices = VOICES[language, part]
    texts = [respelt(line, language) for line in lines]

    def takes(rng: Rng) -> list[tuple[str, Audio]]:
        found: list[tuple[str, Audio]] = []
        for run, at in enumerate(range(0, len(lines), _IN_A_RUN)):
            voice, own = voices[run % len(voices)], texts[at : at + _IN_A_RUN]
            said = _by_kokoro(own, voice, language, rng) if "_" in voice else [_by_mbrola(x, voice, rng) for x in own]
            found += [(voice, samples) for samples in said]
        return found

    return list(load(Work(work).step(f"{language}-{part}", "models.training.voices", takes, texts, voices)))
