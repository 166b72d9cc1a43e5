"""Reads a deck, a spreadsheet with a row for each card, and the cards that people name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.core.errors import RefereeError
from referee.core.languages import Language
from referee.core.messages import Message
from referee.games.pablo import GAME
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.words.lexicon import language_of
from referee.games.pablo.words.spelling import plain_key, words_of
from referee.store.sheets import Row, read_sheet

USUAL_DECK = GAME.folder / "deck.csv"
SMALLEST_DECK, LARGEST_DECK = 20, 500
"""Cards. The smallest deals two hands and the row, with some to draw."""
LONGEST_WORD = 40
"""Characters on a card, or in a member's name."""
MOST_MEMBERS = 500
"""For one card in one language."""

_LEVELS = {
    Level.EASY: ("easy", "facil", "blue", "azul", "1"),
    Level.MEDIUM: ("medium", "medio", "media", "green", "verde", "2"),
    Level.HARD: ("hard", "dificil", "orange", "laranja", "3"),
    Level.WILD: ("wild", "wildcard", "wild card", "joker", "curinga", "coringa", "purple", "roxo", "roxa"),
}
"""A table that types in its own cards may go by their colours or points."""
_COLUMNS = {
    "en": ("en", "english"),
    "pt": ("pt", "portuguese", "português", "portugues"),
    "word": ("word", "card", "palavra"),
    "members en": ("members en", "members_en"),
    "members pt": ("members pt", "members_pt"),
    "members": ("members", "membros"),
}
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")


def _level(text: str) -> Level:
    name = plain_key(re.sub(r"(?<=\d)[.,]0+$", "", text))
    for level, names in _LEVELS.items():
        if name in names:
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
    return tuple(dict.fromkeys(map(_word, names)))


def _column(row: Row, name: str) -> str:
    return next((column for column in _COLUMNS[name] if row.cells.get(column)), name)


def _known(word: str, deck: Sequence[Card], language: Language | None, wild: bool | None = None) -> Card | None:
    """The deck's card with that word on it, or else with that word as another way to say it."""
    key, cards = plain_key(word), [card for card in deck if wild in (None, card.level is Level.WILD)]
    named = [card for card in cards if key in (plain_key(card.en), plain_key(card.pt))]
    named.sort(key=lambda card: plain_key(card.word(language or "en")) != key)
    also = (card for card in cards if card.level is not Level.WILD or key == "color")
    return next(iter(named), None) or next(
        (card for card in also if key in map(plain_key, card.members_en + card.members_pt)), None
    )


def _completed(word: str, level: Level, deck: Sequence[Card], language: Language | None) -> Card:
    """A card from one word, in whichever language. What the deck knows of that word is added."""
    if card := _known(word, deck, language, level is Level.WILD):
        return replace(card, level=level)
    return Card(level, pt=word) if language_of(words_of(word), language) == "pt" else Card(level, en=word)


def _card(row: Row, usual: Sequence[Card]) -> Card:
    level = row.need("level", _level, Message("pablo-deck-level-cure"))
    en, pt, word = (row.read(_column(row, name), _word) or "" for name in ("en", "pt", "word"))
    members_en, members_pt, members = (
        row.read(_column(row, name), _members) or () for name in ("members en", "members pt", "members")
    )
    if not (en or pt or word):
        raise row.refusal(Message("pablo-deck-empty-row"))
    if en or pt:
        like = _known(en or pt, usual, "en" if en else "pt", level is Level.WILD)
        card = Card(level, en, pt)
        if like and plain_key(like.en if en else like.pt) == plain_key(en or pt):
            card = replace(like, level=level, en=en or like.en, pt=pt or like.pt)
    else:
        card = _completed(word, level, usual, None)
    if members_en or members_pt or members:
        card = replace(card, members_en=members_en + members, members_pt=members_pt + members)
    return card


def read_deck(path: Path | None = None) -> list[Card]:
    """The usual deck, or the one in that file, which borrows the translations and lists that it lacks."""
    usual = read_deck() if path else []
    path = path or USUAL_DECK
    columns = ["level", *(column for names in _COLUMNS.values() for column in names)]
    rows = read_sheet(path, columns, "level")
    if len(rows) > LARGEST_DECK:
        raise rows[LARGEST_DECK].refusal(Message("pablo-deck-too-large", most=LARGEST_DECK))
    cards = [_card(row, usual) for row in rows]
    if len(cards) < SMALLEST_DECK:
        raise RefereeError("pablo-deck-too-small", path=path, cards=len(cards), least=SMALLEST_DECK)
    return cards


def read_card(text: str, deck: Sequence[Card], language: Language | None = None) -> Card:
    """A word of the deck, or any word with its level: `lua:medium`. `language` settles a word that both have."""
    word, colon, level = (part.strip() for part in text.partition(":"))
    word = _word(word)
    if colon:
        return _completed(word, _level(level), deck, language)
    if card := _known(word, deck, language):
        return card
    names = {plain_key(name): name for card in deck for name in (card.en, card.pt) if name}
    if near := process.extractOne(plain_key(word), list(names), scorer=OSA.distance, score_cutoff=1):
        raise RefereeError("pablo-deck-misspelt", word=word, near=names[near[0]])
    raise RefereeError("pablo-deck-unknown", word=word)
