"""What a player can do in Pablo, and what hearing reports of a song."""

from contextlib import suppress
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, FiniteFloat, NonNegativeInt, ValidationError

from referee.core.actions import Action, Seat, SeatAction
from referee.core.messages import Message
from referee.games.pablo.deck import LONGEST_WORD
from referee.games.pablo.rules.cards import Level
from referee.games.pablo.rules.song import Fault, Token
from referee.games.pablo.state import CardHeard, Span, Words

CardNumber = NonNegativeInt
"""In the opening. A view gives it as the card's `id`."""
Place = NonNegativeInt
"""In the row, or among the cards that one player has laid, from 0."""


class Written(BaseModel, frozen=True):
    """A real card. One that the deck lacks needs its level."""

    word: Annotated[str, Field(max_length=LONGEST_WORD)]
    level: Level | None = None


class Sing(SeatAction):
    """Claims the opening or a Hasty card, starts one's song, or carries on with one that ended too soon."""

    type: Literal["sing"] = "sing"


class Done(SeatAction):
    type: Literal["done"] = "done"


class Lay(SeatAction):
    """For the Hasty it names the real card that was turned up, and needs no seat."""

    any_stage = True
    type: Literal["lay"] = "lay"
    card: CardNumber | Written


class TakeBack(SeatAction):
    type: Literal["back"] = "back"
    place: Place


class SetToken(SeatAction):
    any_stage = sets = True
    type: Literal["token"] = "token"
    token: Token


class Throw(SeatAction):
    type: Literal["throw"] = "throw"
    target: Seat
    fault: Fault
    place: Place | None = None
    """Of the card that was not sung."""


class AskAudience(SeatAction):
    type: Literal["audience"] = "audience"
    cards: tuple[CardNumber, ...] = ()
    """Real ones are not named."""


class Draw(SeatAction):
    """From the row, or else from the deck."""

    type: Literal["draw"] = "draw"
    place: Place | None = None


class Fill(SeatAction):
    """Draws all that the hand lacks from the deck."""

    type: Literal["fill"] = "fill"


class Recover(SeatAction):
    any_stage = True
    type: Literal["recover"] = "recover"
    card: CardNumber
    price: tuple[CardNumber, ...]


class Pass(Action):
    """The table gives up on a Hasty card."""

    plays_on = True
    type: Literal["pass"] = "pass"


class SongHeard(Action):
    """What the referee made of the song that `began` then. Its `span` and the rest are as in the record."""

    undoable: ClassVar[bool] = False
    type: Literal["song-heard"] = "song-heard"
    began: FiniteFloat
    span: Span | None = None
    words: Words = ()
    cards: tuple[tuple[CardHeard, ...], ...] = ()
    deaf: Message | None = None


class Said(Action):
    """A command that only a game with real cards has, as the words file spells it. See spoken.py."""

    plays_on = True
    type: Literal["said"] = "said"
    command: Annotated[str, Field(max_length=20)]
    start: FiniteFloat


MOVES = Sing, Done, Lay, TakeBack, SetToken, Throw, AskAudience, Draw, Fill, Recover, Pass


class Move(SeatAction):
    """One of the moves, spelled as its type and then its fields: `throw 0 not-sung 2`, `lay dragão:hard`."""

    type: Literal["move"] = "move"
    play: Annotated[str, Field(max_length=400)]

    def typed(self) -> Action:
        """What spells no move stays as it is, and so is ignored."""
        verb, *rest = self.play.split() or [""]
        values: list[object] = [*rest]
        if verb == "lay" and not " ".join(rest).isdecimal():
            word, _, level = " ".join(rest).partition(":")
            values = [{"word": word, "level": level or None}]
        elif verb in ("audience", "recover"):
            values = [rest] if verb == "audience" else [*rest[:1], rest[1:]]
        for move in MOVES:
            names = [name for name in move.model_fields if name not in SeatAction.model_fields]
            if move.model_fields["type"].default == verb and len(values) <= len(names):
                with suppress(ValidationError):
                    seat = {} if self.seat is None else {"seat": self.seat}
                    return move.model_validate(dict(zip(names, values, strict=False)) | seat)
        return self
