"""French: elision, and stems whose last letters change with the ending."""

import re
from collections.abc import Iterator

from referee.games.pablo.words.spelling import unelided
from referee.games.pablo.words.tracing import Families

_INFINITIVE = ("er", "ir", "re")
_OPEN_E = re.compile(r"è(?=[^aeiouyé]+$)")


class French(Families):
    def _respelt(self, stem: str, suffix: str, ending: str) -> Iterator[str]:
        """Undoes the spelling rules: "chienne" is from "chien", "lève" from "lever" and "nageons" from "nager"."""
        stems = [stem, _OPEN_E.sub("e", stem), _OPEN_E.sub("é", stem), re.sub("ç$", "c", re.sub("ge$", "g", stem))]
        if stem.endswith(("nn", "tt", "ll")) and suffix:
            stems.append(stem[:-1])
        return (own + ending for own in dict.fromkeys(stems))

    def _headword(self, word: str) -> bool:
        return word in self._lexicon.bases or (self._common(word) and self._lemma(word) == word)

    def _irregular(self, word: str) -> set[str]:
        """A participle is no form of a noun, but "yeux" and "blanche" are."""
        lemma = self._lemma(word) or word
        return set() if lemma.endswith(_INFINITIVE) or word in self._lexicon.bases else {lemma}

    def _other_lemmas(self, word: str) -> set[str]:
        return set() if word in self._lexicon.unmistakable else super()._other_lemmas(word)

    def _unknown(self, typed: str) -> tuple[str, ...]:
        return (typed, *self._accents(typed)) if typed.isascii() else (typed,)

    def _without_apostrophe(self, typed: str) -> tuple[str, ...]:
        return (typed,) if unelided(typed) == typed else self._spell(unelided(typed))
