"""Asks Whisper's decoder how likely it would be to write each of a game's phrases, whole, for one utterance.

No word is trained into anything. The phrases form a tree of tokens, and only its likely branches are followed, several
in each pass, so that most utterances take two passes.
"""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.decoder import Decoder, TokenTree
from referee.hearing.encoder import WIDTH
from referee.hearing.features import Picture
from referee.hearing.prompt import FILLERS, prompt_for
from referee.hearing.recogniser import FILLER, HANGING
from referee.hearing.spellings import Branch, Spellings
from referee.hearing.tokens import Tokens

_ENDINGS = (".", "!", "?", "...")
_BEAM, _LEAST = 0.02, 0.004
"""A branch is followed if its chance is this share of the best one's, and at least the second number."""
_WIDEST, _MOST_PASSES = 6, 8
_UNFOLLOWED = 0.4
"""The share of a branch's chance that its words are taken to get where it is not followed."""
_HALTS = 12.0
"""What the odds of an end are multiplied by after half a phrase. The decoder would sooner guess the other half."""


@dataclass(frozen=True)
class Scores:
    """The decoder's own chances. What is left of one is other speech."""

    phrases: dict[Said, float]
    filler: float


class _Twig(NamedTuple):
    chance: float
    token: int
    parent: int
    branch: Branch


class Rescorer:
    def __init__(self, folder: Path, vocabulary: Vocabulary, decoder: Decoder | None = None) -> None:
        tokens = Tokens(folder)
        self._spellings = Spellings(tokens, vocabulary)
        *prompt, self._last = prompt_for(tokens, (*vocabulary.fillers[:1], *vocabulary.words), vocabulary.language)
        self._endings = [*tokens.special("endoftext"), *(tokens.spell(f"a{ending}")[-1] for ending in _ENDINGS)]
        fillers = {tokens.spell(way)[0] for word in FILLERS for way in (word, word.capitalize())}
        self._fillers = sorted(fillers - self._spellings.root.branches.keys())
        self._wholes = {FILLER, *vocabulary.phrases}
        del tokens  # So that it and the decoder are never in memory together.
        self.decoder = decoder or Decoder(folder)
        # The prompt hardly attends to the sound, so it is worked out once, on none.
        self._prompt = self.decoder.tree(np.zeros((1, WIDTH), np.float32))
        self._prompt.write(prompt)

    def score(self, states: Picture) -> Scores:
        tree, found = self.decoder.tree(states, self._prompt), defaultdict[Said, float](float)
        first = tree.write([self._last])
        twigs = _twigs(self._spellings.root, 1.0, first, len(tree) - 1)
        for _ in range(_MOST_PASSES):
            twigs.sort(key=lambda twig: -twig.chance)
            least = max(_LEAST, _BEAM * max([*found.values(), *(twig.chance for twig in twigs[:1])], default=0))
            if not (chosen := [twig for twig in twigs[:_WIDEST] if twig.chance >= least]):
                break
            twigs = twigs[len(chosen) :] + self._follow(tree, chosen, found)
        for twig in twigs:
            if twig.chance > _LEAST / 100:
                self._share(found, twig.branch.begun, _UNFOLLOWED * twig.chance)
        filler = found.pop(FILLER, 0.0) + float(first[self._fillers].sum())
        return Scores(dict(found), filler)

    def _follow(self, tree: TokenTree, chosen: list[_Twig], found: dict[Said, float]) -> list[_Twig]:
        """One pass. Where a word can only go on in one way, the rest of it is taken in the same pass."""
        start, steps = len(tree), list[_Twig]()
        for twig in chosen:
            steps.append(twig)
            while not twig.branch.whole and len(twig.branch.branches) == 1:
                [(token, branch)] = twig.branch.branches.items()
                steps.append(twig := _Twig(0.0, token, start + len(steps) - 1, branch))
        rows = tree.grow([step.token for step in steps], [step.parent for step in steps], range(len(steps)))
        twigs, chance = [], 0.0
        for at, step in enumerate(steps):
            chance = step.chance or chance * float(rows[at - 1, step.token])
            ends = float(rows[at, self._endings].sum())
            halts = 1.0 if step.branch.whole.keys() <= self._wholes else _HALTS
            scaled = chance / (1 + (halts - 1) * ends)
            self._share(found, step.branch.whole, scaled * halts * ends)
            if step.branch.whole or len(step.branch.branches) > 1:
                twigs += _twigs(step.branch, scaled, rows[at], start + at)
        return twigs

    def _share(self, found: dict[Said, float], spelt: dict[Said, float], chance: float) -> None:
        weights = {said: weight * (1 if said in self._wholes else HANGING) for said, weight in spelt.items()}
        for said, weight in weights.items():
            found[said] += chance * weight / sum(weights.values())


def _twigs(branch: Branch, chance: float, following: Picture, parent: int) -> list[_Twig]:
    chances = (chance * following[list(branch.branches)]).tolist()
    return [
        _Twig(own, token, parent, onward) for own, (token, onward) in zip(chances, branch.branches.items(), strict=True)
    ]
