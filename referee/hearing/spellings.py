"""Every way in which Whisper may write a game's phrases, as a tree of tokens that is built as far as it is walked."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.recogniser import FILLER
from referee.hearing.tokens import Tokens

OTHER_SPELLING = 0.3
"""How a word's other spellings count against its own, where two words may be written alike."""
_JOINS = ("-", ", ")
"""What may stand between two words of a phrase, besides a space."""


class _Partial(NamedTuple):
    said: Said
    rest: tuple[int, ...]
    """The tokens of its last word that are still to come."""
    weight: float


class Spellings:
    def __init__(self, tokens: Tokens, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._first: dict[str, dict[tuple[int, ...], float]] = defaultdict(dict)
        self._later: dict[str, dict[tuple[int, ...], float]] = defaultdict(dict)
        for word in vocabulary.words:
            own = word, *(f"{article} {word}" for article in vocabulary.articles.get(word, ()))
            ways = dict.fromkeys(vocabulary.written.get(word, ()), OTHER_SPELLING) | dict.fromkeys(own, 1.0)
            for way, weight in ways.items():
                cases = {tuple(tokens.spell(case)): weight for case in (way, way.capitalize(), way.title())}
                self._first[word] |= cases
                self._later[word] |= cases | {tuple(tokens.spell(f"a{join}{way}")[1:]): weight for join in _JOINS}
        fillers = (tokens.spell(case) for word in vocabulary.fillers for case in (word, word.capitalize()))
        self.root = Branch(self, [_Partial((), (), 1.0), *(_Partial(FILLER, tuple(spelt), 1.0) for spelt in fillers)])

    def onward(self, said: Said, weight: float) -> Iterator[_Partial]:
        """Each word that may follow. A joiner may follow any phrase, and anything may follow a joiner."""
        vocabulary = self._vocabulary
        piece = said[max((at + 1 for at, word in enumerate(said) if word in vocabulary.joiners), default=0) :]
        for word in vocabulary.words:
            if (*piece, word) in vocabulary.pieces or (word in vocabulary.joiners and piece in vocabulary.phrases):
                for spelt, its_weight in (self._later if said else self._first)[word].items():
                    yield _Partial((*said, word), spelt, weight * its_weight)


class Branch:
    """All the phrases whose spelling begins with the same tokens."""

    def __init__(self, spellings: Spellings, partials: list[_Partial]) -> None:
        self._spellings, self._partials = spellings, partials

    @cached_property
    def whole(self) -> dict[Said, float]:
        """What is spelt in full here, each with the weight of its spelling."""
        return {one.said: one.weight for one in self._partials if one.said and not one.rest}

    @cached_property
    def begun(self) -> dict[Said, float]:
        """The same, with what is only partly spelt."""
        return {one.said: one.weight for one in sorted(self._partials, key=lambda one: one.weight)}

    @cached_property
    def branches(self) -> dict[int, "Branch"]:
        """By the token that comes next."""
        found = defaultdict(list)
        for one in self._partials:
            for said, rest, weight in [one] if one.rest else self._spellings.onward(one.said, one.weight):
                found[rest[0]].append(_Partial(said, rest[1:], weight))
        return {token: Branch(self._spellings, partials) for token, partials in found.items()}
