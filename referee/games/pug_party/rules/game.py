"""Where every card is, and how cards move. Nothing here asks whether a move is allowed: that is `ruling`.

One model serves both ways to play. With real cards, those that the referee has not been told are None.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from referee.core.errors import RefereeError
from referee.games.pug_party.rules.cards import Card
from referee.games.pug_party.rules.house import SEATS
from referee.games.pug_party.rules.pile import Clearing, Pile

ROW = 3
"""Cards that each player is dealt blind, face up and in hand; and the size to which a hand is drawn up."""
CARDS_EACH = 3 * ROW

Cards = tuple[Card | None, ...]


class Source(StrEnum):
    HAND = "hand"
    UP = "up"
    BLIND = "blind"


@dataclass(frozen=True)
class Seat:
    hand: Cards
    up: Cards
    blind: Cards

    @property
    def count(self) -> int:
        return len(self.hand) + len(self.up) + len(self.blind)

    @property
    def source(self) -> Source:
        """Where the next card must come from."""
        return Source.HAND if self.hand else Source.UP if self.up else Source.BLIND

    @property
    def live(self) -> Cards:
        return self.hand or self.up or self.blind

    @property
    def dealt_blind(self) -> Card | None:
        """The blind card that is due, if the referee dealt it."""
        return self.blind[0] if self.source is Source.BLIND and self.blind else None

    def without(self, cards: Cards) -> "Seat":
        """Less those cards, or else unknown ones. Any too many are the table's word against the count."""
        live = list(self.live)
        for card in cards[: len(live)]:
            live.remove(card if card in live else None)
        return replace(self, **{self.source.value: tuple(live)})


@dataclass(frozen=True)
class Game:
    seats: tuple[Seat, ...]
    deck: Cards
    player: int
    pile: Pile = Pile()  # noqa: RUF009 (it is frozen)
    gone: tuple[Card, ...] = ()
    """Burnt or cleared, and out of the game."""
    out: tuple[int, ...] = ()
    """The seats with no cards left, in the order in which they finished."""
    may_pass: bool = False
    """The player has just burnt the pile."""

    @property
    def seat(self) -> Seat:
        return self.seats[self.player]

    @property
    def loser(self) -> int | None:
        left = [index for index, seat in enumerate(self.seats) if seat.count]
        return left[0] if len(left) == 1 else None


def most_players(cards: int) -> int:
    return min(cards // CARDS_EACH, SEATS[-1])


def deal(deck: Sequence[Card | None], players: int, first: int = 0) -> Game:
    most = most_players(len(deck))
    if players > most:
        limit = "table" if most == SEATS[-1] else "deck"
        raise RefereeError("pug-party-no-room", limit=limit, cards=len(deck), most=most, count=players, each=CARDS_EACH)
    if players < SEATS[0]:
        raise RefereeError("pug-party-too-few", least=SEATS[0])
    rows = [tuple(deck[start : start + ROW]) for start in range(0, players * CARDS_EACH, ROW)]
    seats = tuple(Seat(*rows[index::players]) for index in range(players))
    return Game(seats, tuple(deck[players * CARDS_EACH :]), first)


def _with_seat(game: Game, seat: Seat) -> Game:
    seats = (*game.seats[: game.player], seat, *game.seats[game.player + 1 :])
    return replace(game, seats=seats, out=game.out if seat.count else (*game.out, game.player))


def pass_on(game: Game) -> Game:
    clockwise = [(game.player + step + 1) % len(game.seats) for step in range(len(game.seats))]
    return replace(game, player=next(index for index in clockwise if game.seats[index].count), may_pass=False)


def lay(game: Game, cards: tuple[Card, ...]) -> Game:
    seat, pile = game.seat.without(cards), game.pile.under(*cards)
    drawn = max(ROW - len(seat.hand), 0)
    seat = replace(seat, hand=seat.hand + game.deck[:drawn])
    game = replace(_with_seat(game, seat), deck=game.deck[drawn:], pile=pile)
    if cleared := pile.clearing:
        game = replace(game, pile=Pile(), gone=game.gone + pile.cards)
    return replace(game, may_pass=cleared is Clearing.BURN) if cleared and seat.count else pass_on(game)


def take_pile(game: Game, turned: Cards = ()) -> Game:
    """`turned` is the blind card that did not fit, if there was one."""
    seat = game.seat.without(turned)
    taken = (*game.pile.cards, *turned)
    # Real cards are shuffled into the hand, and from there the referee takes the player's word.
    unseen = None in game.seat.live
    seat = replace(seat, hand=seat.hand + ((None,) * len(taken) if unseen else taken))
    return pass_on(replace(_with_seat(game, seat), pile=Pile()))


def give_turn(game: Game, player: int) -> Game:
    return replace(game, player=player, may_pass=False)


def recount(game: Game, deck: int, counts: Sequence[tuple[int, int, int]]) -> Game:
    """The real cards as the table has counted them: in hand, face up and blind for each seat."""
    seats = tuple(Seat(*((None,) * count for count in seat)) for seat in counts)
    out = [index for index in dict.fromkeys([*game.out, *range(len(seats))]) if not seats[index].count]
    game = replace(game, seats=seats, deck=(None,) * deck, out=tuple(out))
    return game if game.seat.count else pass_on(game)
