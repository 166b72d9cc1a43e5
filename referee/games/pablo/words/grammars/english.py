"""English: doubled consonants, silent e, and irregular plurals."""

import re
from collections.abc import Iterator

from referee.games.pablo.words.spelling import bare
from referee.games.pablo.words.tracing import Families

_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


class English(Families):
    def _respelt(self, stem: str, suffix: str, ending: str) -> Iterator[str]:
        """Undoes the spelling rules: "hopping" is from "hop", "hoping" from "hope" and "happier" from "happy"."""
        vowel = suffix[:1] in tuple("aeiouy")
        if ending or not suffix:
            yield stem + ending
            return
        if not (vowel and suffix != "es" and _SHORT_SYLLABLE.fullmatch(stem)):
            yield stem
        if vowel and stem[-1] == stem[-2:-1]:
            yield stem[:-1]
        elif vowel and suffix != "es":
            yield stem + "e"
        if stem.endswith("i"):
            yield stem[:-1] + "y"

    def _irregular(self, word: str) -> set[str]:
        if word.endswith(("ed", "ing")):
            return set()
        return {self._lemma(word) or word, *self._lexicon.readings.get(word, ())}

    def _unknown(self, typed: str) -> tuple[str, ...]:
        plain = bare(typed)
        return (plain, f"{plain}g") if plain.endswith("in") and self._lemma(f"{plain}g") else (plain,)
