"""What the table can do, by key, by tap or by voice. Seats count from 0, clockwise."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, TypeAdapter, ValidationError

from referee.core.errors import RefereeError
from referee.core.events import Heard, Kind

MOST_SHOUTS = 60

_Seat = Annotated[int, Field(ge=0, le=99)]
_Word = Annotated[str, Field(max_length=40)]
_Play = Annotated[str, Field(max_length=400)]
_Count = Annotated[int, Field(ge=0, le=999)]


class _Action(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Undo(_Action):
    type: Literal["undo"] = "undo"


class Pause(_Action):
    type: Literal["pause"] = "pause"
    cause: Annotated[str, Field(max_length=200)] = "the table asked for it"


class GoOn(_Action):
    type: Literal["go-on"] = "go-on"


class Next(_Action):
    """Whatever moves the game on: a card, a round or the next player."""

    type: Literal["next"] = "next"


class Decide(_Action):
    """Settles a question or overrules a verdict: that of `turn`, or else the latest."""

    type: Literal["decide"] = "decide"
    fair: bool
    turn: Annotated[int, Field(ge=1)] | None = None


class TurnCard(_Action):
    type: Literal["turn"] = "turn"


class Swap(_Action):
    type: Literal["swap"] = "swap"
    out: _Word
    into: _Word | None = None


class Losers(_Action):
    """Who lost the race or, with real cards, takes the pile for any reason."""

    type: Literal["losers"] = "losers"
    seats: Annotated[tuple[_Seat, ...], Field(min_length=1, max_length=100)]


class StartRound(_Action):
    type: Literal["start-round"] = "start-round"


class EndRound(_Action):
    type: Literal["end-round"] = "end-round"


class SetPlayer(_Action):
    type: Literal["player"] = "player"
    seat: _Seat


class SetPawns(_Action):
    type: Literal["pawns"] = "pawns"
    colours: tuple[_Word, _Word]


class Won(_Action):
    type: Literal["won"] = "won"
    seat: _Seat


class Move(_Action):
    """A play in the game's own words, such as `7 7` or `pick up`. With a `seat`, only if that seat may make it."""

    type: Literal["move"] = "move"
    play: _Play
    seat: _Seat | None = None


class Correct(_Action):
    """What a person's last play really was."""

    type: Literal["correct"] = "correct"
    play: _Play


class Recount(_Action):
    """The real cards as the table has counted them: the deck, and for each seat those in hand, face up and blind."""

    type: Literal["recount"] = "recount"
    deck: _Count
    seats: Annotated[tuple[tuple[_Count, _Count, _Count], ...], Field(max_length=100)]


class SetComputer(_Action):
    """Hands a seat to the computer, or back to its player."""

    type: Literal["computer"] = "computer"
    seat: _Seat
    on: bool


class Raced(_Action):
    """A race as a microphone each, or buzzers, have timed it as far as `up_to`. A sound's channel is its seat."""

    type: Literal["raced"] = "raced"
    shown: FiniteFloat
    sounds: Annotated[tuple[Heard, ...], Field(max_length=MOST_SHOUTS)]
    up_to: FiniteFloat


class CardHeard(_Action):
    """Whether a card's word was in a song: None is unsure. Times are seconds on the audio clock."""

    met: bool | None
    word: str | None = None
    start: FiniteFloat | None = None
    end: FiniteFloat | None = None
    shared: bool = False
    """Another card of the same player needs the very same sung word."""


class SongHeard(_Action):
    """What the referee made of a song. It comes from hearing and not from the table, so it is no step for undo."""

    type: Literal["song-heard"] = "song-heard"
    began: FiniteFloat
    """Names the song."""
    span: tuple[FiniteFloat, FiniteFloat] | None = None
    """Where its sound lies on the audio clock."""
    words: tuple[tuple[str, FiniteFloat, FiniteFloat], ...] = ()
    """Each with its start and its end."""
    cards: tuple[tuple[CardHeard, ...], ...] = ()
    """By seat, in the order in which they were laid."""
    deaf: str | None = None
    """Why there are no findings, if there are none."""


Action = (
    Undo
    | Pause
    | GoOn
    | Next
    | Decide
    | TurnCard
    | Swap
    | Losers
    | StartRound
    | EndRound
    | SetPlayer
    | SetPawns
    | Won
    | Move
    | Correct
    | Recount
    | SetComputer
    | Raced
    | SongHeard
)
_ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
_COMMANDS: dict[str | None, Action] = {
    "undo": Undo(),
    "pause": Pause(),
    "go on": GoOn(),
    "next": Next(),
    "fair": Decide(fair=True),
    "foul": Decide(fair=False),
}


def parse_action(message: object) -> Action:
    try:
        return _ACTIONS.validate_python(message)
    except ValidationError as error:
        raise RefereeError(f"That is nothing the referee can do: {error.errors()[0]['msg'][:200]}.") from None


def spoken_action(sound: Heard) -> Action | None:
    """Only a sure hearing acts for the table."""
    if sound.sure and sound.kind is Kind.SWAP and sound.text:
        return Swap(out=sound.text)
    return _COMMANDS.get(sound.text) if sound.sure and sound.kind is Kind.COMMAND else None
