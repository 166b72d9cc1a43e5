"""Reads a deck, a spreadsheet with a row for each card, and the cards that people name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.core.errors import RefereeError
from referee.core.languages import LANGUAGES, Language
from referee.core.messages import Message
from referee.games.pablo import GAME
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.words.languages import BOX, guess_language, language_of
from referee.games.pablo.words.spelling import normal, plain_key, words_of
from referee.store.sheets import Row, read_sheet

USUAL_DECK = GAME.folder / "deck.csv"
SMALLEST_DECK, LARGEST_DECK = 20, 500
"""Cards. The smallest deals two hands and the row, with some to draw."""
LONGEST_WORD = 40
"""Characters on a card, or in a member's name."""
MOST_MEMBERS = 500
"""For one card in one language."""

_LEVELS = {
    Level.EASY: "easy, facil, leicht, einfach, facile, blue, azul, blau, bleu, bleue, 1",
    Level.MEDIUM: "medium, medio, media, mittel, moyen, moyenne, green, verde, grun, gruen, vert, verte, 2",
    Level.HARD: "hard, dificil, schwer, schwierig, difficile, orange, laranja, 3",
    Level.WILD: "wild, wildcard, wild card, joker, curinga, coringa, purple, roxo, roxa, lila, violett, violet",
}
"""A table that types in its own cards may go by their colours or points."""
_COLUMNS = {
    "en": ("en", "english", "inglês", "englisch", "anglais"),
    "pt": ("pt", "portuguese", "português", "portugues", "portugiesisch", "portugais"),
    "de": ("de", "german", "deutsch", "alemão", "allemand"),
    "fr": ("fr", "french", "français", "francais", "francês", "französisch"),
    "word": ("word", "card", "palavra", "wort", "mot"),
    **{f"members {own}": (f"members {own}", f"members_{own}") for own in LANGUAGES},
    "members": ("members", "membros", "mitglieder", "membres"),
}
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _level(text: str) -> Level:
    name = plain_key(re.sub(r"(?<=\d)[.,]0+$", "", text))
    for level, names in _LEVELS.items():
        if name in names.split(", "):
            return level
    raise RefereeError("pablo-deck-no-level", text=text[:LONGEST_WORD])


def _word(text: str) -> str:
    if len(text) > LONGEST_WORD:
        raise RefereeError("pablo-deck-long-word", text=text[:LONGEST_WORD], most=LONGEST_WORD)
    if not plain_key(text) or plain_key(text) in ("n a", "null") or text.startswith(("#", "=")):
        raise RefereeError("pablo-deck-no-word", text=text)
    if "\ufffd" in text or re.search(r"\w\?+\w", text):
        raise RefereeError("pablo-deck-lost-letter", text=text)
    return " ".join(_CONTROLS.sub("", text).split())


def _members(text: str) -> tuple[str, ...]:
    names = [name.strip() for name in re.split(r"[,;|/]", text) if name.strip()]
    if len(names) > MOST_MEMBERS:
        raise RefereeError("pablo-deck-many-members", most=MOST_MEMBERS)
    # In a list, "null" is the German zero and no database's blank.
    return tuple(dict.fromkeys(name if name == "null" and len(names) > 1 else _word(name) for name in names))


def _column(row: Row, name: str) -> str:
    return next((column for column in _COLUMNS[name] if row.cells.get(column)), name)


@lru_cache(maxsize=4096)
def _keys(word: str) -> frozenset[str]:
    """The ways to type it: "König", "Konig", "Koenig"."""
    return frozenset([plain_key(word), plain_key(normal(word).translate(_SPELT_OUT))])


def having(word: str, deck: Sequence[Card], languages: Sequence[str]) -> list[Card]:
    """The cards that have this word on them in one of these languages, in the order of the languages."""
    key = plain_key(word)
    return [card for own in languages for card in deck if own in card.words and key in _keys(card.words[own])]


def _known(word: str, deck: Sequence[Card], languages: Sequence[str], wild: bool | None = None) -> Card | None:
    """The deck's card with that word on it, or else with that word as another way to say it."""
    key, cards = plain_key(word), [card for card in deck if wild in (None, card.level is Level.WILD)]
    plain = (card for card in cards if card.level is not Level.WILD or key == "color")
    also = (card for card in plain for own in languages for name in card.members.get(own, ()) if key in _keys(name))
    return next(chain(having(word, cards, languages), also), None)


def completed(word: str, level: Level, deck: Sequence[Card], likely: Language | None) -> Card:
    """A card from one word, in whichever language. What the deck knows of that word is added."""
    wild = level is Level.WILD
    card = _known(word, deck, (likely or "en", *BOX), wild)
    if not card:
        # An English "gift" is not the card that says "Gift" in German.
        language = language_of(words_of(word), likely)
        card = _known(word, deck, [language], wild) or Card(level, {language: word})
    return replace(card, level=level)


def with_translations(card: Card, usual: Sequence[Card]) -> Card:
    """With the languages that it lacks, if the usual deck has its word. A list that is its own stays the only one."""
    alike = [own for own in usual if (own.level is Level.WILD) == (card.level is Level.WILD)]
    language = card.language("en")
    if not (like := next(iter(having(card.word(), alike, [language])), None)):
        return card
    borrowed = all(names == like.members.get(own) for own, names in card.members.items())
    return Card(card.level, {**like.words, **card.words}, like.members if borrowed else card.members)


def _card(row: Row, usual: Sequence[Card], likely: Language | None) -> Card:
    level = row.need("level", _level, Message("pablo-deck-level-cure"))
    words = {str(own): word for own in LANGUAGES if (word := row.read(_column(row, own), _word))}
    word, anywhere = row.read(_column(row, "word"), _word), row.read(_column(row, "members"), _members) or ()
    lists = {own: (row.read(_column(row, f"members {own}"), _members) or ()) + anywhere for own in LANGUAGES}
    members = {str(own): names for own, names in lists.items() if names}
    if words:
        return with_translations(Card(level, words, members), usual)
    if not word:
        raise row.refusal(Message("pablo-deck-empty-row"))
    card = completed(word, level, usual, likely)
    return replace(card, members=members or card.members)


def _language(rows: Sequence[Row]) -> Language | None:
    """That of the column `word`, if it is plainly German or French. The box's languages are often mixed."""
    words = [word for row in rows for word in words_of(row.cells.get(_column(row, "word"), "")[:LONGEST_WORD])]
    possible = guess_language(words).possible if words else BOX
    return possible[0] if set(possible).isdisjoint(BOX) else None


def _read(path: Path, usual: Sequence[Card]) -> list[Card]:
    columns = ["level", *(column for names in _COLUMNS.values() for column in names)]
    rows = read_sheet(path, columns, "level")
    if len(rows) > LARGEST_DECK:
        raise rows[LARGEST_DECK].refusal(Message("pablo-deck-too-large", most=LARGEST_DECK))
    likely = _language(rows)
    cards = [_card(row, usual, likely) for row in rows]
    if len(cards) < SMALLEST_DECK:
        raise RefereeError("pablo-deck-too-small", path=path, cards=len(cards), least=SMALLEST_DECK)
    return cards


@cache
def _usual() -> list[Card]:
    return _read(USUAL_DECK, ())


def read_deck(path: Path | None = None) -> list[Card]:
    """The usual deck, or the one in that file, which borrows the translations and lists that it lacks."""
    return _read(path, _usual()) if path else [*_usual()]


def read_card(text: str, deck: Sequence[Card], language: Language | None = None) -> Card:
    """A word of the deck, or any word with its level: `lua:medium`. `language` settles a word that several have."""
    word, colon, level = (part.strip() for part in text.partition(":"))
    word = _word(word)
    if colon:
        return completed(word, _level(level), deck, language)
    if card := _known(word, deck, (language or "en", *LANGUAGES)):
        return card
    known = (card.words[own] for own in (language or "en", *LANGUAGES) for card in deck if own in card.words)
    names = {plain_key(name): name for name in known}
    if near := process.extractOne(plain_key(word), list(names), scorer=OSA.distance, score_cutoff=1):
        raise RefereeError("pablo-deck-misspelt", word=word, near=names[near[0]])
    raise RefereeError("pablo-deck-unknown", word=word)
