"""The default engine. Whisper's encoder describes a passage, our head finds the utterances in it, and Whisper's decoder
scores the game's phrases for each. The two opinions are then made into one set of chances."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from referee.core.catalogue import ENGLISH
from referee.core.events import RATE, SURE
from referee.core.vocabulary import Said, Vocabulary
from referee.hearing import utterances
from referee.hearing.commands import Commands
from referee.hearing.encoder import Encoder, Rows
from referee.hearing.features import FRAME, Samples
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
_FOREIGN = 5.0
"""What the odds of a phrase are multiplied by in another language, in which the decoder is less sure of any word. It
was set on synthetic voices that training never heard."""
_FOREIGN_PHRASE, _TAKEN_FOR_TALK = 1.5, 0.6
"""Seconds that a phrase takes at most, and the share of such short talk that may be one."""
_DOUBLED = re.compile(r"([bcdgkpt])[lr]?[aeiou]\1")
"""A word such as "papagaio" or "plappara"."""
_CLOSURE, _UNBROKEN = 0.24, 0.15
"""The most seconds between its first syllables, and its chance from which even a clear other word is no stutter."""

_Read = tuple[Stretch, Utterance]


def _seconds(stretch: Stretch) -> float:
    return float(stretch.frames.stop - stretch.frames.start) * FRAME / RATE


def _classes(stretch: Stretch, vocabulary: Vocabulary) -> list[float]:
    """The head learnt which phrases are said alone from English. It takes another language's for short sentences."""
    classes = stretch.classes.copy()
    if vocabulary.language != ENGLISH and _seconds(stretch) <= _FOREIGN_PHRASE:
        moved = _TAKEN_FOR_TALK * classes[utterances.TALK]
        classes[[utterances.WORD, utterances.TALK]] += moved, -moved
    return list(classes.tolist())


def chances_of(stretch: Stretch, scores: Scores, vocabulary: Vocabulary) -> dict[Said, float]:
    (quiet, word, talk, filler, fragment), seconds = _classes(stretch, vocabulary), _seconds(stretch)
    trust = vocabulary.calibration.trust * (1 if vocabulary.language == ENGLISH else _FOREIGN)

    def spoken(said: Said) -> float:
        heard = word + talk / 2 + filler * vocabulary.hums.issuperset(said)
        fit = min(0.0, _LEAD + _EACH_WORD * len(said) - seconds) - stretch.overlap
        return _PHRASE * trust * (heard**_SPOKEN + _HEAD_ERRS) * math.exp(fit)

    odds = {said: chance * spoken(said) for said, chance in scores.phrases.items()}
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
        more = vocabulary.addressed or vocabulary.answers
        self._commands = Commands(folder, vocabulary, self.rescorer.decoder) if more else None
        self._doubled = frozenset(filter(_DOUBLED.match, self.usual.call_words))

    def scores(self, stretch: Stretch, rows: Rows) -> Scores:
        _, word, _, filler, _ = _classes(stretch, self.usual)
        if word + filler < _NO_PHRASE:
            return _UNASKED
        return self.rescorer.score(rows.of(self.usual.language)[stretch.around])

    def _utterance(self, stretch: Stretch, rows: Rows) -> Utterance:
        return utterance_of(stretch, self.scores(stretch, rows), self.usual)

    def _unbroken(self, first: Stretch, second: Stretch, alone: Utterance, rows: Rows) -> _Read | None:
        """Both as one, if they may be a word that begins as a stutter does. The head takes such a word for one."""
        close = (second.frames.start - first.frames.stop) * FRAME / RATE <= _CLOSURE
        if not self._doubled or not close or first.classes.argmax() != utterances.FRAGMENT:
            return None
        frames, around = slice(first.frames.start, second.frames.stop), slice(first.around.start, second.around.stop)
        whole = replace(second, frames=frames, around=around)
        utterance = self._utterance(whole, rows)
        chance = sum(own for said, own in utterance.chances.items() if self._doubled.intersection(said))
        plain = (said for said in self.usual.phrases if self._doubled.isdisjoint(said))
        another_word = any(alone.chances.get(said, 0.0) >= SURE for said in plain)
        return None if another_word and chance < _UNBROKEN else (whole, utterance)

    def read(self, stretches: Sequence[Stretch], rows: Rows) -> list[Utterance]:
        found: list[_Read] = []
        for stretch in stretches:
            last = stretch, self._utterance(stretch, rows)
            while found and (whole := self._unbroken(found[-1][0], *last, rows)):
                last = whole
                found.pop()
            found.append(last)
        return self._commands.among(found, rows) if self._commands else [utterance for _, utterance in found]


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
        rows = Rows(self._encoder, passage)
        stretches = find_utterances(rows.english, passage)
        return pooled({own.usual.language: own.read(stretches, rows) for own in self._languages})
