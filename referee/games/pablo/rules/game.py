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
from referee.games.pablo.rules.cards import Card, Cards
from referee.games.pablo.rules.song import HAND, Line, Song, Token

ROW = 5
"""Cards that lie face up beside the deck."""
TOKENS = 3
RANSOM = 2
"""Cards that a player gives up to recover a discard."""


@dataclass(frozen=True)
class Seat:
    points: int
    tokens: int
    hand: Cards = ()


@dataclass(frozen=True)
class Game:
    seats: tuple[Seat, ...]
    target: int
    """The points that win."""
    hand_size: int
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

    @property
    def winners(self) -> list[int]:
        return [] if self.winner is None else [self.winner]

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % len(self.seats) for step in range(len(self.seats))]

    def may_start(self, seat: int) -> bool:
        return self.winner is None and not self.drawing and self.player in (None, seat)

    def lacks(self, seat: int) -> int:
        return self.hand_size - len(self.seats[seat].hand) if self.dealt else 0

    def holds(self, seat: int, cards: Iterable[Card]) -> bool:
        return not self.dealt or Counter(cards) <= Counter(self.seats[seat].hand)


def most_players(cards: int) -> int:
    """Beside the hands and the row, there must be a hand's worth to draw."""
    return (cards - ROW - HAND) // HAND


def deal(deck: Sequence[Card] | None, players: int, target: int, first: int | None = None, seed: int = 0) -> Game:
    """With no deck, the cards are real."""
    if deck is None:
        return Game((Seat(0, TOKENS),) * players, target, HAND, first)
    if players > (most := most_players(len(deck))):
        raise RefereeError("pablo-deck-no-room", cards=len(deck), most=most)
    hands, rest = deck[: players * HAND], tuple(deck[players * HAND :])
    seats = tuple(Seat(0, TOKENS, tuple(hands[seat::players])) for seat in range(players))
    return Game(seats, target, HAND, first, dealt=True, deck=rest[ROW:], row=rest[:ROW], seed=seed)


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
            rng, cards = random.Random(game.seed), getattr(game, pile)
            deck = game.deck + tuple(rng.sample(cards, len(cards)))
            game = replace(game, deck=deck, seed=rng.getrandbits(32), discards=())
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
    short = [seat for seat in order if game.lacks(seat) > 0]
    return replace(game, player=order[1], drawing=tuple(short))


def settle(game: Game, song: Song, lines: Iterable[Line]) -> Game:
    """Ends the singer's turn, with the points that the song was given."""
    gains, spent = {line.seat: line.gain for line in lines}, song.token is not Token.KEPT
    seats = tuple(
        replace(seat, points=seat.points + gains.get(index, 0), tokens=seat.tokens - (spent and index == song.singer))
        for index, seat in enumerate(game.seats)
    )
    game = replace(start_turn(game), seats=seats)
    for seat in song.seats:
        game = _discard(game, seat, game.seats[seat].hand if seat == song.hit else song.laid[seat])
    if song.hit is not None and game.dealt:
        game, hand = _top_cards(game, game.hand_size)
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
    if game.lacks(seat) > 0:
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
