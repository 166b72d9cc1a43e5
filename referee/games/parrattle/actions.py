"""What a Parrattle table can do, beyond what any table can."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.actions import Action, Seat
from referee.core.events import Heard
from referee.core.window import MOST_SOUNDS
from referee.games.parrattle.rules.cards import Colour

MOST_SHOUTS = 60


class TurnCard(Action):
    plays_on = True
    type: Literal["turn"] = "turn"


class Swap(Action):
    type: Literal["swap"] = "swap"
    out: Colour
    into: Colour | None = None
    """Needed only where the parra-call stood without being made out."""


class Losers(Action):
    """Who lost the race or, with real cards, takes the pile for any reason."""

    type: Literal["losers"] = "losers"
    seats: Annotated[tuple[Seat, ...], Field(min_length=1, max_length=100)]


class StartRound(Action):
    plays_on = True
    type: Literal["start-round"] = "start-round"


class EndRound(Action):
    type: Literal["end-round"] = "end-round"


class SetPawns(Action):
    sets = True
    type: Literal["pawns"] = "pawns"
    colours: tuple[Colour, Colour]


class Won(Action):
    type: Literal["won"] = "won"
    seat: Seat


class Raced(Action):
    """A race as a microphone each, or buzzers, have timed it as far as `up_to`. A sound's channel is its seat."""

    type: Literal["raced"] = "raced"
    shown: float
    sounds: Annotated[tuple[Heard, ...], Field(max_length=MOST_SHOUTS)]
    up_to: float


class MoveMark(Action):
    """The table's verdict on a turn, with the card's moment where the table put it in the photo finish."""

    type: Literal["mark"] = "mark"
    turn: Annotated[int, Field(ge=1)]
    fair: bool
    shown: float
    sounds: Annotated[tuple[Heard, ...], Field(max_length=MOST_SOUNDS)]
    """With any that came after the first ruling."""
    call: float | None
    """The start of the one that was the call."""
