"""The default engine. Whisper's encoder describes a passage, our head finds the utterances in it, and Whisper's decoder
scores the game's phrases for each. The two opinions are then made into one set of chances."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from referee.core.events import RATE
from referee.core.vocabulary import Said, Vocabulary
from referee.hearing import utterances
from referee.hearing.commands import Commands
from referee.hearing.encoder import Encoder
from referee.hearing.features import FRAME, Picture, Samples
from referee.hearing.polyglot import pooled
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, QUIET, Utterance
from referee.hearing.rescorer import Rescorer, Scores
from referee.hearing.utterances import Stretch, find_utterances

_NO_PHRASE = 0.05
"""Under this chance of a word said alone, or of a filler, the decoder is not asked."""
_UNASKED = Scores({}, 0.0)

# Fitted by maximum likelihood to 2,200 utterances from the half of the corpus that is for tuning, and rounded.
_PHRASE, _FILLER, _FRAGMENT, _QUIET = 3.5, 0.8, 0.35, 0.5
"""The odds of each against other speech, where both networks are sure."""
_DECODER_ERRS, _HEAD_ERRS = 0.0015, 0.003
_WRITTEN_FILLER = 4.0
"""The odds of a filler that the decoder writes, whatever the head takes it for."""
_SPOKEN = 4
"""The decoder finds words in any noise, so the head's chance of a word counts to this power."""
_LEAD, _EACH_WORD = 0.3, 0.4
"""Seconds that a phrase may well take. Each second more is a nat against it."""
_NEAR_MISS = 2.5
"""The prompt lifts a game's word over its neighbours. So where the decoder wavers between "blue" and "glue", the other
word is likelier than it says: by this many times the product of the two chances."""
_SEVERAL_WORDS = 12.0
"""How much less often other speech passes for a phrase of several words than for one word."""
_SCRAP, _SCRAP_SPREAD = 0.18, 0.025
"""Seconds. A word as short as the first is as likely only its start, and each of the second more is a nat less so."""
_OVERLAPS = 0.3
"""How much rarer two voices at once are at a table than in training."""
_USUAL_FILLER, _LONG_FILLER = 0.5, 0.9
"""Seconds. A shorter hum is more often a sigh or a grunt."""


def chances_of(stretch: Stretch, scores: Scores, vocabulary: Vocabulary) -> dict[Said, float]:
    quiet, word, talk, filler, fragment = stretch.classes.tolist()
    seconds = (stretch.frames.stop - stretch.frames.start) * FRAME / RATE
    spoken = _PHRASE * ((word + talk / 2) ** _SPOKEN + _HEAD_ERRS) * math.exp(-stretch.overlap)
    odds = {
        said: chance * spoken * math.exp(min(0.0, _LEAD + _EACH_WORD * len(said) - seconds))
        for said, chance in scores.phrases.items()
    }
    scraps = sum(odds.values()) * math.exp((_SCRAP - seconds) / _SCRAP_SPREAD)
    written = sum(scores.phrases.values())
    unwritten = max(0.0, 1 - written) + _DECODER_ERRS
    several = sum(own for said, own in odds.items() if len(said) > 1) / (sum(odds.values()) + 1e-9)
    near_misses = _NEAR_MISS * written * unwritten * word
    odds[OTHER] = unwritten * (word + talk + near_misses + _HEAD_ERRS) / _SEVERAL_WORDS**several
    odds[QUIET] = _QUIET * unwritten * quiet
    hum = _FILLER * math.sqrt(unwritten) * filler + _WRITTEN_FILLER * scores.filler * (word + filler)
    odds[FILLER] = hum * (min(seconds, _LONG_FILLER) / _USUAL_FILLER) ** 2
    odds[FRAGMENT] = _FRAGMENT * fragment + scraps
    total = sum(odds.values())
    return {said: own / total for said, own in odds.items()}


def utterance_of(stretch: Stretch, scores: Scores, vocabulary: Vocabulary) -> Utterance:
    start, end = (frame * FRAME / RATE for frame in (stretch.frames.start, stretch.frames.stop))
    crowded = _OVERLAPS * stretch.overlap
    return Utterance(start, end, chances_of(stretch, scores, vocabulary), crowded / (crowded + 1 - stretch.overlap))


class _Language:
    """The decoder's side of hearing, for one language."""

    def __init__(self, folder: Path, vocabulary: Vocabulary, known: "Sequence[_Language]") -> None:
        self.usual: Vocabulary = vocabulary.unprompted
        same = next((other.rescorer for other in known if other.usual == self.usual), None)
        self.rescorer: Rescorer = same or Rescorer(folder, self.usual, known[0].rescorer.decoder if known else None)
        self._commands = Commands(folder, vocabulary, self.rescorer.decoder) if vocabulary.own else None

    def scores(self, stretch: Stretch, states: Picture) -> Scores:
        asked = stretch.classes[[utterances.WORD, utterances.FILLER]].sum() >= _NO_PHRASE
        return self.rescorer.score(states[stretch.around]) if asked else _UNASKED

    def read(self, stretches: Sequence[Stretch], states: Picture) -> list[Utterance]:
        found = [(stretch, utterance_of(stretch, self.scores(stretch, states), self.usual)) for stretch in stretches]
        return self._commands.among(found, states) if self._commands else [utterance for _, utterance in found]


class WhisperRecogniser:
    def __init__(self, folder: Path, vocabulary: Vocabulary, sharing: "WhisperRecogniser | None" = None) -> None:
        self._folder = folder
        self._languages: list[_Language] = []
        for part in vocabulary.each:
            self._languages.append(
                _Language(folder, part, [*(sharing._languages if sharing else ()), *self._languages])
            )
        self._encoder: Encoder = sharing._encoder if sharing else Encoder(folder)
        self.read(np.zeros(RATE // 2, np.float32))  # The first reading is slow, so no player should wait for it.

    def knowing(self, vocabulary: Vocabulary) -> "WhisperRecogniser":
        return WhisperRecogniser(self._folder, vocabulary, self)

    def read(self, passage: Samples) -> list[Utterance]:
        if len(passage) < 2 * FRAME:
            return []
        states = self._encoder.describe(passage)
        stretches = find_utterances(states, passage)
        return pooled({own.usual.language: own.read(stretches, states) for own in self._languages})
