"""Tells which of one player's cards a song met, whether it was sung or typed."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from referee.core.languages import LANGUAGES, Language
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.words.families import families
from referee.games.pablo.words.languages import BOX, Guess
from referee.games.pablo.words.lyrics import lyrics_language, readings, sung_words
from referee.games.pablo.words.matching import Lyrics, forms, names, share_out, with_the_box
from referee.games.pablo.words.spelling import bare, words_of

if TYPE_CHECKING:
    from referee.hearing.song import Song

SUNG = {"en": -5.0, "pt": -3.5, "de": -3.5, "fr": -3.5}
NOT_SUNG = {"en": -13.5, "pt": -18.0, "de": -18.0, "fr": -18.0}
"""The weights of evidence above which a word was surely sung, and below which it surely was not. They leave about
1% of each kind of sure mistake on half of the corpus's singers. German and French take the more careful of each."""
MEASURED = frozenset({"en", "pt"})
"""The languages with real singers to measure on. In any other, a word that was not heard is never surely missing."""
WILD_HANDICAP = 4.0
"""Off the weight for a wild, whose many members give chance many tries."""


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
    """German and French wait for their first song, which they delay by under a second."""
    for language in BOX:
        families(language)


def likely_language(song: "Song | str", told: str | None) -> Language | None:
    """For a card's word that several languages have: "Boot" is German if the song is, whatever the cards are in."""
    if isinstance(song, str):
        sung = lyrics_language(song).possible
    else:
        sung = tuple(verse.language for verse in song.verses if verse.words)
    given = next((language for language in LANGUAGES if language == told), None)
    return sung[0] if sung and set(sung).isdisjoint(BOX) and given in (None, *BOX) else given


def find_cards(cards: Sequence[Card], song: "Song | str", language: Language | None = None) -> list[Finding]:
    """In the order of the cards. `language` is that of typed lyrics; a song that was heard knows its own."""
    if isinstance(song, str):
        claims, languages = _typed(cards, song, language)
    else:
        claims = [found or _misheard(card, song) for card, found in zip(cards, _heard(cards, song), strict=True)]
        languages = {verse.language for verse in song.verses if verse.words}
    sure = share_out(cards, [[key for key in found if found[key].met is Met.YES] for found in claims])
    findings, taken = [], set(sure.values())
    for number, (card, found) in enumerate(zip(cards, claims, strict=True)):
        left = [finding for key, finding in found.items() if key not in taken]
        if number in sure:
            findings.append(found[sure[number]])
        elif left:
            findings.append(left[0])
        elif isinstance(song, str):
            findings.append(Finding(card, Met.UNSURE if _beyond(card, languages) else Met.NO))
        else:
            # Another card may have taken the word, but a recogniser often writes a repeated line only once.
            trusted = languages <= MEASURED and all(verse.clear for verse in song.verses)
            doubt = found or _beyond(card, languages) or not trusted
            findings.append(
                replace(next(iter(found.values()), Finding(card, Met.NO)), met=Met.UNSURE if doubt else Met.NO)
            )
    return findings


def _beyond(card: Card, languages: set[Language]) -> bool:
    """Whether the card may have been met by a word that the referee does not know of."""
    return any(len(names(card, language)) < (2 if card.level is Level.WILD else 1) for language in languages)


def _typed(cards: Sequence[Card], text: str, language: Language | None) -> tuple[list[Claims], set[Language]]:
    """Each card's claims, and the language of the lyrics, if they have one."""
    guess = Guess((language,)) if language else lyrics_language(text)
    asked = with_the_box(guess.possible)
    wanted = {bare(word) for card in cards for own in asked for name in names(card, own) for word in name.split()}
    words = sung_words(text, wanted, asked)
    claims: list[Claims] = [{} for _ in cards]
    for reading in readings(words, asked):
        lyrics = Lyrics([*reading.values()], guess.possible)
        for card, found in zip(cards, claims, strict=True):
            if not any(finding.met is Met.YES for finding in found.values()):
                found.update(_written(card, lyrics, [*reading]))
    return claims, {guess.likeliest} if words and guess.informed else set()


def _written(card: Card, lyrics: Lyrics, keys: Sequence[int]) -> Claims:
    words, runs = lyrics.words, lyrics.places(card)
    claims: Claims = {keys[run.start]: Finding(card, Met.YES, " ".join(words[run.start : run.stop])) for run in runs}
    for met, places in zip((Met.YES, Met.UNSURE), lyrics.misspellings(card), strict=True):
        for at in sorted(places):
            claims.setdefault(keys[at], Finding(card, met, words[at]))
    return claims


def _heard(cards: Sequence[Card], song: "Song") -> list[Claims]:
    claims: list[Claims] = [{} for _ in cards]
    for number, verse in enumerate(song.verses):
        parts = [(part, word) for word in verse.words for part in words_of(word.text)]
        lyrics, met = Lyrics([part for part, _ in parts], [verse.language]), Met.UNSURE if verse.invented else Met.YES
        for card, found in zip(cards, claims, strict=True):
            for run in lyrics.places(card):
                start, end = parts[run[0]][1].start, parts[run[-1]][1].end
                found[number, run.start] = Finding(card, met, " ".join(lyrics.words[run.start : run.stop]), start, end)
    return claims


def _misheard(card: Card, song: "Song") -> Claims:
    # It needs numpy, which typed lyrics start faster without.
    from referee.games.pablo.slips import find_slips

    wanted = {verse.language: forms(card, verse.language) for verse in song.verses}
    claims: Claims = {}
    for slip in find_slips(wanted, song.verses):
        weight, language = slip.weight - WILD_HANDICAP * (card.level is Level.WILD), slip.verse.language
        if weight > NOT_SUNG[language]:
            start, end = slip.verse.words[slip.first].start, slip.verse.words[slip.stop - 1].end
            met = Met.YES if weight >= SUNG[language] and not slip.verse.invented else Met.UNSURE
            claims.setdefault(slip.form, Finding(card, met, slip.form, start, end))
    return claims
