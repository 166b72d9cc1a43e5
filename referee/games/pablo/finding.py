"""Tells which of one player's cards a song met, whether it was sung or typed."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from referee.catalog.lexicon import LANGUAGES, leaning
from referee.games.pablo.rules.cards import Card, Language, Level
from referee.games.pablo.rules.lyrics import families, forms, misspellings, names, places, share_out
from referee.games.pablo.rules.spelling import words_of
from referee.games.pablo.slips import find_slips

if TYPE_CHECKING:
    from referee.hearing.song import Song

SUNG = {"en": -5.0, "pt": -3.5}
NOT_SUNG = {"en": -13.5, "pt": -18.0}
"""The weights of evidence above which a word was surely sung, and below which it surely was not. They leave about
1% of each kind of sure mistake on half of the corpus's singers."""
WILD_HANDICAP = 4.0
"""Off the weight for a wild, whose many members give chance many tries."""
PLAIN_LANGUAGE = 3.0
"""Powers of ten by which typed lyrics must lean to one language to be taken as in it."""


class Met(StrEnum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Finding:
    card: Card
    met: Met
    word: str | None = None
    """What met the card, or may have."""
    start: float | None = None
    end: float | None = None
    """In seconds, where the song was sung."""


Claims = dict[Hashable, Finding]
"""A card's findings, by the sung word that each would use up."""


def warm_up() -> None:
    for language in LANGUAGES:
        families(language)


def find_cards(cards: Sequence[Card], song: "Song | str", language: Language | None = None) -> list[Finding]:
    """In the order of the cards. `language` is that of typed lyrics; a song that was heard knows its own."""
    if isinstance(song, str):
        words = words_of(song)
        lean = leaning(words)
        language = language or (None if abs(lean) < PLAIN_LANGUAGE else "pt" if lean > 0 else "en")
        claims = [_typed(card, words, language) for card in cards]
        languages = {language or ("pt" if lean > 0 else "en")} if words and (language or lean) else set()
    else:
        claims = [_heard(card, song) or _misheard(card, song) for card in cards]
        languages = {verse.language for verse in song.verses if verse.words}
    sure = share_out(cards, [[key for key in found if found[key].met is Met.YES] for found in claims])
    findings = []
    for number, (card, found) in enumerate(zip(cards, claims, strict=True)):
        left = [finding for key, finding in found.items() if key not in sure.values()]
        if number in sure:
            findings.append(found[sure[number]])
        elif left:
            findings.append(left[0])
        elif isinstance(song, str):
            findings.append(Finding(card, Met.UNSURE if _beyond(card, languages) else Met.NO))
        else:
            # Another card may have taken the word, but a recogniser often writes a repeated line only once.
            doubt = found or _beyond(card, languages) or not all(verse.clear for verse in song.verses)
            findings.append(
                replace(next(iter(found.values()), Finding(card, Met.NO)), met=Met.UNSURE if doubt else Met.NO)
            )
    return findings


def _beyond(card: Card, languages: set[Language]) -> bool:
    """Whether the card may have been met by a word that the referee does not know of."""
    return any(len(names(card, language)) < (2 if card.level is Level.WILD else 1) for language in languages)


def _typed(card: Card, words: Sequence[str], language: Language | None) -> Claims:
    runs = places(card, words, language)
    claims: Claims = {run.start: Finding(card, Met.YES, " ".join(words[run.start : run.stop])) for run in runs}
    for at, alike in sorted(misspellings(card, words), key=lambda found: not found[1]):
        claims.setdefault(at, Finding(card, Met.YES if alike else Met.UNSURE, words[at]))
    return claims


def _heard(card: Card, song: "Song") -> Claims:
    claims: Claims = {}
    for number, verse in enumerate(song.verses):
        parts = [(part, word) for word in verse.words for part in words_of(word.text)]
        words = [part for part, _ in parts]
        for run in places(card, words, verse.language):
            text, start, end = " ".join(words[run.start : run.stop]), parts[run[0]][1].start, parts[run[-1]][1].end
            claims[number, run.start] = Finding(card, Met.UNSURE if verse.invented else Met.YES, text, start, end)
    return claims


def _misheard(card: Card, song: "Song") -> Claims:
    wanted = {verse.language: forms(card, verse.language) for verse in song.verses}
    claims: Claims = {}
    for slip in find_slips(wanted, song.verses):
        weight, language = slip.weight - WILD_HANDICAP * (card.level is Level.WILD), slip.verse.language
        if weight > NOT_SUNG[language]:
            start, end = slip.verse.words[slip.first].start, slip.verse.words[slip.stop - 1].end
            met = Met.YES if weight >= SUNG[language] and not slip.verse.invented else Met.UNSURE
            claims.setdefault(slip.form, Finding(card, met, slip.form, start, end))
    return claims
