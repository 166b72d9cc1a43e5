"""Makes one reading of a passage from its readings in each of a table's languages.

Other speech sounds the same in every language, so each language's odds against it can simply be averaged. What each
language gave is kept, since only the game knows whose turn it is.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, QUIET, Recogniser, Samples, Utterance

_SAME = 0.5
"""The share of their time that two utterances must have in common to be the same."""


def _worded(utterance: Utterance) -> float:
    """The seconds of it that the vocabulary explains."""
    wordless = sum(utterance.chances.get(said, 0.0) for said in (OTHER, QUIET, FILLER, FRAGMENT))
    return (1 - wordless) * (utterance.end - utterance.start)


def _shared(one: Utterance, other: Utterance) -> float:
    return min(one.end, other.end) - max(one.start, other.start)


def _same(one: Utterance, other: Utterance) -> bool:
    return one is other or _shared(one, other) > _SAME * (max(one.end, other.end) - min(one.start, other.start))


def _as_one(lead: Utterance, readings: Mapping[str, Sequence[Utterance]]) -> Utterance:
    odds: dict[Said, dict[str, float]] = defaultdict(dict)
    for language, utterances in readings.items():
        chances = next((one.chances for one in utterances if _same(one, lead)), {OTHER: 1.0})
        no_word = chances.get(OTHER, 0.0) + chances.get(QUIET, 0.0) + 1e-6
        for said, chance in chances.items():
            if chance:
                odds[said][language] = chance / no_word
    sums = {said: sum(own.values()) for said, own in odds.items()}
    shares = {said: {language: one / sums[said] for language, one in own.items()} for said, own in odds.items()}
    total = sum(sums.values())
    return replace(lead, chances={said: own / total for said, own in sums.items()}, shares=shares)


def pooled(readings: Mapping[str, Sequence[Utterance]]) -> list[Utterance]:
    """Where the languages cut the passage differently, the cuts of the one that explains most are taken."""
    if len(readings) == 1:
        return [utterance for utterances in readings.values() for utterance in utterances]
    leads: list[Utterance] = []
    for one in sorted((one for own in readings.values() for one in own), key=_worded, reverse=True):
        if not any(_shared(one, lead) >= _SAME * min(one.end - one.start, lead.end - lead.start) for lead in leads):
            leads.append(one)
    return [_as_one(lead, readings) for lead in sorted(leads, key=lambda lead: lead.start)]


class Polyglot:
    """For an engine whose models have one language each. A model is opened when its language is first wanted."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        open_one: Callable[[Vocabulary], Recogniser],
        opened: dict[str, Recogniser] | None = None,
    ) -> None:
        self._open_one, self._opened = open_one, {} if opened is None else opened
        for part in vocabulary.each:
            known = self._opened.get(part.language)
            self._opened[part.language] = known.knowing(part) if known else open_one(part)
        self._each = {part.language: self._opened[part.language] for part in vocabulary.each}

    def knowing(self, vocabulary: Vocabulary) -> "Polyglot":
        return Polyglot(vocabulary, self._open_one, self._opened)

    def read(self, passage: Samples) -> list[Utterance]:
        return pooled({language: recogniser.read(passage) for language, recogniser in self._each.items()})
