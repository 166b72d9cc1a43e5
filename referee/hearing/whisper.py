"""The default engine: Whisper base's encoder on a short passage, read by a small head of our own.

The head names the word in each 20 ms, out of every game's words. Those of other games count as other speech. Whisper's
decoder then gives a second opinion on each word that may be a call.
"""

from pathlib import Path

import numpy as np

from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.messages import listed
from referee.core.vocabulary import Vocabulary
from referee.hearing.decoding import Reading
from referee.hearing.encoder import FRAME, PADDING, Encoder
from referee.hearing.features import Picture
from referee.hearing.network import network
from referee.hearing.opinion import Opinion
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, QUIET, Samples, Word


class WhisperRecogniser:
    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        self._encoder, self._head = Encoder(folder), network("words")
        if unknown := vocabulary.words.difference(self._head.labels):
            raise RefereeError("whisper-untrained", words=listed(sorted(unknown), "comma"))
        self._labels = [QUIET, OTHER, FILLER, FRAGMENT, *sorted(vocabulary.words)]
        columns = [self._labels.index(label if label in self._labels else OTHER) for label in self._head.labels]
        self._pooling = np.eye(len(self._labels), dtype=np.float32)[columns]
        self._vocabulary, self._opinion = vocabulary, Opinion(folder, vocabulary, self._labels)
        self.read(np.zeros(RATE // 2, np.float32))  # The first reading is slow, so no player should wait for it.

    def read(self, passage: Samples) -> list[Word]:
        if len(passage) < 2 * FRAME:
            return []
        states = self._encoder.describe(passage)
        labels, marks = self._head(states=states[None, :-PADDING])
        chances = np.exp(labels[0]) @ self._pooling

        def opinion(frames: slice) -> Picture:
            return self._opinion(states[frames])

        starts, in_sentence, crowded = marks[0].T
        return Reading(
            self._labels, self._vocabulary, chances, starts, in_sentence, crowded, FRAME / RATE, opinion
        ).words()
