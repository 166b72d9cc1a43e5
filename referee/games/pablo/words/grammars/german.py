"""German: umlauts, nouns and verbs that differ only by a capital, and compounds."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from referee.games.pablo.words.lexicon import RARE, Lexicon
from referee.games.pablo.words.tracing import LONGEST, Families

SHORTEST_PART = 3
"""Letters in each half of a compound. So many syllables are in the dictionary that one this short must be listed."""
SHORTEST_RARE = 6
"""Letters in a half that is not a common word."""
_LAST_UMLAUT = re.compile(r"[äöü](?=[^äöü]*$)")
_PLAIN = {"ä": "a", "ö": "o", "ü": "u"}
_SPELT_OUT = re.compile(r"(?<![aeq])ue|[ao]e")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}
_UMLAUTING = ("e", "er", "en", "n", "chen", "lein", "lich", "ig", "isch", "in", "nis", "ern")
"""The suffixes that can put an umlaut on their stem."""
_ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")
_LINKS = ("", "s", "es", "n", "en", "e", "er", "ens")
"""What may join the halves of a compound: "Liebes-lied", "Sonnen-schein"."""


class German(Families):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self._halves = lru_cache(maxsize=20_000)(self._split)

    def _respelt(self, stem: str, suffix: str, ending: str) -> Iterator[str]:
        yield stem + ending
        if suffix in ("t", "st") or (suffix in _UMLAUTING and not ending.endswith("n")):
            yield _LAST_UMLAUT.sub(lambda found: _PLAIN[found[0]], stem) + ending

    def _headword(self, word: str) -> bool:
        return word in self._lexicon.bases or (self._common(word) and self._lemma(word) == word)

    def _lemmas(self, word: str) -> tuple[str, ...]:
        return (word,) if word in self._lexicon.unmistakable else self._lexicon.lemmas_of(word)

    def _irregular(self, word: str) -> set[str]:
        """Plurals and the endings of adjectives, but no verb's forms."""
        found = {*self._lexicon.nouns_of(word), *self._adjectives(word)}.intersection(self._lemmas(word))
        return found | {*(self._halves(word) or ())[1:]}

    def _other_lemmas(self, word: str) -> set[str]:
        """Any lemma will do, so "träume" is a noun and a verb, and a compound holds both of its halves."""
        lemmas = self._lemmas(word)
        parts = [part for whole in lemmas or [word] for part in self._parts(whole)]
        # A headword is seldom the form of a verb that it could be, so "Wand" leads to "winden", but not on to "Wind".
        traced = parts if word in lemmas else [*lemmas, *parts]
        verbs = () if self._lexicon.is_noun(word) else self._stripped(word, self._lexicon.conjugations)
        return {*lemmas, *verbs, *self._adjectives(word), *(root for other in traced for root in self._line(other))}

    def _parts(self, word: str) -> list[str]:
        return [part for half in self._halves(word) or () for part in (half, *(self._halves(half) or ()))]

    def _split(self, word: str) -> tuple[str, str] | None:
        """The split whose halves are commonest, if together they are commoner than the whole (Koehn and Knight)."""
        lexicon = self._lexicon
        if len(word) > LONGEST:
            return None
        if any(own in lexicon.bases for own in (word, *self._lemmas(word))) or self._is_participle(word):
            return None
        best, least = None, lexicon.frequencies.get(word, 0.0)
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            for head in self._heads(word[cut:], word):
                for first in self._modifiers(word[:cut]):
                    score = math.sqrt(lexicon.frequencies.get(first, RARE) * lexicon.frequencies.get(head, RARE))
                    if score > least:
                        best, least = (first, head), score
        return best

    def _adjectives(self, word: str) -> set[str]:
        """That this may be a form of. The dictionary often has only the noun: "Verrückte"."""
        stems = [word.removesuffix(ending) for ending in _ADJECTIVE_ENDINGS if word.endswith(ending)]
        found = {*self._lemmas(word), *(stem for stem in stems if len(stem) >= SHORTEST_RARE)}
        return set(filter(self._is_adjective, found))

    def _is_adjective(self, word: str) -> bool:
        return bool(self._lemma(f"{word.removesuffix('e')}em")) and self._lemma(word) == word

    def _is_participle(self, word: str) -> bool:
        """The word "liegende" has no "Ende" in it, but "Wochenende" has."""
        verb = word.removesuffix("e").removesuffix("d")
        return word.endswith(("end", "ende")) and self._lemma(verb) == verb

    def _heads(self, text: str, whole: str) -> list[str]:
        """The last half makes the compound a noun or an adjective. A verb is left whole."""
        if text in self._lexicon.particles or (len(text) < SHORTEST_RARE and text not in self._lexicon.frequencies):
            return []
        heads = [head for head in self._lemmas(text)[:1] if len(head) <= len(text) and self._is_part(head)]
        if self._lexicon.is_noun(whole):
            return [head for head in heads if self._lexicon.is_noun(head)]
        if self._lemma(whole):
            return [head for head in heads if self._is_adjective(head) and head == text]
        return [head for head in heads if self._lexicon.is_noun(head) or self._is_adjective(head)]

    def _modifiers(self, text: str) -> list[str]:
        if not self._may_be_part(text):
            return []
        stems = [text.removesuffix(link) for link in _LINKS if text.endswith(link)]
        plural = self._lemmas(text)[:1] if text.endswith(("e", "er")) else ()
        found = [word for word in (*stems, *plural) if self._is_part(word)]
        return found or [word for word in (f"{text}e", f"{text}en") if self._is_part(word)]

    def _may_be_part(self, text: str) -> bool:
        lexicon = self._lexicon
        return text not in lexicon.particles and (len(text) > SHORTEST_PART or text in lexicon.short_parts)

    def _is_part(self, word: str) -> bool:
        known = word in self._lexicon.frequencies or len(word) >= SHORTEST_RARE
        return known and self._may_be_part(word) and self._lemma(word) == word

    def _unknown(self, typed: str) -> tuple[str, ...]:
        spelt = _SPELT_OUT.sub(lambda found: _UMLAUTS[found[0]], typed)
        # Singers drop a last e: "die Sonn'".
        found = [word for word in (spelt, f"{typed}e") if self._lemma(word)]
        return tuple(found[:1] if spelt in found else self._accents(typed) or found or dict.fromkeys([typed, spelt]))

    def _without_apostrophe(self, typed: str) -> tuple[str, ...]:
        """It stands for a dropped vowel, as in "seh'n" and "ew'ge", or before "es", as in "geht's"."""
        whole = (typed.replace("'", vowel) for vowel in ("e", "i") if not typed.endswith("'s"))
        return (typed, *(next(filter(self._lemma, whole), None) or typed.partition("'")[0]).split())
