"""Hears what only a match listens for: commands with names in them, and answers that may be said in a row.

They are as long as a sentence, so the head takes them for talk, or for several utterances. Wherever an utterance is
not plainly a call, the decoder is asked again, with a prompt that lists the match's own words. Calls are never weighed
against those, so no name can make a call harder to hear.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from referee.core.catalogue import ENGLISH
from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.beam import BeamSearch
from referee.hearing.decoder import Decoder
from referee.hearing.encoder import Rows
from referee.hearing.recogniser import OTHER, Utterance
from referee.hearing.tokens import Tokens
from referee.hearing.utterances import QUIET, Stretch

Found = Sequence[tuple[Stretch, Utterance]]
Joined = tuple[int, list[Utterance]]
"""How many utterances are replaced, and by what."""

_SHORTEST = 0.2
"""Seconds that a word takes at least."""
_OTHERWISE_HEARD = 0.9
"""The chance of another phrase from which the decoder is not asked again."""
_MOST_PARTS = 4
"""Utterances that one command may have been taken for."""

# From synthetic voices, and real talk, that are for tuning.
_WHOLE, _BEGUN = 4000.0, 200.0
"""What the decoder's chance of a command, and of the start of one, is multiplied by to give its odds. Little else
opens with the attention word and goes on at all like a command."""
_FOREIGN = 0.1
"""The share of those that holds in another language, whose adapter finds a command in garbled words more readily."""
_SHARPNESS = 2
"""The power to which the decoder's chance of an answer counts."""
_EACH_MORE = 20.0
"""What that chance is multiplied by for each answer after the first."""
_LEAD, _SYLLABLE, _TOO_LONG = 0.6, 0.25, 0.2
"""Seconds that answers may well take. Each of the third more is a nat against them: the decoder likes to stop early."""


def _chances(odds: dict[Said, float]) -> dict[Said, float]:
    total = 1 + sum(odds.values())
    return {said: own / total for said, own in odds.items()} | {OTHER: 1 / total}


def _syllables(said: Said) -> int:
    return len(re.findall(r"[aeiouyà-ü]+", " ".join(said)))


def _as_one(found: Found, chances: dict[Said, float]) -> Utterance:
    return Utterance(found[0][1].start, found[-1][1].end, chances, min(one.overlap for _, one in found))


def _searched(search: BeamSearch, found: Found, rows: Rows) -> dict[Said, float]:
    return search.search(rows.of(search.language)[found[0][0].around.start : found[-1][0].around.stop])


class Commands:
    def __init__(self, folder: Path, vocabulary: Vocabulary, decoder: Decoder) -> None:
        tokens, self._vocabulary = Tokens(folder), vocabulary
        self._addressed, self._answers = (
            BeamSearch(decoder, tokens, words) if words else None
            for words in (vocabulary.addressed, vocabulary.answers)
        )

    def among(self, found: Found, rows: Rows) -> list[Utterance]:
        """The utterances, with those that make up a command or a row of answers put in the place of theirs."""
        utterances: list[Utterance] = []
        while found:
            (stretch, first), some = found[0], found[:_MOST_PARTS]
            other = first.best != OTHER and first.best[0] != self._vocabulary.attention
            plain = other and first.chances[first.best] >= _OTHERWISE_HEARD
            joined = None
            if not plain and first.end - first.start >= _SHORTEST and stretch.classes.argmax() != QUIET:
                joined = self._command(some, rows) or self._row(some, rows)
            parts, own = joined or (1, [first])
            utterances += own
            found = found[parts:]
        return utterances

    def _command(self, found: Found, rows: Rows) -> Joined | None:
        """The most utterances that make a whole command, or else the start of one."""
        phrases, begun = self._vocabulary.phrases, None
        trust = 1 if self._vocabulary.language == ENGLISH else _FOREIGN
        for parts in range(len(found), 0, -1):
            if not self._addressed or not (scores := _searched(self._addressed, found[:parts], rows)):
                break
            odds = {said: own * trust * (_WHOLE if said in phrases else _BEGUN) for said, own in scores.items()}
            one = _as_one(found[:parts], _chances(odds))
            if one.best in phrases:
                return parts, [one]
            begun = begun or ((parts, [one]) if one.best != OTHER else None)
        return begun

    def _row(self, found: Found, rows: Rows) -> Joined | None:
        """The fewest utterances that make one answer or more. Each answer gets its share of their time."""
        for parts in range(1, min(2, len(found)) + 1):
            if not self._answers or not (scores := _searched(self._answers, found[:parts], rows)):
                break
            whole = _as_one(found[:parts], self._row_chances(scores, found[parts - 1][1].end - found[0][1].start))
            if whole.best != OTHER:
                each, answers = (whole.end - whole.start) / len(whole.best), []
                for place, word in enumerate(whole.best):
                    chance = min(1.0, sum(own for said, own in whole.chances.items() if word in said))
                    start, chances = whole.start + place * each, {(word,): chance, OTHER: 1 - chance}
                    answers.append(replace(whole, start=start, end=start + each, chances=chances))
                return parts, answers
        return None

    def _row_chances(self, scores: dict[Said, float], seconds: float) -> dict[Said, float]:
        odds: dict[Said, float] = {}
        even = (self._vocabulary.answers or self._vocabulary).calibration.answer
        for said, chance in scores.items():
            if said[-1:] in self._vocabulary.phrases:
                row = tuple(word for word in said if (word,) in self._vocabulary.phrases)
                fit = math.exp(min(0.0, _LEAD + _SYLLABLE * _syllables(said) - seconds) / _TOO_LONG)
                odds[row] = odds.get(row, 0) + chance * fit * _EACH_MORE ** (len(row) - 1)
        return _chances({row: (own / even) ** _SHARPNESS for row, own in odds.items()})
