"""How well the announcer's synthetic voice is understood in each language, and how long it takes to render.

    python -m benchmarks.announcer [LANG...]

It says Pug Party's twelve reasons for a refusal, which played no part in choosing the voices. Whisper small writes each
down, and the figure is the share of the letters that it gets wrong.
"""

import argparse
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from referee.catalog import store
from referee.catalog.models import known_models, voice_model
from referee.core.events import RATE
from referee.core.languages import LANGUAGES
from referee.core.messages import Message
from referee.hearing.song_whisper import WhisperSongReader
from referee.table.voice import Voice

REASONS = (
    "too-low too-high mixed too-many one-at-a-time not-held blind-due blind-early empty-pile must-play no-pass table"
)


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("languages", nargs="*", metavar="LANG")
    reader = WhisperSongReader(store.ensure(known_models()["whisper-small"]))
    for language in parser.parse_args().languages or LANGUAGES:
        store.ensure(known_models()[voice_model(language)])
        phrases = [Message("pug-party-say-cause", reason=reason).words(language) for reason in REASONS.split()]
        with tempfile.TemporaryDirectory() as scratch, closing(Voice(language, Path(scratch))) as voice:
            began = time.monotonic()
            voice.prepare(phrases)
            sounds = [sound for phrase in phrases if (sound := voice.say(phrase, 600)) is not None]
            took = time.monotonic() - began
        if len(sounds) < len(phrases):
            raise SystemExit(str(voice.note))
        wrong = 0
        for phrase, sound in zip(phrases, sounds, strict=True):
            written = " ".join(word.text for word in reader.read(np.pad(sound, RATE // 4), language).words)
            if errors := Levenshtein.distance(letters(written), letters(phrase)):
                print(f"  {phrase} -> {written}")
            wrong += errors
        total, seconds = sum(len(letters(phrase)) for phrase in phrases), sum(map(len, sounds)) / RATE
        print(f"{language}: {wrong} of {total} letters wrong; {seconds:.0f} s of speech took {took:.0f} s", flush=True)


if __name__ == "__main__":
    main()
