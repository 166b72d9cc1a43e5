"""Portuguese: stems that are respelt to keep their sound, and nouns that are spelt like a verb's form."""

from collections.abc import Iterator
from itertools import combinations, product

from referee.games.pablo.words.spelling import bare
from referee.games.pablo.words.tracing import Families

_ACCENTED = {"a": "áãâ", "e": "éê", "i": "í", "o": "óõô", "u": "ú", "c": "ç"}


def _with_accents(word: str) -> Iterator[str]:
    places = [at for at, letter in enumerate(word) if letter in _ACCENTED]
    for chosen in (chosen for count in range(3) for chosen in combinations(places, count)):
        for letters in product(*(_ACCENTED[letter] if at in chosen else letter for at, letter in enumerate(word))):
            yield "".join(letters)


class Portuguese(Families):
    def _respelt(self, stem: str, suffix: str, ending: str) -> Iterator[str]:
        """Keeps the last sound: "boquinha" is from "boca", "bracinho" from "braço" and "docinho" from "doce"."""
        soft, was_soft = (bare(part)[:1] in ("e", "i") for part in (ending, suffix))
        changes = {"qu": "c", "gu": "g", "c": "ç", "g": "j"} if was_soft else {"c": "qu", "g": "gu", "ç": "c", "j": "g"}
        if suffix and soft != was_soft:
            stem = next((stem.removesuffix(old) + new for old, new in changes.items() if stem.endswith(old)), stem)
        yield stem + ending

    def _headword(self, word: str) -> bool:
        """A noun that is spelt like a form of a verb gives itself away by its plural."""
        return self._common(word) and (self._lemma(word) == word or f"{word}s" in self._lexicon.frequencies)

    def _noun_too(self, word: str, lemma: str) -> bool:
        infinitive = lemma.endswith(("ar", "er", "ir")) and word[-2:] != "ia"
        return infinitive and word.endswith(("a", "e", "o")) and len(word) <= len(lemma) and self._headword(word)

    def _unknown(self, typed: str) -> tuple[str, ...]:
        return tuple(self._accents(typed) or [*filter(self._lemma, _with_accents(bare(typed)))] or [typed])
