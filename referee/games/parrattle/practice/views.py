"""What a screen is told of a lesson, a drill or a game against recorded voices."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from referee.core.messages import Message
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import Call, Colour
from referee.games.parrattle.views import CardView, ClockView
from referee.practice.report import SummaryView


class Phase(StrEnum):
    INTRO = "intro"
    SHOWING = "showing"
    """A card waits until a screen reports that it can be seen."""
    PROMPT = "prompt"
    """A recorded voice is giving the call before."""
    LISTENING = "listening"
    VERDICT = "verdict"
    WATCHING = "watching"
    """The card is an opponent's."""
    SWAP = "swap"
    NOTE = "note"
    """There is news of the game to read."""
    DONE = "done"
    PAUSED = "paused"
    """Only a view has this one. The session keeps the phase that it will go on from."""


class Choice(StrEnum):
    """What the player can do besides calling. Each is spelled as it is said."""

    NEXT = "next"
    PAUSE = "pause"
    FAIR = "fair"
    FOUL = "foul"
    REPLAY = "replay"
    SKIP = "skip"
    BLUE_OUT = "blue out"
    YELLOW_OUT = "yellow out"
    GREEN_OUT = "green out"
    PURPLE_OUT = "purple out"
    RED_OUT = "red out"


CHOICES: dict[str | None, Choice] = {"go on": Choice.NEXT, **{choice: choice for choice in Choice}}
"""By what is said, typed or sent by the page."""
PAWN_OUT = {colour: Choice(f"{colour} out") for colour in Colour}

Offer = tuple[Choice, Message]
"""A choice and its label."""
Mark = Literal["fair", "slow", "foul", "up", ""]
"""How a card went. One that is still to come has no mark."""


@dataclass(frozen=True)
class Banner:
    title: Message
    text: Message | Literal[""] = ""
    tone: Literal["fair", "foul", "unsure", "swap", "pause", "book", "cards", "crown", ""] = ""
    choices: tuple[Offer, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SessionView:
    title: Message | str
    """A drill has the title of its pack."""
    player: str
    phase: Phase
    showing: int | None
    """The number to report back once the card can be seen."""
    banner: Banner
    card: CardView | None
    other: CardView | None
    forbidden: Sequence[Colour]
    previous: Call | None
    limit: float
    clock: ClockView | None
    heard: str | None
    seconds: float | None
    summary: SummaryView | None
    warning: Message | None
    number: int = 1
    """Counts the sessions at one table, since each counts its showings afresh."""


@dataclass(frozen=True)
class LessonView:
    rule: Rule
    title: Message


@dataclass(frozen=True, kw_only=True)
class DrillView(SessionView):
    marks: Sequence[Mark]
    following: LessonView | None


@dataclass(frozen=True)
class HandView:
    name: str
    cards: int


@dataclass(frozen=True)
class CatchesView:
    """The opponents' slips."""

    caught: int
    missed: int


@dataclass(frozen=True, kw_only=True)
class BoutView(SessionView):
    seats: Sequence[HandView]
    up: int
    """Whose turn it is, or who has won."""
    catches: CatchesView
    side: int
    """The pile that the card is on."""
