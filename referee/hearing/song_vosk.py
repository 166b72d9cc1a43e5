"""Reads verses with a Vosk model's whole language. It was made for speech, so no verse counts as clear."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.languages import Language
from referee.hearing.recogniser import Samples
from referee.hearing.song import SungWord, Verse
from referee.hearing.vosk import PEAK, load_vosk

_TELLING: dict[Language, str] = {"pt": "coração", "de": "mädchen", "fr": "fenêtre"}
"""A word that only that language's model has."""


class VoskSongReader:
    def __init__(self, folder: Path, english: bool) -> None:
        """Unless it is known to be `english`, the model is taken to be in the song's language."""
        model, self._decoder = load_vosk(folder)
        known = (own for own, word in _TELLING.items() if not english and model.vosk_model_find_word(word) >= 0)
        self._own: Language = next(known, "en")

    def read(self, passage: Samples, language: Language | None) -> Verse:
        if language not in (None, self._own):
            raise RefereeError("vosk-other-language")
        found = (token for token in self._tokens(passage) if not token["word"].startswith(("[", "<")))
        words = tuple(SungWord(token["word"], token["start"], token["end"], token["conf"]) for token in found)
        return Verse(words, self._own, clear=False)

    def aside(self, passage: Samples) -> str:
        return " ".join(token["word"] for token in self._tokens(passage))

    def _tokens(self, passage: Samples) -> list[dict[str, Any]]:
        if not passage.any():
            return []
        decoder = self._decoder()
        decoder.SetWords(True)
        sound = (passage * (PEAK * 32767 / np.abs(passage).max())).astype("<i2").tobytes()
        results = []
        for first in range(0, len(sound), RATE):
            if decoder.AcceptWaveform(sound[first : first + RATE]):
                results.append(decoder.Result())
        return [token for result in (*results, decoder.FinalResult()) for token in json.loads(result).get("result", [])]
