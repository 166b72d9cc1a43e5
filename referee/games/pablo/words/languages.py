"""Which language words are in, by how often each language uses them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from referee.core.languages import LANGUAGES, Language
from referee.games.pablo.words.lexicon import RARE, frequencies, load_lexicon
from referee.games.pablo.words.spelling import folded, unelided

BOX: tuple[Language, ...] = ("en", "pt")
"""The box's own languages. A card's word in either counts in a song in the other."""
PLAIN_LANGUAGE = 3.0
"""Powers of ten by which typed lyrics must lean to one language to be taken as in it."""
FOREIGN, SURELY_FOREIGN = 1.0, 2.0
"""Powers of ten by which a word must be commoner in another language than in the song's to be taken as quoted from it:
one that the song's language lacks, and one that it has too, such as "tag"."""


def _as_listed(word: str, language: Language) -> str:
    return folded(unelided(word) if language == "fr" else word)


def _likelihood(words: Iterable[str], language: Language) -> float:
    """As a power of ten."""
    known = frequencies(language)
    return sum(math.log10(known.get(_as_listed(word, language), RARE)) for word in words)


def _has(language: Language, words: Iterable[str]) -> bool:
    return all(load_lexicon(language).lemmas_of(_as_listed(word, language)) for word in words)


@lru_cache(maxsize=20_000)
def is_quoted(words: tuple[str, ...], language: Language, within: Language) -> bool:
    """Whether these words, in lower case, are in `language` although the text around them is in another."""
    lean = _likelihood(words, language) - _likelihood(words, within)
    if language in BOX and within not in BOX:
        # German and French songs borrow freely from English: "girl", "happy".
        return lean >= FOREIGN or (lean > 0 and not _has(within, words))
    if not lean and language in BOX:
        return not _has(within, words) and _has(language, words)
    return lean >= SURELY_FOREIGN or (lean >= FOREIGN and not _has(within, words))


def _of_the_box(words: Sequence[str]) -> Language:
    if lean := _likelihood(words, "pt") - _likelihood(words, "en"):
        return "pt" if lean > 0 else "en"
    known = [language for language in BOX if _has(language, words)]
    return known[0] if len(known) == 1 else "en" if "".join(words).isascii() else "pt"


def language_of(words: Sequence[str], likely: Language | None = None) -> Language:
    """Of a card's word, in lower case. One that several languages have, or none, is in the `likely` one."""
    within = likely or _of_the_box(words)
    others = [language for language in LANGUAGES if language != within and (likely or language not in BOX)]
    others.sort(key=lambda language: -_likelihood(words, language))
    return next((language for language in others if is_quoted(tuple(words), language, within)), within)


@dataclass(frozen=True)
class Guess:
    """What a text's language may be."""

    possible: tuple[Language, ...]
    """The likeliest first."""
    informed: bool = True
    """False where no language has any of the words."""

    @property
    def likeliest(self) -> Language:
        return self.possible[0]


def guess_language(words: Iterable[str]) -> Guess:
    """A word counts once, however often it is sung: "die, die, die, my darling" is not German."""
    distinct = dict.fromkeys(words)
    scores = {language: _likelihood(distinct, language) for language in LANGUAGES}
    best = max(LANGUAGES, key=scores.__getitem__)
    close = [language for language in BOX if language != best and scores[best] - scores[language] < PLAIN_LANGUAGE]
    return Guess((best, *close), informed=len(set(scores.values())) > 1)
