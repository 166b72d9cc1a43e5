"""A match as it stands. Its opening, position and turns are what a record stores, so their fields are a format."""

from dataclasses import dataclass, field
from typing import Annotated, TypeVar, cast

from pydantic import AfterValidator, NonNegativeInt, PositiveInt, ValidationInfo

from referee.core import umpire
from referee.core.events import Heard
from referee.core.messages import Message
from referee.core.players import Player
from referee.core.views import HeardView
from referee.games.pug_party.confusion import Confusion
from referee.games.pug_party.rules.cards import Card, Play
from referee.games.pug_party.rules.computer import Level
from referee.games.pug_party.rules.game import Cards, Game
from referee.games.pug_party.rules.house import HouseRules
from referee.games.pug_party.rules.pile import Clearing, Direction
from referee.games.pug_party.rules.ruling import Reason, Ruling, Verdict, allow


@dataclass(frozen=True, kw_only=True)
class Opening(umpire.Opening):
    players: tuple[Player[HouseRules], ...]
    people: NonNegativeInt
    """The seats after these are the computer's."""
    first: NonNegativeInt
    deck: Cards
    """In the order of the deal."""
    seed: int
    """Of the computer's choices."""
    level: Level = "normal"


@dataclass(frozen=True, kw_only=True)
class Turn:
    number: PositiveInt
    before: Game
    """A correction or an overruling starts again from here."""
    play: Play
    verdict: Verdict
    reason: Reason | None
    why: Message
    expected: tuple[Card, ...]
    takes_pile: bool
    cleared: Clearing | None
    went_out: bool
    next: int | None
    """Whose turn it became, unless the game ended. The pile's size and direction are also those after the play."""
    pile: int
    direction: Direction
    sounds: tuple[HeardView, ...]
    by_computer: bool = False
    by_table: bool = False
    corrected: bool = False
    unheard: bool = False
    """It was worked out from who played next. A card is then only the likeliest one."""

    @property
    def seat(self) -> int:
        return self.before.player

    @property
    def allowed(self) -> Ruling | None:
        """The play as it would stand if the table let it. None where there are no such cards to lay."""
        return None if self.reason is Reason.BLIND_DUE else allow(self.before, self.play)


@dataclass(frozen=True)
class Position:
    game: Game
    computers: frozenset[int]
    as_ruled: Game | None = None
    """The game as the last ruling left it, if the table has since changed the counts or the turn."""


@dataclass(frozen=True)
class Hypothesis:
    """Another way in which a game with real cards may have gone."""

    state: "State"
    odds: float
    """Against the way that is shown."""


@dataclass(frozen=True)
class State:
    position: Position
    turns: tuple[Turn, ...] = ()
    spoken: Heard | None = None
    """The end of the last play, to which another number may still belong."""
    no: Heard | None = None
    """A "no" that no play has followed yet."""
    since: float | None = None
    """When a computer began to think. None until the clock is next seen."""
    rivals: tuple[Hypothesis, ...] = ()
    """Whatever the table does by key or command puts an end to them."""
    confusion: Confusion = field(default_factory=Confusion)
    ignored: Heard | None = None
    """The last sound that named a play, if it was taken for talk."""
    certainty: float = 1.0
    """The chance that `spoken` was a play of the seat that it was given to."""

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def computers_turn(self) -> bool:
        return self.game.player in self.position.computers and self.game.loser is None

    @property
    def correctable(self) -> Turn | None:
        """The last play of a person. Not a blind card that the referee turned, nor one from before a recount."""
        turn = next((turn for turn in reversed(self.turns) if not turn.by_computer), None)
        return None if not turn or turn.before.seat.dealt_blind or self.position.as_ruled else turn

    def shared_turns(self, other: "State") -> int:
        """How many turns the two have in common, from the first on."""
        count = min(len(self.turns), len(other.turns))
        while count and self.turns[count - 1] is not other.turns[count - 1]:
            count -= 1
        return count


def _playable(game: Game, opening: Opening) -> bool:
    seats = range(len(opening.players))
    cards = [*game.deck, *(card for seat in game.seats for card in (*seat.hand, *seat.up, *seat.blind))]
    return (
        opening.people <= len(seats) == len(game.seats)
        and sorted(game.out) == [seat for seat in seats if not game.seats[seat].count]
        and game.player in set(seats).difference(game.out)
        and all((card is None) == (opening.mode == "real") for card in cards)
    )


_Stored = TypeVar("_Stored", Position, Turn)


def _checked(stored: _Stored, info: ValidationInfo) -> _Stored:
    """Damage must be found as the record is read, and not in the middle of play."""
    opening: Opening = cast(Opening, info.context)
    if isinstance(stored, Position):
        whole = _playable(stored.game, opening)
    else:
        seated = stored.next in (None, *range(len(opening.players)))
        whole = seated and bool(stored.play) and stored.before.loser is None and _playable(stored.before, opening)
    if not whole:
        raise ValueError("the cards do not fit the table")
    return stored


STORED = Annotated[Position, AfterValidator(_checked)], Annotated[Turn, AfterValidator(_checked)]
