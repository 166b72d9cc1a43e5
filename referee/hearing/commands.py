"""Hears a match's own commands, which hold names and are as long as a sentence: "referee, Ben takes it".

The head takes such a command for talk, or for several utterances. So wherever an utterance opens with the attention
word, the decoder is asked again, with a prompt that lists the names, about everything from there on.
"""

from collections.abc import Sequence

from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.features import Picture
from referee.hearing.recogniser import OTHER, Utterance
from referee.hearing.rescorer import Rescorer
from referee.hearing.utterances import QUIET, Stretch

_SHORTEST = 0.25
"""Seconds that an attention word takes at least."""
_OTHERWISE_HEARD = 0.9
"""The chance of another phrase from which the decoder is not asked again."""
_MOST_PARTS = 4
"""Utterances that one command may have been taken for."""
_ADDRESSED = 30.0
"""What the odds of a command are multiplied by. Little else opens with the attention word and goes on like one."""


class Commands:
    def __init__(self, vocabulary: Vocabulary, rescorer: Rescorer) -> None:
        self._vocabulary, self._rescorer = vocabulary, rescorer

    def among(self, found: Sequence[tuple[Stretch, Utterance]], states: Picture) -> list[Utterance]:
        """The utterances, with those that make up a command joined into one."""
        utterances: list[Utterance] = []
        while found:
            parts, utterance = self._command(found[:_MOST_PARTS], states) or (1, found[0][1])
            utterances.append(utterance)
            found = found[parts:]
        return utterances

    def _command(self, found: Sequence[tuple[Stretch, Utterance]], states: Picture) -> tuple[int, Utterance] | None:
        stretch, first = found[0]
        attention = self._vocabulary.attention
        other = first.best[0] not in (attention, *OTHER) and first.chances[first.best] >= _OTHERWISE_HEARD
        if other or first.end - first.start < _SHORTEST or stretch.classes.argmax() == QUIET:
            return None
        readings = []
        for parts in range(len(found), 0, -1):
            last, its = found[parts - 1]
            chances = self._chances(states[stretch.around.start : last.around.stop])
            if chances[OTHER] < 0.5:
                overlap = min(one.overlap for _, one in found[:parts])
                readings.append((parts, Utterance(first.start, its.end, chances, overlap)))
        return max(readings, key=lambda one: one[1].best in self._vocabulary.phrases, default=None)

    def _chances(self, states: Picture) -> dict[Said, float]:
        scores = self._rescorer.score(states, self._vocabulary.attention).phrases
        odds = {said: _ADDRESSED * chance for said, chance in scores.items()}
        odds[OTHER] = max(0.0, 1 - sum(scores.values()))
        total = sum(odds.values())
        return {said: own / total for said, own in odds.items()}
