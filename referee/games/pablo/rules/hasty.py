"""Pablo for the Hasty: one card at a time, and the first to sing its word takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.games.pablo.rules.cards import Card
from referee.games.pablo.rules.game import check_players


@dataclass(frozen=True)
class Hasty:
    deck: tuple[Card | None, ...]
    """The first lies face up. A real card is None until the table names it."""
    won: tuple[int, ...]
    """Cards, by seat. Each is one point, whatever its level."""

    @property
    def winners(self) -> list[int]:
        return [] if self.deck else [seat for seat, cards in enumerate(self.won) if cards == max(self.won)]


def deal(deck: Sequence[Card | None], players: int) -> Hasty:
    """It is played with half of the deck."""
    check_players(players)
    return Hasty(tuple(deck[: len(deck) // 2]), (0,) * players)


def name_card(game: Hasty, card: Card | None) -> Hasty:
    return replace(game, deck=(card, *game.deck[1:]))


def turn_next(game: Hasty, taker: int | None) -> Hasty:
    """With no taker, the card is passed."""
    return Hasty(game.deck[1:], tuple(cards + (seat == taker) for seat, cards in enumerate(game.won)))
