"""From utterances to what the table would say was said: a call, a stutter, a filler, a command, or just talk.

Nothing is settled here. Each phrase keeps all of its readings, and joining two utterances multiplies their chances.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from referee.core.events import Kind, Reading
from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.recogniser import FILLER, FRAGMENT, HANGING, OTHER, QUIET, Utterance

LONGEST_PAUSE = 0.7
"""Seconds between the words of one phrase, or between a stutter and its call, at most. From the rules."""
UNFINISHED = 0.2
"""The chance of a broken-off word, or of half a phrase, from which the speaker is given that long to go on."""
_BEFORE_A_CALL, _BEFORE_NOTHING = 2.0, 0.1
"""What the odds of a stutter are multiplied by. A scrap of voice that leads to no call is seldom one."""
_TWO_IN_A_ROW = 0.4
"""How much rarer two whole phrases are, so close together that they could be one."""
_LEAST, _MOST_READINGS = 2e-5, 8
"""Fainter readings, and any more, are dropped."""
_KINDS = {QUIET: Kind.NOISE, FILLER: Kind.FILLER, FRAGMENT: Kind.STUTTER}

Meaning = tuple[Kind, str | None]


@dataclass(frozen=True)
class Phrase:
    start: float
    end: float
    readings: tuple[Reading, ...]
    """The likeliest first."""
    overlap: float = 0.0
    error: float = 0.02
    """The ± on `start`, in seconds."""
    versions: tuple[tuple[str, Reading], ...] = ()
    """As in `Heard`."""

    @property
    def kind(self) -> Kind:
        return self.readings[0].kind

    def chance(self, *kinds: Kind) -> float:
        return sum(reading.chance for reading in self.readings if reading.kind in kinds)


def ranked(odds: Mapping[Meaning, float]) -> tuple[Reading, ...]:
    total = sum(odds.values())
    likeliest = sorted(odds.items(), key=lambda entry: -entry[1])[:_MOST_READINGS]
    return tuple(Reading(*meaning, round(own / total, 5)) for meaning, own in likeliest if own >= _LEAST * total)


class Phrasebook:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._stalls = {
            words[:size]: text.partition("-")[0] if "-" in text else " ".join(words[:size])
            for words, (kind, text) in vocabulary.phrases.items()
            for size in range(1, len(words))
            if kind is Kind.CALL and words[:size] not in vocabulary.phrases
        }
        """The first words of a call, with their label. That of "plappara" is `parra`, as in `parra-red`."""
        self._halves = (vocabulary.beginnings - vocabulary.phrases.keys()) | {FRAGMENT}

    def patience(self, utterances: Sequence[Utterance]) -> float:
        """Seconds that the speaker is given to go on, as after "parra…", "b-…" or "referee…"."""
        if not utterances:
            return 0
        *_, last = self._joined(utterances)
        if self.unfinished(last) >= UNFINISHED:
            return LONGEST_PAUSE
        return self._vocabulary.wait if last.best in self._vocabulary.beginnings else 0

    def command_begun(self, utterances: Sequence[Utterance]) -> float | None:
        """When a command began that the utterances end in the middle of, if the match has long ones."""
        openers = {part.attention for part in self._vocabulary.each if part.addressed}
        last = self._joined(utterances)[-1] if utterances and openers else None
        return last.start if last and last.best[0] in openers and last.best in self._halves else None

    def unfinished(self, utterance: Utterance) -> float:
        """The chance that it is a broken-off word, or the first part of a phrase."""
        return sum(chance for said, chance in utterance.chances.items() if said in self._halves)

    def phrases(self, utterances: Sequence[Utterance]) -> list[Phrase]:
        found: list[Phrase] = []
        for utterance in reversed(self._joined(utterances)):
            following = found[0] if found and found[0].start - utterance.end <= LONGEST_PAUSE else None
            phrase = self._phrase(utterance, following)
            if following and phrase.kind is following.kind is Kind.STUTTER:
                found[0] = _one_stutter(phrase, following)
            else:
                found.insert(0, phrase)
        return found

    def _phrase(self, utterance: Utterance, following: Phrase | None) -> Phrase:
        each = {part.language: self._odds(utterance, following, part) for part in self._vocabulary.each}
        odds: dict[Meaning, float] = defaultdict(float)
        for own in each.values():
            for meaning, one in own.items():
                odds[meaning] += one
        readings, total = ranked(odds), sum(odds.values())
        versions = tuple(
            (language, Reading(reading.kind, reading.label, own[reading.kind, reading.label] / total))
            for language, own in each.items()
            for reading in readings
            if self._vocabulary.parts and own.get((reading.kind, reading.label))
        )
        return Phrase(utterance.start, utterance.end, readings, utterance.overlap, versions=versions)

    def _share(self, utterance: Utterance, said: Said, part: Vocabulary) -> float:
        """Of the chance of those words, what is due to one language."""
        if not (parts := self._vocabulary.parts):
            return 1.0
        if said in utterance.shares:
            return utterance.shares[said].get(part.language, 0.0)
        having = [one.language for one in parts if said in one.pieces] or [one.language for one in parts]
        return (part.language in having) / len(having)

    def _odds(self, utterance: Utterance, following: Phrase | None, part: Vocabulary) -> dict[Meaning, float]:
        odds: dict[Meaning, float] = defaultdict(float)
        next_call = (following.readings[0].label or "") if following and following.kind is Kind.CALL else ""
        for said, chance in utterance.chances.items():
            chance *= self._share(utterance, said, part)
            if said in self._stalls and next_call.startswith(f"{self._stalls[said]}-"):  # "Parra, parra-red."
                odds[Kind.STUTTER, None] += chance
            elif said in self._stalls:
                odds[Kind.OTHER, self._stalls[said]] += chance
            else:
                odds[part.phrases.get(said) or (_KINDS.get(said, Kind.OTHER), None)] += chance
        leads_on = following.chance(Kind.CALL, Kind.STUTTER) if following else 0.0
        odds[Kind.STUTTER, None] *= leads_on * _BEFORE_A_CALL + _BEFORE_NOTHING
        return odds

    def _joined(self, utterances: Sequence[Utterance]) -> list[Utterance]:
        joined: list[Utterance] = []
        for part in (part for utterance in utterances for part in self._parted(utterance)):
            if joined and (whole := self._as_one(joined[-1], part)):
                joined[-1] = whole
            else:
                joined.append(part)
        return joined

    def _parted(self, utterance: Utterance) -> Iterator[Utterance]:
        """A joiner parts one breath into phrases, as in "blue, no, red". Each gets its share of the time."""

        def parts(said: Said) -> list[Said]:
            return [tuple(run) for _, run in groupby(said, self._vocabulary.joiners.__contains__)]

        likeliest = parts(utterance.best)
        if len(likeliest) == 1:
            yield utterance
            return
        start, each = utterance.start, (utterance.end - utterance.start) / len(utterance.best)
        for place, words in enumerate(likeliest):
            chances: dict[Said, float] = defaultdict(float)
            for said, chance in utterance.chances.items():
                chances[own[place] if len(own := parts(said)) == len(likeliest) else OTHER] += chance
            yield Utterance(start, start := start + each * len(words), chances, utterance.overlap)

    def _as_one(self, first: Utterance, second: Utterance) -> Utterance | None:
        """Both as one phrase, if that is likelier than their being two."""
        phrases, beginnings = self._vocabulary.phrases, self._vocabulary.beginnings
        odds: dict[Said, float] = defaultdict(float)
        together = 0.0
        for head, its_chance in first.chances.items():
            pause = (head in phrases and self._vocabulary.wait) or LONGEST_PAUSE
            goes_on = head in beginnings and second.start - first.end <= pause
            for tail, chance in second.chances.items():
                if goes_on and (head + tail in phrases or head + tail in beginnings):
                    # A part of a phrase was taken to be rare, but beside its other part it is not.
                    lone_parts = (head not in phrases) + (tail not in phrases)
                    odds[head + tail] += (own := its_chance * chance / HANGING**lone_parts)
                    together += own
                else:
                    own = its_chance * chance * (_TWO_IN_A_ROW if head in phrases and tail in phrases else 1)
                    odds[head if head in phrases else tail if tail in phrases else OTHER] += own
        if together <= (total := sum(odds.values())) / 2:
            return None
        chances = {said: own / total for said, own in odds.items()}
        return Utterance(first.start, second.end, chances, max(first.overlap, second.overlap))


def _one_stutter(first: Phrase, second: Phrase) -> Phrase:
    """Two scraps in a row bear each other out."""
    odds = {
        (reading.kind, reading.label): reading.chance * (1 - second.readings[0].chance) for reading in first.readings
    }
    odds[Kind.STUTTER, None] += second.readings[0].chance
    return Phrase(first.start, second.end, ranked(odds), min(first.overlap, second.overlap))
