"""The cards, and what a player can do on a turn."""

from collections.abc import Iterable
from enum import StrEnum
from functools import reduce

from referee.core.messages import Message, listed


class Card(StrEnum):
    """In the order in which a hand is sorted."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    POOP = "poop"
    BREAKDANCER = "breakdancer"
    MEGAPUG = "megapug"

    @property
    def number(self) -> int | None:
        """None for the three specials."""
        return int(self) if self.isdigit() else None

    @property
    def key(self) -> int | str:
        """What a message selects the card's name by."""
        return self.number or self.value


class Act(StrEnum):
    """A play that names no card."""

    PICK_UP = "pick up"
    PASS = "pass"
    BLIND = "blind"
    """Turns over a blind card that the referee dealt."""


Play = tuple[Card, ...] | Act


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=list(Card).index)


def spell(play: Play) -> str:
    """`7 7`, `megapug` or `pick up`."""
    return play.value if isinstance(play, Act) else " ".join(play)


def parse_play(text: str) -> Play | None:
    """The reverse of `spell`."""
    try:
        return Act(text) if text in list(Act) else tuple(map(Card, text.split())) or None
    except ValueError:
        return None


def in_words(play: Play) -> Message:
    """Such as "an eight", "two sevens" or "a two and a five"."""
    if isinstance(play, Act):
        return Message("pug-party-act", act=play.name.lower())
    kinds = (Message("pug-party-cards", card=card.key, count=play.count(card)) for card in dict.fromkeys(play))
    return reduce(lambda head, last: listed([head, last]), kinds)
