"""Where the cards are and whose turn it is.

A turn is `lay`, and then `accept` (with `swap` after a colour card) or `take_piles`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from referee.core.errors import RefereeError
from referee.games.parrattle.rules.calls import Due, Rule, right_call
from referee.games.parrattle.rules.cards import PARRA_COLOURS, Call, Card, Colour, Pawns, parra

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Game:
    hands: tuple[Cards, ...]
    """By seat, clockwise, each with its top card first."""
    forbidden: Pawns
    player: int = 0
    starter: int = 0
    """Who began this round."""
    laid: Cards = ()
    """This round's cards in the order they were laid, on the two piles in turn."""
    previous: frozenset[Call] = frozenset()
    """The last call of this round, as `right_call` takes it."""
    swap_in: Colour | None = None
    """The colour that becomes forbidden once the player has picked one to go out."""
    round: int = 1
    winner: int | None = None

    @property
    def piles(self) -> tuple[Cards, Cards]:
        return self.laid[0::2], self.laid[1::2]


def hand_size(deck: int, seats: int, cards_each: int) -> int:
    """With `cards_each` at 0, all of the deck that goes round is dealt."""
    most = deck // seats
    if cards_each > most:
        raise RefereeError("parrattle-error-cards-each", most=most, seats=seats)
    return cards_each or most


def deal(deck: Sequence[Card], seats: int, cards_each: int, forbidden: Pawns, first: int = 0) -> Game:
    """Deals from the front of a shuffled deck."""
    dealt = deck[: seats * hand_size(len(deck), seats, cards_each)]
    return Game(tuple(tuple(dealt[seat::seats]) for seat in range(seats)), forbidden, first, first)


def lay(game: Game, card: Card | None = None) -> Game:
    """The player turns their top card. Where the hands are not known, `card` says what it turned out to be."""
    hands = list(game.hands)
    card = card or hands[game.player][0]
    hands[game.player] = hands[game.player][1:]
    return replace(game, hands=tuple(hands), laid=(*game.laid, card))


def due(game: Game, animals: bool = True) -> Due:
    """The right call for the card just laid."""
    other = game.laid[-2] if len(game.laid) > 1 else None
    return right_call(game.laid[-1], other, game.forbidden, game.previous, animals)


def pass_turn(game: Game) -> Game:
    return replace(game, player=(game.player + 1) % len(game.hands))


def accept(game: Game, right: Due, call: Call | None) -> Game:
    """The call stands. If it is not one of the right ones, play goes on as though it had been."""
    previous = frozenset({call}) if call in right.calls else right.calls
    game = replace(game, previous=previous)
    if not game.hands[game.player]:
        return replace(game, winner=game.player)
    if right.rule is Rule.PARRA:
        return replace(game, swap_in=PARRA_COLOURS[min(previous)])
    return pass_turn(game)


def swap(game: Game, out: Colour, into: Colour | None = None) -> Game:
    """`into` says which colour was called, where the call stood without being made out."""
    into = into or game.swap_in
    if game.swap_in is None or into is None or out not in game.forbidden or parra(into) not in game.previous:
        return game
    forbidden = game.forbidden - {out} | {into}
    return pass_turn(replace(game, forbidden=forbidden, previous=frozenset({parra(into)}), swap_in=None))


def clockwise(seats: Collection[int], starter: int) -> list[int]:
    return sorted(set(seats), key=lambda seat: (seat < starter, seat))


def take_piles(game: Game, takers: Collection[int]) -> Game:
    """Ends the round. Several takers tied in a race: they share, clockwise from whoever began the round."""
    order = clockwise(takers, game.starter)
    # With fewer cards than takers, one who has just laid their last must get one: a tie is no win.
    sharers = sorted(order, key=lambda seat: bool(game.hands[seat])) if len(game.laid) < len(order) else order
    hands = list(game.hands)
    for place, seat in enumerate(sharers):
        hands[seat] += game.laid[place :: len(order)]
    winner = None if hands[game.player] else game.player
    return Game(tuple(hands), game.forbidden, order[0], order[0], round=game.round + 1, winner=winner)
