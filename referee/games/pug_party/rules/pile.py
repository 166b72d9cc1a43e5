"""The pile in the middle, and what may go on it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import takewhile

from referee.core.messages import Message
from referee.games.pug_party.rules.cards import Card

BURN = 4
"""Cards of one kind on top that burn the pile."""


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"


class Clearing(StrEnum):
    BURN = "burn"
    MEGAPUG = "megapug"


@cache
def _fitting(mark: int | None, direction: Direction) -> tuple[Card, ...]:
    def fits(number: int | None) -> bool:
        return mark is None or number is None or (number >= mark if direction is Direction.UP else number <= mark)

    return tuple(card for card in Card if fits(card.number))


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
    def clearing(self) -> Clearing | None:
        """What takes these cards out of the game, if anything does."""
        return Clearing.BURN if self.run >= BURN else Clearing.MEGAPUG if Card.MEGAPUG in self.cards else None

    @property
    def need(self) -> Message:
        """What fits, besides the specials."""
        first, last = (1, 10) if self.direction is Direction.UP else (10, 1)
        if self.mark is None or self.mark == first:
            return Message("pug-party-need-any")
        if self.mark == last:
            return Message("pug-party-need-another", number=last)
        return Message("pug-party-need-from", number=self.mark, direction=self.direction)

    @property
    def fitting(self) -> tuple[Card, ...]:
        return _fitting(self.mark, self.direction)

    def fits(self, card: Card) -> bool:
        return card in self.fitting

    def under(self, *cards: Card) -> "Pile":
        """The pile with those cards on top, before anything is cleared away."""
        rising = self.direction is Direction.UP
        for card in cards:
            rising = not rising if card is Card.BREAKDANCER else rising or card is Card.POOP
        return Pile(self.cards + cards, Direction.UP if rising else Direction.DOWN)
