"""The pile in the middle, and what may go on it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from referee.games.pug_party.rules.cards import Card

BURN = 4
"""Cards of one kind on top that burn the pile."""


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"


@dataclass(frozen=True)
class Pile:
    cards: tuple[Card, ...] = ()
    """From the bottom up."""
    direction: Direction = Direction.UP

    @property
    def mark(self) -> int | None:
        """The number that the next card is measured against. A BreakDancer is see-through."""
        return next((card.number for card in reversed(self.cards) if card is not Card.BREAKDANCER), None)

    @property
    def run(self) -> int:
        """How many cards of one kind are on top."""
        return len(list(takewhile(lambda card: card is self.cards[-1], reversed(self.cards))))

    @property
    def need(self) -> str:
        """What fits, besides the specials."""
        rising = self.direction is Direction.UP
        if self.mark in (None, 1 if rising else 10):
            return "any card"
        if self.mark == (10 if rising else 1):
            return f"another {self.mark}"
        return f"{self.mark} or {'higher' if rising else 'lower'}"

    def fits(self, card: Card) -> bool:
        mark, number = self.mark, card.number
        if mark is None or number is None:
            return True
        return number >= mark if self.direction is Direction.UP else number <= mark

    def under(self, card: Card) -> "Pile":
        """The pile with that card on top, before anything is cleared away."""
        direction = Direction.UP if card is Card.POOP else self.direction
        if card is Card.BREAKDANCER:
            direction = Direction.DOWN if direction is Direction.UP else Direction.UP
        return Pile((*self.cards, card), direction)
