"""The cards, and what a player can do on a turn."""

from collections.abc import Iterable
from enum import StrEnum

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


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
    def word(self) -> str:
        return NUMBER_WORDS[self.number] if self.number else _SPECIALS[self]

    @property
    def plural(self) -> str:
        return "sixes" if self is Card.SIX else f"{self.word}s"


_SPECIALS = {Card.POOP: "Poop", Card.BREAKDANCER: "BreakDancer", Card.MEGAPUG: "MegaPug"}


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


def in_words(play: Play) -> str:
    """ "an eight", "two sevens", "a two and a five"."""
    if isinstance(play, Act):
        return play.value
    card, count = play[0], len(play)
    if len(set(play)) > 1:
        return " and ".join(in_words((kind,) * play.count(kind)) for kind in dict.fromkeys(play))
    if count == 1:
        return f"{'an' if card is Card.EIGHT else 'a'} {card.word}"
    return f"{NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else count} {card.plural}"
