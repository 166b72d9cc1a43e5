"""Word families: whether a sung word is a form of a card's word that keeps its meaning.

Each word is traced back, a step at a time, to the words that it comes from: "desamores" to "desamor", "amor" and
"amar". Two words are of one family if their lines meet. A step takes off an affix and must land on a real word, and
the lexicon overrules it where the affix is only skin deep, as in "corner" and "caminho".

A card means its headword, while a sung word may be any form that is spelt so. Thus "casa" meets CASAR, and "casar"
does not meet CASA.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from referee.games.pablo.words.lexicon import Affix, Lexicon
from referee.games.pablo.words.spelling import bare, folded

DEEPEST = 4
"""Steps from a word to its root."""
LONGEST = 30
"""Letters. A longer word is only ever itself."""

_HELD = re.compile(r"(.)\1\1+")

Traits = Callable[[str], frozenset[str]]
"""Gives keys for a sung word, such as all the words that it comes from."""
Test = tuple[Traits, Sequence[str]]
"""A sung word passes if it has one of these keys. So a song's words can be indexed by their keys."""


class Families:
    """For one language, whose grammar is a subclass. Words are given in lower case."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._accented: defaultdict[str, list[str]] = defaultdict(list)
        for word in lexicon.frequencies:
            if not word.isascii():
                self._accented[bare(word)].append(word)
        self._line = lru_cache(maxsize=20_000)(self._trace)
        self._spellings = lru_cache(maxsize=20_000)(self._spell)
        self._lemma = lru_cache(maxsize=50_000)(self._look_up)
        self._singulars = lru_cache(maxsize=20_000)(self._uninflect)
        self._meanings = lru_cache(maxsize=20_000)(self._mean)
        self._guessed = lru_cache(maxsize=20_000)(self._guess)

    def family(self, card: str) -> list[Test]:
        """A sung word meets the card if it passes any of these."""
        roots = [root for word in self._spellings(card) for root in self._line(word)]
        tests: list[Test] = [(self._letters, [*self._letters(card)]), (self._meanings, roots)]
        # No step lands on a rare word, so it is looked for by itself.
        return tests if self._common(folded(card)) else [*tests, (self._guessed, [self._key(card)])]

    def inflections(self, word: str) -> list[Test]:
        """The narrower tests, for a wild's members: "cats" and "gatinho" are animals, but "catty" is not."""
        keys = [*self._letters(word)]
        return [(self._letters, keys), (self._singulars, keys)]

    def meets(self, card: str, sung: str) -> bool:
        return any(not traits(sung).isdisjoint(keys) for traits, keys in self.family(card))

    def knows(self, word: str) -> bool:
        return any(self._lemma(spelling) for spelling in self._spellings(word))

    def frequency(self, word: str) -> float:
        """0 for a rare word. Its accents may have been left out."""
        spellings = folded(word), *self._accented.get(word, ())
        return max(self._lexicon.frequencies.get(spelling, 0.0) for spelling in spellings)

    def forms(self, card: str, most: int) -> list[str]:
        """The card's word, and then the commonest of its family that begin as it does."""
        stem = folded(card)[: max(3, len(card) - 3)]
        alike = (word for word in self._lexicon.frequencies if word.startswith(stem))
        found = [card]
        for word in islice(alike, 6 * most):
            if len(found) == most:
                break
            if bare(word) != bare(card) and self._lemma(word) and self.meets(card, word):
                found.append(word)
        return found

    def parents(self, word: str) -> set[str]:
        """One step back from a headword."""
        if word in self._lexicon.bases:
            return set(self._lexicon.bases[word])
        lemma = (self._lemma(word) or word).lower()
        if lemma != word and not self._noun_too(word, lemma):
            return {lemma, *self._landings(word, self._lexicon.inflections)}
        return self._landings(word, self._lexicon.inflections) or self._landings(word, self._lexicon.derivations)

    def _respelt(self, stem: str, suffix: str, ending: str) -> Iterator[str]:
        """The words that a stem may be from, once the spelling rules for that suffix are undone."""
        yield stem + ending

    def _headword(self, word: str) -> bool:
        """A common word that is not just a form of another."""
        return self._common(word)

    def _noun_too(self, word: str, lemma: str) -> bool:
        """Whether a verb's form is a noun as well: "rio", "porta"."""
        return False

    def _irregular(self, word: str) -> set[str]:
        """What this is a plural or a gender of, where no affix shows it."""
        return set()

    def _other_lemmas(self, word: str) -> set[str]:
        """What else a sung word may mean, besides the headword that is spelt so."""
        lemma = self._lemma(word) or word
        return {*self._stripped(word, self._lexicon.conjugations), *([lemma] if self._noun_too(word, lemma) else [])}

    def _without_apostrophe(self, typed: str) -> tuple[str, ...]:
        head, _, tail = typed.partition("'")
        return (typed, *self._spell(tail if len(head) == 1 and head != "i" else head)[: not tail.startswith("t")])

    def _unknown(self, typed: str) -> tuple[str, ...]:
        """The words that this may stand for, as no dictionary has it."""
        return tuple(self._accents(typed) or [typed])

    def _accents(self, typed: str) -> list[str]:
        return [word for word in self._accented.get(bare(typed), ()) if self._lemma(word)]

    def _look_up(self, word: str) -> str | None:
        if self._lexicon.spelling.ligature:
            return next(iter(self._lexicon.lemmas_of(word)), None)
        return self._lexicon.lemmas.get(word)

    def _key(self, word: str) -> str:
        return folded(word) if self._lexicon.spelling.strict_accents else bare(word)

    def _letters(self, word: str) -> frozenset[str]:
        spellings = self._spellings(word) if self._lexicon.spelling.strict_accents else ()
        return frozenset(map(self._key, (word, *spellings)))

    def _uninflect(self, sung: str) -> frozenset[str]:
        forms = last = set(self._spellings(sung))
        for _ in range(3):
            last = {base for form in last for base in self._plain_bases(form)} - forms
            forms = forms | last
        return frozenset(map(self._key, forms))

    def _plain_bases(self, word: str) -> set[str]:
        bases = set(self._stripped(word, self._lexicon.inflections))
        if word in self._lexicon.bases or self._common(word):
            bases &= self.parents(word)
        return bases | self._irregular(word)

    def _common(self, word: str) -> bool:
        lexicon = self._lexicon
        return word in lexicon.frequencies and (word in lexicon.bases or bool(self._lemma(word)))

    def _stripped(self, word: str, affixes: Iterable[Affix]) -> Iterator[str]:
        frequency = self._lexicon.frequencies.get(word, 0.0)
        for affix in affixes:
            if word.endswith(affix.suffix) and word.startswith(affix.prefix) and frequency < affix.rarer:
                stem = word[len(affix.prefix) : len(word) - len(affix.suffix)]
                for ending in affix.endings if len(stem) >= affix.shortest else ():
                    yield from (base for base in self._respelt(stem, affix.suffix, ending) if base != word)

    def _guess(self, sung: str) -> frozenset[str]:
        affixes = self._lexicon.inflections + self._lexicon.derivations
        words = (word for word in self._meanings(sung) if word not in self._lexicon.bases)
        return frozenset(self._key(base) for word in words for base in self._stripped(word, affixes))

    def _landings(self, word: str, affixes: Iterable[Affix]) -> set[str]:
        found: set[str] = set()
        for base in self._stripped(word, affixes):
            # A suffix takes the stress, and the accent with it: "rápido", "rapidinho".
            exact = self._lexicon.spelling.strict_accents or self._headword(base)
            spellings = [base] if exact else self._accented.get(bare(base), [])
            found.update(spelling for spelling in spellings if spelling != word and self._headword(spelling))
        # A step may also pass through a rare word on its way to a common one.
        rare = (base for base in self._stripped(word, affixes) if len(base) > 5 and self._lemma(base))
        return found or (set() if self._common(word) else set(rare))

    def _trace(self, word: str) -> frozenset[str]:
        line = last = {word}
        for _ in range(DEEPEST if len(word) <= LONGEST else 0):
            last = {parent for child in last for parent in self.parents(child)} - line
            line = line | last
        return frozenset(line)

    def _mean(self, sung: str) -> frozenset[str]:
        meanings: set[str] = set()
        for word in self._spellings(sung):
            lemma = self._lemma(word) or word
            singulars = self._line(word).intersection([word, lemma, *self._stripped(word, self._lexicon.inflections)])
            others = [other for form in singulars for other in self._lexicon.readings.get(form, ())]
            meanings.update(self._other_lemmas(word), *map(self._line, [word, *others]))
        return frozenset(meanings)

    def _spell(self, typed: str) -> tuple[str, ...]:
        """The words that this may stand for: "coracao", "looove", "lovin'" and "love's" are all in the lexicon."""
        typed = folded(typed)
        if len(typed) > LONGEST:
            return (typed,)
        if "'" in typed:
            return self._without_apostrophe(typed)
        if _HELD.search(typed):
            return tuple(word for kept in (r"\1", r"\1\1") for word in self._spell(_HELD.sub(kept, typed)))
        if not self._lemma(typed):
            return self._unknown(typed)
        # "e" and "é" are both words, and whoever types no accents means either.
        either = typed.isascii() and not self._lexicon.spelling.strict_accents
        return (typed, *self._accents(typed)) if either else (typed,)
