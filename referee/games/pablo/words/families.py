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
from functools import cache, lru_cache
from itertools import combinations, islice, product

from referee.core.languages import Language
from referee.games.pablo.words.lexicon import Affix, Lexicon, load_lexicon
from referee.games.pablo.words.spelling import bare

DEEPEST = 4
"""Steps from a word to its root."""
LONGEST = 30
"""Letters. A longer word is only ever itself."""

_ACCENTED = {"a": "áãâ", "e": "éê", "i": "í", "o": "óõô", "u": "ú", "c": "ç"}
_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")
_HELD = re.compile(r"(.)\1\1+")

Traits = Callable[[str], frozenset[str]]
"""Gives keys for a sung word, such as all the words that it comes from."""
Test = tuple[Traits, Sequence[str]]
"""A sung word passes if it has one of these keys. So a song's words can be indexed by their keys."""


def _letters(sung: str) -> frozenset[str]:
    return frozenset([bare(sung)])


def _english_bases(stem: str, suffix: str, ending: str) -> Iterator[str]:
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


def _portuguese_bases(stem: str, suffix: str, ending: str) -> Iterator[str]:
    """Keeps the stem's last sound: "boquinha" is from "boca", "bracinho" from "braço" and "docinho" from "doce"."""
    soft, was_soft = (bare(part)[:1] in ("e", "i") for part in (ending, suffix))
    changes = {"qu": "c", "gu": "g", "c": "ç", "g": "j"} if was_soft else {"c": "qu", "g": "gu", "ç": "c", "j": "g"}
    if suffix and soft != was_soft:
        stem = next((stem.removesuffix(old) + new for old, new in changes.items() if stem.endswith(old)), stem)
    yield stem + ending


class Families:
    """For one language. Words are given in lower case."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._respelt = _english_bases if lexicon.language == "en" else _portuguese_bases
        self._accented: defaultdict[str, list[str]] = defaultdict(list)
        for word in lexicon.frequencies:
            if not word.isascii():
                self._accented[bare(word)].append(word)
        self._line = lru_cache(maxsize=20_000)(self._trace)
        self._spellings = lru_cache(maxsize=20_000)(self._spell)
        self._lemma = lru_cache(maxsize=50_000)(lexicon.lemmas.get)
        self._singulars = lru_cache(maxsize=20_000)(self._uninflect)
        self._meanings = lru_cache(maxsize=20_000)(self._mean)
        self._guessed = lru_cache(maxsize=20_000)(self._guess)

    def family(self, card: str) -> list[Test]:
        """A sung word meets the card if it passes any of these."""
        roots = [root for word in self._spellings(card) for root in self._line(word)]
        tests: list[Test] = [(_letters, [bare(card)]), (self._meanings, roots)]
        # No step lands on a rare word, so it is looked for by itself.
        return tests if self._common(card) else [*tests, (self._guessed, [bare(card)])]

    def inflections(self, word: str) -> list[Test]:
        """The narrower tests, for a wild's members: "cats" and "gatinho" are animals, but "catty" is not."""
        return [(_letters, [bare(word)]), (self._singulars, [bare(word)])]

    def meets(self, card: str, sung: str) -> bool:
        return any(not traits(sung).isdisjoint(keys) for traits, keys in self.family(card))

    def knows(self, word: str) -> bool:
        return any(self._lemma(spelling) for spelling in self._spellings(word))

    def frequency(self, word: str) -> float:
        """0 for a rare word. Its accents may have been left out."""
        return max(self._lexicon.frequencies.get(spelling, 0.0) for spelling in (word, *self._accented.get(word, ())))

    def forms(self, card: str, most: int) -> list[str]:
        """The card's word, and then the commonest of its family that begin as it does."""
        stem = card[: max(3, len(card) - 3)]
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

    def _uninflect(self, sung: str) -> frozenset[str]:
        forms = last = set(self._spellings(sung))
        for _ in range(3):
            last = {base for form in last for base in self._plain_bases(form)} - forms
            forms = forms | last
        return frozenset(map(bare, forms))

    def _plain_bases(self, word: str) -> set[str]:
        bases = set(self._stripped(word, self._lexicon.inflections))
        if word in self._lexicon.bases or self._common(word):
            bases &= self.parents(word)
        lemma = self._lemma(word) or word
        plural = self._lexicon.language == "en" and not word.endswith(("ed", "ing"))
        return bases | {lemma, *self._lexicon.readings.get(word, ())} if plural else bases

    def _common(self, word: str) -> bool:
        lexicon = self._lexicon
        return word in lexicon.frequencies and (word in lexicon.bases or bool(self._lemma(word)))

    def _stripped(self, word: str, affixes: Iterable[Affix]) -> Iterator[str]:
        for affix in affixes:
            if word.endswith(affix.suffix) and word.startswith(affix.prefix):
                stem = word[len(affix.prefix) : len(word) - len(affix.suffix)]
                for ending in affix.endings if len(stem) >= affix.shortest else ():
                    yield from (base for base in self._respelt(stem, affix.suffix, ending) if base != word)

    def _guess(self, sung: str) -> frozenset[str]:
        affixes = self._lexicon.inflections + self._lexicon.derivations
        words = (word for word in self._meanings(sung) if word not in self._lexicon.bases)
        return frozenset(bare(base) for word in words for base in self._stripped(word, affixes))

    def _landings(self, word: str, affixes: Iterable[Affix]) -> set[str]:
        found: set[str] = set()
        for base in self._stripped(word, affixes):
            # A suffix takes the stress, and the accent with it: "rápido", "rapidinho".
            spellings = [base] if self._headword(base) else self._accented.get(bare(base), [])
            found.update(spelling for spelling in spellings if spelling != word and self._headword(spelling))
        # A step may also pass through a rare word on its way to a common one.
        rare = (base for base in self._stripped(word, affixes) if len(base) > 5 and self._lemma(base))
        return found or (set() if self._common(word) else set(rare))

    def _headword(self, word: str) -> bool:
        """Not just a form of a verb. A noun that is spelt like one gives itself away by its plural."""
        if not self._common(word):
            return False
        return self._lexicon.language == "en" or self._lemma(word) == word or f"{word}s" in self._lexicon.frequencies

    def _noun_too(self, word: str, lemma: str) -> bool:
        """Whether a Portuguese verb's form is a noun as well: "rio", "porta"."""
        infinitive = self._lexicon.language == "pt" and lemma.endswith(("ar", "er", "ir")) and word[-2:] != "ia"
        return infinitive and word.endswith(("a", "e", "o")) and len(word) <= len(lemma) and self._headword(word)

    def _verbs(self, word: str) -> set[str]:
        return set(self._stripped(word, self._lexicon.conjugations))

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
            verbs = self._verbs(word) | ({lemma} if self._noun_too(word, lemma) else set())
            meanings.update(verbs, *map(self._line, [word, *others]))
        return frozenset(meanings)

    def _spell(self, typed: str) -> tuple[str, ...]:
        """The words that this may stand for: "coracao", "looove", "lovin'" and "love's" are all in the lexicon."""
        lemmas = self._lexicon.lemmas
        if len(typed) > LONGEST:
            return (typed,)
        if "'" in typed:
            head, _, tail = typed.partition("'")
            return (typed, *self._spell(tail if len(head) == 1 and head != "i" else head)[: not tail.startswith("t")])
        if _HELD.search(typed):
            return tuple(word for kept in (r"\1", r"\1\1") for word in self._spell(_HELD.sub(kept, typed)))
        plain = bare(typed)
        accented = [word for word in self._accented.get(plain, ()) if word in lemmas]
        if typed in lemmas:
            # "e" and "é" are both words, and whoever types no accents means either.
            return (typed, *accented) if typed == plain else (typed,)
        if self._lexicon.language == "en":
            return (plain, f"{plain}g") if plain.endswith("in") and f"{plain}g" in lemmas else (plain,)
        return tuple(accented or [word for word in _with_accents(plain) if word in lemmas] or [typed])


@cache
def families(language: Language) -> Families:
    return Families(load_lexicon(language))


def _with_accents(word: str) -> Iterator[str]:
    places = [at for at, letter in enumerate(word) if letter in _ACCENTED]
    for chosen in (chosen for count in range(3) for chosen in combinations(places, count)):
        for letters in product(*(_ACCENTED[letter] if at in chosen else letter for at, letter in enumerate(word))):
            yield "".join(letters)
