"""From words to what the table would say was said: a call, a stutter, a filler, a command, or just talk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from referee.core.events import Kind
from referee.core.vocabulary import Vocabulary
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, Word

LONGEST_PAUSE = 0.7
"""Seconds between the words of one phrase, or between a stutter and its call, at most. From the rules."""
TOUCHING = 0.17
"""Seconds between words that belong to one flow of talk, at most: a little under the pause that ends an utterance."""
SHORTEST_STUMBLE = 0.11
"""Seconds. One briefer sound before a call is as often somebody's cleared throat."""


@dataclass(frozen=True)
class Phrase:
    kind: Kind
    text: str | None
    start: float
    end: float
    sure: bool
    apart: bool = False
    stalled: bool = False
    joiner: bool = False
    error: float = 0.02
    """The ± on `start`, in seconds."""
    possible: frozenset[str] = frozenset()
    lone: bool = False
    overlapped: bool = False
    may_be_knock: bool = False


class Phrasebook:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._longest = max(map(len, vocabulary.phrases))
        self._beginnings = {words[:size] for words in vocabulary.phrases for size in range(1, len(words))}
        self._call_words = vocabulary.call_words

    def patience(self, words: Sequence[Word]) -> float:
        """Seconds that the speaker is given to go on, as after "parra…", "b-…" or "referee…"."""
        if not words:
            return 0
        readings = [(words[-1].text,), (words[-1].rival or "",)]
        if (FRAGMENT,) in readings or any(
            r in self._beginnings and r not in self._vocabulary.phrases for r in readings
        ):
            return LONGEST_PAUSE
        return self._vocabulary.wait if readings[0] in self._beginnings else 0

    def phrases(self, words: Sequence[Word]) -> list[Phrase]:
        found = _with_talk_joined(_with_stutters_joined(list(self._matches(words))))
        return [_with_doubts(phrase, words) for phrase in found]

    def _matches(self, words: Sequence[Word]) -> Iterator[Phrase]:
        at = 0
        while at < len(words):
            for size in range(min(self._longest, len(words) - at), 0, -1):
                run = words[at : at + size]
                unbroken = all(b.start - a.end <= self._pause_after(a) for a, b in pairwise(run))
                if unbroken and (meaning := self._meaning(run)):
                    sure, apart = all(word.sure for word in run), all(word.apart for word in run)
                    yield Phrase(*meaning, run[0].start, run[-1].end, sure, apart)
                    break
            else:
                yield self._lone(words[at])
            at += size

    def _meaning(self, run: Sequence[Word]) -> tuple[Kind, str] | None:
        """A doubtful "parrot" that runs into a colour is best read as "parra"."""
        first, *rest = (word.text for word in run)
        known = self._vocabulary.phrases
        runs_on = rest and first in self._call_words and run[1].start - run[0].end <= TOUCHING
        return known.get((first, *rest)) or (known.get((run[0].rival or "", *rest)) if runs_on else None)

    def _pause_after(self, word: Word) -> float:
        return ((word.text,) in self._vocabulary.phrases and self._vocabulary.wait) or LONGEST_PAUSE

    def _lone(self, word: Word) -> Phrase:
        """A word that makes no phrase."""
        if word.text in (FILLER, FRAGMENT):
            return Phrase(Kind.FILLER if word.text == FILLER else Kind.STUTTER, None, word.start, word.end, word.sure)
        if word.text == OTHER:
            return Phrase(Kind.OTHER, word.rival, word.start, word.end, word.sure, lone=word.apart)
        if word.text in self._call_words:
            # "Parrot" with a swallowed t is all but "parra", and the doubt goes to the player.
            if meaning := self._vocabulary.phrases.get((word.rival or "",)):
                return Phrase(*meaning, word.start, word.end, False, word.apart)
            return Phrase(Kind.OTHER, word.text, word.start, word.end, word.sure, word.apart, stalled=True)
        doubtful = word.rival in self._call_words
        joiner = word.text in self._vocabulary.joiners
        return Phrase(Kind.OTHER, word.rival if doubtful else None, word.start, word.end, not doubtful, joiner=joiner)


def _with_doubts(phrase: Phrase, words: Sequence[Word]) -> Phrase:
    own = [word for word in words if phrase.start <= word.start < phrase.end]
    possible = frozenset().union(*(word.possible for word in own))
    phrase = replace(phrase, overlapped=any(word.overlapped for word in own))
    if phrase.stalled:  # Even the clearest lone "parra" may have been "parrot" with its t swallowed.
        return replace(phrase, sure=False, stalled=phrase.sure, possible=possible)
    return replace(phrase, possible=possible | {"cluck"} if phrase.kind is Kind.OTHER else possible)


def _with_stutters_joined(phrases: list[Phrase]) -> list[Phrase]:
    """Fragments, and a "parra" that is said again, make one stutter. It is sure only if its call follows."""
    result: list[Phrase] = []
    for phrase in reversed(phrases):
        following = result[-1] if result and result[-1].start - phrase.end <= LONGEST_PAUSE else None
        repeated = phrase.stalled and following and (following.text or "").startswith(f"{phrase.text}-")
        if phrase.kind is not Kind.STUTTER and not repeated:
            result.append(phrase)
        elif following and following.kind is Kind.STUTTER:
            sure = following.sure or (phrase.sure and following.apart)
            result[-1] = replace(following, start=phrase.start, sure=sure)
        else:
            spoils = following is not None and following.kind is Kind.CALL
            clear = phrase.sure and phrase.end - phrase.start >= SHORTEST_STUMBLE
            sure = clear and spoils and following is not None and following.sure
            result.append(Phrase(Kind.STUTTER, None, phrase.start, phrase.end, sure, apart=spoils))
    return result[::-1]


def _is_talk(phrase: Phrase) -> bool:
    return phrase.kind is Kind.OTHER and not (phrase.joiner or phrase.stalled)


def _with_talk_joined(phrases: list[Phrase]) -> list[Phrase]:
    """Whatever flows into talk is talk too, unless it stands apart, and then it is never sure."""
    flows: list[list[Phrase]] = []
    for phrase in phrases:
        if flows and phrase.start - flows[-1][-1].end <= TOUCHING:
            flows[-1].append(phrase)
        else:
            flows.append([phrase])
    result: list[Phrase] = []
    for flow in flows:
        if not any(map(_is_talk, flow)):
            result += [phrase for phrase in flow if not phrase.joiner or len(flow) == 1]
            continue
        talk: Phrase | None = None
        for phrase in flow:
            if phrase.apart and not phrase.stalled:
                result.append(replace(phrase, sure=False))
                talk = None
                continue
            held_call = phrase.kind is Kind.CALL or (phrase.kind is Kind.OTHER and not phrase.sure)
            text = phrase.text if held_call else None
            if talk:
                result[-1] = talk = replace(
                    talk, text=talk.text or text, end=phrase.end, sure=talk.sure and not held_call
                )
            else:
                lone = phrase.lone and len(flow) == 1
                result.append(talk := Phrase(Kind.OTHER, text, phrase.start, phrase.end, not held_call, lone=lone))
    return result
