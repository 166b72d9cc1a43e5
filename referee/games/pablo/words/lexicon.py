"""What is known of a language's words: simplemma's lemmas, wordfreq's frequencies, and games/pablo/families."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from referee.core.languages import Language
from referee.games.pablo import GAME
from referee.games.pablo.words.spelling import folded

RARE = 1e-7
"""The frequency that is assumed for a word which is not among the common ones."""


@dataclass(frozen=True)
class Affix:
    """A word that has this prefix and suffix may come from what is left, with one of the endings."""

    prefix: str
    suffix: str
    endings: tuple[str, ...]
    shortest: int
    """Letters that must be left."""
    rarer: float
    """Only a word with a lower frequency is taken apart so. A commoner one has come to mean something of its own."""


@dataclass(frozen=True)
class Spelling:
    capitals: bool = False
    """Nouns have them."""
    ligature: str = ""
    """A letter that may be typed as two."""
    strict_accents: bool = False
    """Accents tell words apart so often that a word is never taken for another with more of them: "schon", "mais"."""

    def as_printed(self, word: str) -> list[str]:
        """The ways in which a dictionary may have a folded word in lower case."""
        found = [word]
        if self.ligature and folded(self.ligature) in word:
            found.insert(0, word.replace(folded(self.ligature), self.ligature))
        return [*map(str.capitalize, found), *found] if self.capitals else found


@dataclass(frozen=True, eq=False)
class Lexicon:
    language: Language
    lemmas: Mapping[str, str]
    """One for each form, even where a form has several."""
    frequencies: Mapping[str, float]
    """Of the common words: those used once in a million or more."""
    inflections: tuple[Affix, ...]
    derivations: tuple[Affix, ...]
    conjugations: tuple[Affix, ...]
    """Verb endings that nouns have too."""
    bases: Mapping[str, tuple[str, ...]]
    """What a word comes from, where its affixes would mislead. A root comes from nothing."""
    readings: Mapping[str, tuple[str, ...]]
    """What else a sung word may be, or holds: "left" is also "leave", and "sunshine" holds "sun"."""
    unmistakable: frozenset[str]
    """Words that are spelt like a form of another, but are hardly ever meant so: "Wein" is no form of "weinen"."""
    particles: frozenset[str]
    """Words and syllables that make no compound."""
    short_parts: frozenset[str]
    """The words of three letters that do."""
    spelling: Spelling

    def lemmas_of(self, word: str) -> tuple[str, ...]:
        """Of a folded word in lower case. If it is a headword itself, that comes first."""
        spellings = self.spelling.as_printed(word)
        found = dict.fromkeys(folded(lemma.lower()) for lemma in map(self.lemmas.get, spellings) if lemma)
        return tuple(sorted(found, key=word.__ne__))

    def nouns_of(self, word: str) -> list[str]:
        """The lemmas of the word as a noun. Only a language that gives its nouns capitals shows them."""
        found = (self.lemmas.get(own) for own in self.spelling.as_printed(word) if own.istitle())
        return [folded(lemma.lower()) for lemma in found if lemma]

    def is_noun(self, word: str) -> bool:
        return bool(self.nouns_of(word))


def _affixes(entries: Iterable[dict[str, Any]]) -> tuple[Affix, ...]:
    return tuple(
        Affix(prefix, suffix, tuple(entry.get("endings", [""])), entry.get("shortest", 3), entry.get("rarer", 1.0))
        for entry in entries
        for prefix in entry.get("prefixes", "").split() or [""]
        for suffix in entry.get("suffixes", "").split() or [""]
    )


def _by_word(table: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    bases: defaultdict[str, tuple[str, ...]] = defaultdict(tuple)
    for base, words in table.items():
        for word in words.split():
            bases[word] += (base,)
    return dict(bases)


@cache
def frequencies(language: Language) -> Mapping[str, float]:
    """Of folded words in lower case, the commonest first."""
    from wordfreq import get_frequency_dict

    found = dict(get_frequency_dict(language, "small"))
    for word in [word for word in found if "œ" in word]:
        found[folded(word)] = found.get(folded(word), 0.0) + found.pop(word)
    return found


@cache
def load_lexicon(language: Language) -> Lexicon:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    folder = GAME.folder / "families"
    bases: dict[str, tuple[str, ...]] = {}
    readings: dict[str, tuple[str, ...]] = {}
    # Our own table comes last, so that it has the last word.
    for file in (*folder.glob(f"{language}-*.toml"), folder / f"{language}.toml"):
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        roots = dict.fromkeys(table["roots"].split(), ())
        bases |= roots | _by_word(table["derived"])
        readings |= roots | _by_word(table["readings"])
    affixes = (_affixes(table.get(kind, ())) for kind in ("inflection", "derivation", "conjugation"))
    inflections, derivations, conjugations = affixes
    lemmas = StreamDictionaryFactory().get_dictionary(language)
    return Lexicon(
        language,
        lemmas,
        frequencies(language),
        inflections,
        derivations,
        conjugations,
        bases,
        readings,
        frozenset(table.get("unmistakable", "").split()),
        frozenset(table.get("particles", "").split()),
        frozenset(table.get("short_parts", "").split()),
        Spelling(**table.get("spelling", {})),
    )
