"""What a screen is told of a match, in any game. A game's own views add to these.

A view is a frozen dataclass. `messages.to_json` turns it into the JSON that the page and `--json` get, and the page's
types are generated from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.events import Heard, Kind
from referee.core.messages import Message


@dataclass(frozen=True)
class HeardView:
    kind: Kind
    text: str | None
    start: float
    end: float
    sure: bool

    @classmethod
    def of(cls, sound: Heard) -> "HeardView":
        return cls(sound.kind, sound.label, round(sound.start, 3), round(sound.end, 3), sound.sure)


@dataclass(frozen=True, kw_only=True)
class PlayerView:
    name: str
    young: bool = False
    own_rules: bool = False
    """The match fills in these two."""
    colour: str | None = None
    """The table fills it in."""


@dataclass(frozen=True)
class HighlightView:
    """One line in the story of a finished game."""

    title: Message
    players: Message
    figure: Message
    turn: int | None = None
    """The turn whose replay shows it."""


@dataclass(frozen=True, kw_only=True)
class TurnView:
    turn: int
    """From 1."""
    player: str | None
    verdict: str
    why: Message


@dataclass(frozen=True, kw_only=True)
class MatchView:
    game: str
    mode: str
    phase: str
    """The game's own, or one that the shells know: `paused`, `over`, or `showing` while a card waits to be seen."""
    can: tuple[str, ...]
    """The types of the actions that fit. With `turn` among them, the table's pace may send `Next`."""
    prompt: Message | None = None
    players: Sequence[PlayerView]
    player: int | None
    """Whose turn it is."""
    turns: Sequence[TurnView]
    """The latest few."""
    last: TurnView | None
    id: str | None = None
    pause: Message | None = None
    warning: Message | None = None
    """The match fills in these three."""


TURNS_SHOWN = 20
