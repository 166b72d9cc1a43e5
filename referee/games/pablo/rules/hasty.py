"""Pablo for the Hasty: one card at a time, and the first to sing its word takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.games.pablo.rules.cards import Card, Cards


@dataclass(frozen=True)
class Hasty:
    won: tuple[int, ...]
    """Cards, by seat. Each is one point, whatever its level."""
    left: int
    """Cards still to be played, with the one that lies face up."""
    deck: Cards = ()
    """Those of them that the referee knows, from the top. It knows a real card once the table has named it."""

    @property
    def card(self) -> Card | None:
        return self.deck[0] if self.deck else None

    @property
    def winners(self) -> list[int]:
        return [] if self.left else [seat for seat, cards in enumerate(self.won) if cards == max(self.won)]


def deal(deck: Sequence[Card], players: int, dealt: bool = True) -> Hasty:
    """It is played with half of the deck."""
    half = len(deck) // 2
    return Hasty((0,) * players, half, tuple(deck[:half]) if dealt else ())


def name_card(game: Hasty, card: Card) -> Hasty:
    return replace(game, deck=(card,))


def turn_next(game: Hasty, taker: int | None) -> Hasty:
    """With no taker, the card is passed."""
    return Hasty(tuple(cards + (seat == taker) for seat, cards in enumerate(game.won)), game.left - 1, game.deck[1:])
