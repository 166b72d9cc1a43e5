"""Where every card is, whose turn it is, and the scores.

Theory of operation: a turn is a song or an exchange. When it ends, its points count, its cards are `fresh` discards and
those who are short of cards queue up to draw. The next turn can start once the queue is empty, and starting it is what
puts the fresh discards out of reach. With real cards the referee holds none, so only points, tokens and turns move.

A move that is not allowed gives back the very same game.
"""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from referee.core.errors import RefereeError
from referee.games.pablo.rules.cards import Card
from referee.games.pablo.rules.song import HAND, Song, Token

ROW = 5
"""Cards that lie face up beside the deck."""
TOKENS = 3
RANSOM = 2
"""Cards that a player gives up to recover a discard."""
TARGETS = {30: "Inocente", 50: "Ali Babá", 100: "Raimunda"}
FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
"""The most is as many as a screen can show."""

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Seat:
    hand: Cards = ()
    points: int = 0
    tokens: int = TOKENS


@dataclass(frozen=True)
class Game:
    seats: tuple[Seat, ...]
    target: int
    player: int | None = None
    """Whose turn it is, or will be after the drawing. None during the opening race."""
    dealt: bool = False
    deck: Cards = ()
    row: Cards = ()
    discards: Cards = ()
    fresh: Cards = ()
    """The last turn's discards, which can still be recovered."""
    drawing: tuple[int, ...] = ()
    """The seats that have yet to refill their hands, in order."""
    seed: int = 0
    """Of the next shuffle."""
    winner: int | None = None

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % len(self.seats) for step in range(len(self.seats))]

    def may_start(self, seat: int) -> bool:
        return self.winner is None and not self.drawing and self.player in (None, seat)

    def holds(self, seat: int, cards: Iterable[Card]) -> bool:
        return not self.dealt or Counter(cards) <= Counter(self.seats[seat].hand)


def most_players(cards: int) -> int:
    """Beside the hands and the row, there must be a hand's worth to draw."""
    return min((cards - ROW - HAND) // HAND, MOST_PLAYERS)


def check_players(players: int) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise RefereeError(f"Pablo takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}.")


def deal(deck: Sequence[Card] | None, players: int, target: int, first: int | None = None, seed: int = 0) -> Game:
    """With no deck, the cards are real."""
    check_players(players)
    if deck is None:
        return Game((Seat(),) * players, target, first)
    if players > (most := most_players(len(deck))):
        raise RefereeError(f"A deck of {len(deck)} cards has room for at most {most} players. Load a larger one.")
    hands, rest = deck[: players * HAND], tuple(deck[players * HAND :])
    seats = tuple(Seat(tuple(hands[seat::players])) for seat in range(players))
    return Game(seats, target, first, dealt=True, deck=rest[ROW:], row=rest[:ROW], seed=seed)


def _without(cards: Cards, gone: Iterable[Card]) -> Cards:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def _with_hand(game: Game, seat: int, hand: Cards) -> Game:
    return replace(game, seats=(*game.seats[:seat], replace(game.seats[seat], hand=hand), *game.seats[seat + 1 :]))


def _discard(game: Game, seat: int, cards: Cards) -> Game:
    if not game.dealt:
        return game
    return replace(_with_hand(game, seat, _without(game.seats[seat].hand, cards)), fresh=game.fresh + cards)


def _top_cards(game: Game, count: int) -> tuple[Game, Cards]:
    """An empty deck is made anew from the discards. Those that can be recovered are the last to be used."""
    for pile in ("discards", "fresh"):
        if len(game.deck) < count:
            lot, cards = random.Random(game.seed), getattr(game, pile)
            deck = game.deck + tuple(lot.sample(cards, len(cards)))
            game = replace(game, deck=deck, seed=lot.getrandbits(32), discards=())
            game = replace(game, fresh=()) if pile == "fresh" else game
    return replace(game, deck=game.deck[count:]), game.deck[:count]


def start_turn(game: Game) -> Game:
    return replace(game, discards=game.discards + game.fresh, fresh=())


def _end_turn(game: Game, player: int) -> Game:
    order = game.clockwise(player)
    # Of equal scores, max takes the first: the singer's, and then clockwise.
    best = max(order, key=lambda seat: game.seats[seat].points)
    if game.seats[best].points >= game.target:
        return replace(game, winner=best)
    short = [seat for seat in order if game.dealt and len(game.seats[seat].hand) < HAND]
    return replace(game, player=order[1], drawing=tuple(short))


def settle(game: Game, song: Song) -> Game:
    """Ends the singer's turn."""
    spent = song.token is not Token.KEPT
    seats = tuple(
        replace(seat, points=seat.points + song.gain(index), tokens=seat.tokens - (spent and index == song.singer))
        for index, seat in enumerate(game.seats)
    )
    game = replace(start_turn(game), seats=seats)
    for seat in game.clockwise(song.singer):
        game = _discard(game, seat, game.seats[seat].hand if seat == song.hit else song.laid[seat])
    if song.hit is not None and game.dealt:
        game, hand = _top_cards(game, HAND)
        game = _with_hand(game, song.hit, hand)
    return _end_turn(game, song.singer)


def exchange(game: Game, seat: int, cards: Cards) -> Game:
    """Asks the audience: a whole turn. The new cards are then drawn like any others."""
    if game.player is None or not game.may_start(seat) or not game.holds(seat, cards) or (game.dealt and not cards):
        return game
    return _end_turn(_discard(start_turn(game), seat, cards), seat)


def draw(game: Game, seat: int, place: int | None = None) -> Game:
    """One card: the one at that place in the row, or else the top of the deck."""
    if game.drawing[:1] != (seat,) or (place is not None and place >= len(game.row)):
        return game
    if place is None:
        game, drawn = _top_cards(game, 1)
    else:
        game, drawn = replace(game, row=game.row[:place] + game.row[place + 1 :]), (game.row[place],)
    game = _with_hand(game, seat, game.seats[seat].hand + drawn)
    if len(game.seats[seat].hand) < HAND:
        return game
    game, turned = _top_cards(game, ROW - len(game.row))
    return replace(game, row=game.row + turned, drawing=game.drawing[1:])


def fill(game: Game, seat: int) -> Game:
    """All that the hand lacks, from the deck."""
    while game.drawing[:1] == (seat,):
        game = draw(game, seat)
    return game


def recover(game: Game, seat: int, card: Card, price: Cards) -> Game:
    if game.winner is not None or card not in game.fresh or len(price) != RANSOM or not game.holds(seat, price):
        return game
    game = _discard(replace(game, fresh=_without(game.fresh, [card])), seat, price)
    game = _with_hand(game, seat, (*game.seats[seat].hand, card))
    return game if seat in game.drawing else replace(game, drawing=(*game.drawing, seat))
