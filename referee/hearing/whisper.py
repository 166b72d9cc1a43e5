"""The default engine: Whisper base's encoder on a short passage, read by a small head of our own.

The head names the word in each 20 ms, out of every game's words. Those of other games count as other speech.
"""

from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from referee.catalog.vocabulary import Vocabulary
from referee.errors import RefereeError
from referee.events import RATE, Kind
from referee.hearing.decoding import QUIET, Reading
from referee.hearing.features import whisper_picture
from referee.hearing.network import network
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, Samples, Word

FRAME = 320
"""Samples for each row that the encoder gives: 20 ms."""


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)

    def describe(self, passages: list[Samples]) -> Any:
        """For passages of one length: a row of 512 values for each `FRAME` of each."""
        pictures = np.ascontiguousarray([whisper_picture(passage).T for passage in passages])
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(pictures)))


class WhisperRecogniser:
    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        self._encoder, self._head = Encoder(folder), network("words")
        if unknown := vocabulary.words.difference(self._head.labels):
            raise RefereeError(f"the recogniser was not trained on {', '.join(sorted(unknown))}: try --engine vosk")
        self._labels = [QUIET, OTHER, FILLER, FRAGMENT, *sorted(vocabulary.words)]
        columns = [self._labels.index(label if label in self._labels else OTHER) for label in self._head.labels]
        self._pooling = np.eye(len(self._labels), dtype=np.float32)[columns]
        self._calls = {word for words, (kind, _) in vocabulary.phrases.items() if kind is Kind.CALL for word in words}
        self.read(np.zeros(RATE // 2, np.float32))  # The first reading is slow, so no player should wait for it.

    def read(self, passage: Samples) -> list[Word]:
        if len(passage) < 2 * FRAME:
            return []
        labels, marks = self._head(states=self._encoder.describe([passage]))
        chances = np.exp(labels[0]) @ self._pooling
        return Reading(self._labels, self._calls, chances, marks[0, :, 0], marks[0, :, 1], FRAME / RATE).words()
