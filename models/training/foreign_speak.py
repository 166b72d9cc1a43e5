"""Has Kokoro and espeak-ng speak the other languages' script, a seeded shard at a time."""

import io
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
import soxr

from models.training import foreign_script
from models.training.script import Word, pick
from models.training.takes import RATE, Take, trimmed, whole
from models.training.voices import HELD_OUT, Delivery, Kokoro, kokoro_styles
from models.training.work import Rng, Work

SHARDS = [
    *((source, language, shard) for language in foreign_script.LANGUAGES for source, shard in
      (("kokoro", 0), ("kokoro", 1), ("kokoro", 2), ("espeak", 0))),
    *((source, language, 0) for language in foreign_script.GAMELESS for source in ("kokoro", "espeak")),
]  # fmt: skip
_LINES = {"kokoro": 144, "espeak": 360}
_IN_A_RUN = 8
_NATIVE = {"de": "", "fr": "f", "pt": "p", "it": "i", "es": "e"}
"""The first letter of Kokoro's voices of each language. It has no German one."""
_PAUSING = {"f": ("af_bella", "af_heart"), "m": ("bm_lewis", "am_santa")}
_VARIANTS = (*(f"m{n}" for n in range(1, 8)), *(f"f{n}" for n in range(1, 6)), "klatt", "klatt2", "klatt3")

_kokoro = cache(Kokoro)


def _by_kokoro(lines: list[list[Word]], language: str, rng: Rng) -> list[Take]:
    """Mostly in a voice with a native's or another European's accent, blended with any other."""
    voices = [voice for voice in kokoro_styles() if voice not in HELD_OUT]
    letters = pick(rng, (_NATIVE[language] or "ie", _NATIVE[language] or "abh", "fpie", "abhfpie"))
    first = pick(rng, [voice for voice in voices if voice[0] in letters])
    second, share = pick(rng, [voice for voice in voices if voice != first]), rng.uniform(-0.1, 0.5)
    marks = "".join(pick(rng, (".", ".", ".", "!", "!", "?")) for _ in lines)
    speed, pitch = np.exp(rng.uniform([-0.25, -0.1], [0.05, 0.25]))
    delivery = Delivery(speed, pitch, marks, pick(rng, _PAUSING[first[1]]))
    # Kokoro garbles the start of a text.
    return _kokoro().say([[Word("", "okˈe")], *lines], {first: 1 - share, second: share}, delivery)[1:]


def _by_espeak(word: Word, language: str, rng: Rng) -> Take:
    voice = f"{foreign_script.accent(language)}+{pick(rng, _VARIANTS)}"
    speed, pitch = (str(rng.integers(*span)) for span in ((115, 190), (25, 80)))
    text = foreign_script.respelt(word.text, language) + pick(rng, (".", "!", "?"))
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", speed, "-p", pitch, text]
    samples, rate = soundfile.read(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    return trimmed(whole(soxr.resample(samples, rate, RATE), word.label, word.text, voice))


def speak(work: Work, source: str, language: str, shard: int) -> Path:
    def takes(rng: Rng) -> list[Take]:
        onnxruntime.set_seed(shard)
        size = _LINES[source] // (1 if language in foreign_script.LANGUAGES else 3)
        lines = foreign_script.lines(language, size, rng)
        if source == "espeak":
            said = [_by_espeak(word, language, rng) for [word] in lines]
        else:
            runs = (lines[at : at + _IN_A_RUN] for at in range(0, size, _IN_A_RUN))
            said = [take for run in runs for take in _by_kokoro(run, language, rng)]
        return [replace(take, language=language) for take in said]

    return work.step(f"{source}-{language}-{shard}", __name__, takes)
