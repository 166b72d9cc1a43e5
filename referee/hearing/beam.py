"""A beam search, word by word, for what Whisper's decoder would write of a whole sentence, or of a list.

The rescorer follows only what is likely, and takes a full stop for the end. Here a word that the decoder would rather
spell another way is still followed, and a full stop may be only a pause: "Referee. Then takes it" is Ben's pile.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.decoder import Decoder, TokenTree
from referee.hearing.encoder import WIDTH
from referee.hearing.features import Picture
from referee.hearing.prompt import prompt_for
from referee.hearing.tokens import Tokens

_WIDEST, _BEAM = 5, 0.01
"""So many words are followed in a pass, if each has this share of the best one's chance."""
_LEAST_OPENING, _LEAST_WORD = 0.003, 0.0002
"""The least chance of a first word, and of each later one, that is followed."""
_HOPELESS = 1e-5
"""The chance of the best run of words at which the search is given up."""
_LONGEST = 7
"""Words: a full hand, with an "and" or two."""
_LARGE_FAMILY = 100
"""Phrases whose events begin with the same word."""


class _Hypothesis(NamedTuple):
    said: Said
    chance: float
    places: list[int]
    """In the tree: its last token, and each pause that may follow."""
    following: Picture
    """For each of the places, the chance of getting there and then writing each token."""


class _Step(NamedTuple):
    chance: float
    said: Said
    spelt: tuple[int, ...]
    parent: int


def _examples(vocabulary: Vocabulary) -> list[str]:
    """Enough of the phrases to show every word. In a list of single words the decoder learns to stop after "Ben's".

    The attention word stands apart, or the decoder would write it before talk that lacks it. A large family of
    commands, such as one for each card, gets a single example, since it would drown the rest.
    """
    families = Counter(text.split()[0] for _, text in vocabulary.phrases.values())
    examples, shown, begun = list[str](), set[str](), set[str]()
    for said, (_, text) in sorted(vocabulary.phrases.items(), key=lambda entry: families[entry[1][1].split()[0]]):
        family = text.split()[0]
        if said[1:] and family in begun and families[family] > _LARGE_FAMILY:
            continue
        begun.add(family)
        for part in said[:1], said[1:]:
            if not shown.issuperset(part):
                examples.append(" ".join(part))
                shown.update(part)
    return examples + sorted(vocabulary.joiners)


class BeamSearch:
    def __init__(self, decoder: Decoder, tokens: Tokens, vocabulary: Vocabulary) -> None:
        self._decoder, self._vocabulary, self.language = decoder, vocabulary, vocabulary.language
        self._spellings = {
            word: list({tuple(tokens.spell(case)) for way in ways for case in (way, way.capitalize())})
            for word in vocabulary.words
            for ways in [(word, *vocabulary.written.get(word, ()))]
        }
        self._onward: dict[Said, set[str]] = defaultdict(set)
        for said in vocabulary.phrases:
            for size, word in enumerate(said):
                self._onward[said[:size]].add(word)
        self._pauses = [tokens.spell(f"a{mark}")[-1] for mark in ".,"]
        self._endings = [*tokens.special("endoftext"), *(tokens.spell(f"a{mark}")[-1] for mark in ("!", "?", "..."))]
        *prompt, self._last = prompt_for(tokens, _examples(vocabulary), vocabulary.language)
        self._prompt = decoder.tree(np.zeros((1, WIDTH), np.float32))
        self._prompt.write(prompt)

    def search(self, states: Picture) -> dict[Said, float]:
        """The decoder's chance that each run of words is all that was said. It may be only the start of a phrase."""
        tree = self._decoder.tree(states, self._prompt)
        first = tree.write([self._last])
        beam, found = [_Hypothesis((), 1.0, [len(tree) - 1], first[None])], defaultdict[Said, float](float)
        for _ in range(_LONGEST):
            steps = sorted((step for one in beam for step in self._steps(one)), reverse=True)[:_WIDEST]
            if not steps or steps[0].chance < _HOPELESS:
                break
            beam = self._follow(tree, [step for step in steps if step.chance >= _BEAM * steps[0].chance])
            for one in beam:
                found[one.said] += one.chance * float(one.following[:, self._endings].sum())
        return dict(found)

    def _steps(self, one: _Hypothesis) -> Iterator[_Step]:
        """Each word that may come next, in its likeliest spelling, with the chance that it begins in any."""
        words = self._onward.get(one.said, set())
        if self._vocabulary.in_a_row and one.said:
            words = self._spellings.keys() - set(one.said)
        chances = one.following.sum(axis=0)
        for word in words:
            ways = self._spellings[word]
            chance = sum(chances[token] for token in {way[0] for way in ways})
            if chance >= (_LEAST_WORD if one.said else _LEAST_OPENING):
                spelt = max(ways, key=lambda way: (chances[way[0]], -len(way), way))
                parent = one.places[int(one.following[:, spelt[0]].argmax())]
                yield _Step(one.chance * float(chance), (*one.said, word), spelt, parent)

    def _follow(self, tree: TokenTree, steps: list[_Step]) -> list[_Hypothesis]:
        """One pass writes each step's word whole, and each pause after it."""
        start, tokens, parents, lasts = len(tree), list[int](), list[int](), list[int]()
        for step in steps:
            first = start + len(tokens)
            lasts.append(last := first + len(step.spelt) - 1)
            tokens += [*step.spelt, *self._pauses]
            parents += [step.parent, *range(first, last), *[last] * len(self._pauses)]
        rows, beam = tree.grow(tokens, parents, range(len(tokens))), []
        for step, last in zip(steps, lasts, strict=True):
            at, rest = last - start, step.spelt[1:]
            chance = step.chance * float(np.prod(rows[range(at - len(rest), at), rest]))
            reached = np.array([1, *rows[at, self._pauses]], np.float32)
            following = rows[at : at + len(reached)] * reached[:, None]
            beam.append(_Hypothesis(step.said, chance, [*range(last, last + len(following))], following))
        return beam
