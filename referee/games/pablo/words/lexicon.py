"""What is known of a language's words: simplemma's lemmas, wordfreq's frequencies, and games/pablo/families."""

import math
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from referee.core.languages import LANGUAGES, Language
from referee.games.pablo import GAME

_RARE = 1e-7
"""The frequency that is assumed for a word which is not among the common ones."""


@dataclass(frozen=True)
class Affix:
    """A word that has this prefix and suffix may come from what is left, with one of the endings."""

    prefix: str
    suffix: str
    endings: tuple[str, ...]
    shortest: int
    """Letters that must be left."""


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


def _affixes(entries: Iterable[dict[str, Any]]) -> tuple[Affix, ...]:
    return tuple(
        Affix(prefix, suffix, tuple(entry.get("endings", [""])), entry.get("shortest", 3))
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
def _frequencies(language: Language) -> Mapping[str, float]:
    from wordfreq import get_frequency_dict

    return dict(get_frequency_dict(language, "small"))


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
    return Lexicon(language, lemmas, _frequencies(language), inflections, derivations, conjugations, bases, readings)


def leaning(words: Iterable[str]) -> float:
    """How much likelier the words are in Portuguese than in English, as a power of ten."""
    en, pt = map(_frequencies, LANGUAGES)
    return sum(math.log10(pt.get(word, _RARE) / en.get(word, _RARE)) for word in words)


def language_of(words: Iterable[str], likely: Language | None = None) -> Language:
    """For words in lower case. Those that both languages have, or neither, are in the `likely` one."""
    words = list(words)
    lean = leaning(words)
    if not lean:
        known = [language for language in LANGUAGES if all(word in load_lexicon(language).lemmas for word in words)]
        if len(known) == 1:
            return known[0]
        return likely or ("en" if "".join(words).isascii() else "pt")
    if likely and abs(lean) < (2 if all(word in load_lexicon(likely).lemmas for word in words) else 1):
        return likely
    return "pt" if lean > 0 else "en"
