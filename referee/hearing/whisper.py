"""The default engine. Whisper's encoder describes a passage, our head finds the utterances in it, and Whisper's decoder
scores the game's phrases for each. The two opinions are then made into one set of chances."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from referee.core.events import RATE
from referee.core.vocabulary import Said, Vocabulary
from referee.hearing import utterances
from referee.hearing.encoder import Encoder
from referee.hearing.features import FRAME, Samples
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, QUIET, Utterance
from referee.hearing.rescorer import Rescorer, Scores
from referee.hearing.utterances import Stretch, find_utterances

_NO_PHRASE = 0.004
"""Under this chance of a word said alone, or of a filler, the decoder is not asked."""
_UNASKED = Scores({}, 0.0, 0.0)


def chances_of(stretch: Stretch, scores: Scores) -> dict[Said, float]:
    quiet, word, talk, filler, fragment = stretch.classes.tolist()
    other = max(0.0, 1 - sum(scores.phrases.values()) - scores.filler - scores.nothing)
    odds = {said: chance * (word + 0.3 * talk + 0.002) * 3 for said, chance in scores.phrases.items()}
    odds[OTHER] = (other + 0.003) * (word + talk)
    odds[FILLER] = (scores.filler + 0.05) * filler
    odds[FRAGMENT] = 0.5 * fragment
    odds[QUIET] = (scores.nothing + 0.2) * quiet
    total = sum(odds.values())
    return {said: own / total for said, own in odds.items()}


def utterance_of(stretch: Stretch, scores: Scores) -> Utterance:
    start, end = (frame * FRAME / RATE for frame in (stretch.frames.start, stretch.frames.stop))
    return Utterance(start, end, chances_of(stretch, scores), stretch.overlap)


class WhisperRecogniser:
    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        self._rescorer, self._encoder = Rescorer(folder, vocabulary), Encoder(folder)
        self.read(np.zeros(RATE // 2, np.float32))  # The first reading is slow, so no player should wait for it.

    def read(self, passage: Samples) -> list[Utterance]:
        return [utterance_of(*both) for both in self.opinions(passage)]

    def opinions(self, passage: Samples) -> Iterator[tuple[Stretch, Scores]]:
        """The head's and the decoder's, of each utterance."""
        if len(passage) < 2 * FRAME:
            return
        states = self._encoder.describe(passage)
        for stretch in find_utterances(states):
            asked = stretch.classes[[utterances.WORD, utterances.FILLER]].sum() >= _NO_PHRASE
            yield stretch, self._rescorer.score(states[stretch.around]) if asked else _UNASKED
