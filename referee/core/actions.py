"""What a table can do in any game, by key, by tap or by voice. Each game adds its own. Seats count from 0."""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from referee.core.messages import Message

Seat = Annotated[int, Field(ge=0, le=99)]


class Action(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    type: str
    plays_on: ClassVar[bool] = False
    """It moves the game on, so it is ignored during a pause. A correction is not."""
    undoable: ClassVar[bool] = True
    """False for what comes from hearing and not from the table."""
    any_stage: ClassVar[bool] = False
    """It means the same whatever others have done meanwhile, so it is never too late, and makes no other too late."""
    sets: ClassVar[bool] = False
    """It names how things are to stand, so it is no fault if they stand so already."""


class SeatAction(Action):
    """What one player does. A phone can send nothing else, and only for its own seat."""

    plays_on = True
    seat: Seat | None = None


class Undo(Action):
    type: Literal["undo"] = "undo"


class Pause(Action):
    any_stage = sets = True
    type: Literal["pause"] = "pause"
    cause: Message = Message("match-cause-asked")


class GoOn(Action):
    sets = True
    type: Literal["go-on"] = "go-on"


class Next(Action):
    """Whatever moves the game on: a card, a round or the next player."""

    plays_on = True
    type: Literal["next"] = "next"


class Decide(Action):
    """Settles a question or overrules a verdict: that of `turn`, or else the latest."""

    type: Literal["decide"] = "decide"
    fair: bool
    turn: Annotated[int, Field(ge=1)] | None = None


class SetPlayer(Action):
    """Says whose turn it is."""

    sets = True
    type: Literal["player"] = "player"
    seat: Seat


SHARED_ACTIONS: tuple[type[Action], ...] = Undo, Pause, GoOn, Next, Decide, SetPlayer
COMMANDS: dict[str | None, Action] = {
    "undo": Undo(),
    "pause": Pause(),
    "go on": GoOn(),
    "next": Next(),
    "fair": Decide(fair=True),
    "foul": Decide(fair=False),
}
"""By the spelling that a words file gives each."""
