"""Any text in synthetic voices that training never hears. Three are for tuning, and the other five for reports."""

import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from models.training.script import Word, pick
from models.training.takes import Take
from models.training.voices import HELD_OUT, Delivery, Kokoro
from models.training.work import Rng, Work, load

_TUNING = ("af_river", "am_eric", "bf_lily")
VOICES = {"tune": _TUNING, "report": tuple(voice for voice in HELD_OUT if voice not in _TUNING), "all": HELD_OUT}
_PORTUGUESE = ("pm_alex", "pf_dora")
"""Training hears the second of these, but not saying cards."""
_RHYTHMS = {"f": "af_bella", "m": "bm_lewis"}
"""Voices that stop cleanly at a full stop lend the others their rhythm."""
_IN_A_RUN = 6
"""Kokoro garbles a short text, so it says several lines at once."""
_ACCENTS = {"en": "en-us", "pt": "pt-br"}

_kokoro = cache(Kokoro)


@cache
def _word(text: str, language: str) -> Word:
    command = ["espeak-ng", "-q", "--ipa", "-v", _ACCENTS[language], text]
    return Word(text, subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip())


def say(lines: Sequence[str], voice: str, delivery: Delivery | None = None, language: str = "en") -> list[Take]:
    """In a line, words that are joined by _ are pronounced together, as a weak "the" needs."""
    words = [[_word(word.replace("_", " "), language) for word in line.split()] for line in ("okay", *lines)]
    return _kokoro().say(words, {voice: 1}, delivery or Delivery(0.95, rhythm=_RHYTHMS[voice[1]]))[1:]


def spoken(lines: Sequence[str], part: str, work: Path, language: str = "en") -> list[Take]:
    """A take of each line, in the part's voices by turns. They are kept in `work`."""
    voices = _PORTUGUESE if language == "pt" else VOICES[part]

    def takes(rng: Rng) -> list[Take]:
        found = []
        for run, at in enumerate(range(0, len(lines), _IN_A_RUN)):
            voice = voices[run % len(voices)]
            speed, pitch = np.exp(rng.uniform([-0.15, -0.1], [0.12, 0.25]))
            delivery = Delivery(speed, pitch, pick(rng, (".", ".", "!")), _RHYTHMS[voice[1]])
            found += say(lines[at : at + _IN_A_RUN], voice, delivery, language)
        return found

    return list(load(Work(work).step(f"synthetic-{part}", "models.training.voices", takes, lines, language)))
