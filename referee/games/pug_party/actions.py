"""What a table can do in Pug Party, beyond what it can do in any game."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from referee.core.actions import Action, Seat, SeatAction
from referee.core.errors import RefereeError
from referee.games.pug_party.rules.cards import Act, Play, parse_play
from referee.games.pug_party.rules.game import Source

LONGEST_PLAY = 400
"""Characters: more than every card of one kind from four boxes."""


def _parsed(given: object) -> Play:
    """A page spells a play, as in `7 7` or `pick up`. Python gives the play itself."""
    play = parse_play(given) if isinstance(given, str) and len(given) <= LONGEST_PLAY else given
    if not play or not isinstance(play, tuple | Act):
        raise RefereeError("pug-party-no-such-play", text=str(given)[:40])
    return play


_Play = Annotated[Play, BeforeValidator(_parsed, json_schema_input_type=str)]
_Count = Annotated[int, Field(ge=0, le=999)]


class Move(SeatAction):
    type: Literal["move"] = "move"
    play: _Play


class Correct(Action):
    """What a person's last play really was."""

    type: Literal["correct"] = "correct"
    play: _Play


class Recount(Action):
    """The real cards as the table has counted them: the deck, and for each seat those in hand, face up and blind."""

    type: Literal["recount"] = "recount"
    deck: _Count
    seats: tuple[tuple[_Count, _Count, _Count], ...]


class Count(Action):
    """One of those counts: a seat's, or with no seat the deck's."""

    type: Literal["count"] = "count"
    cards: _Count
    seat: Seat | None = None
    source: Source = Source.HAND


class Out(Action):
    """That seat has no real cards left."""

    type: Literal["out"] = "out"
    seat: Seat


class Takes(Action):
    """That seat has picked up the real pile, whoever was thought to be due."""

    plays_on = True
    type: Literal["takes"] = "takes"
    seat: Seat


class SetComputer(Action):
    """Hands a seat to the computer, or back to its player."""

    type: Literal["computer"] = "computer"
    seat: Seat
    on: bool
