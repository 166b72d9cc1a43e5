"""What a game must provide to be played as a match.

An umpire is a pure step from one frozen state to the next. A state has three parts. Its `turns` are the rulings so
far, and its `position` is where they have left the game: the record stores both, and resuming only reads them back.
Anything else in it, such as the sounds of the open turn, lasts only while the sound does.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from pydantic import ValidationError

from referee.core.actions import COMMANDS, SHARED_ACTIONS, Action, SeatAction
from referee.core.errors import RefereeError
from referee.core.events import Event, Heard
from referee.core.game import Mode
from referee.core.messages import Message
from referee.core.players import Player
from referee.core.views import HighlightView, MatchView, TurnView
from referee.core.vocabulary import ATTENTION, Vocabulary, mixed
from referee.core.wordbook import Wordbook

Entry = Event | Action


@dataclass(frozen=True, kw_only=True)
class Opening:
    """A set-up with nothing left to chance or to defaults. It heads the record."""

    players: tuple[Player[Any], ...]
    """Clockwise. A game's own opening declares this again, with the type of its house rules."""
    mode: Mode
    keep_sound: bool
    practice: bool = False
    """It is played alone against computers, and counts for no evening."""


@dataclass(frozen=True)
class Cue:
    """Something to tell the table: a short sound of this kind, and then any words."""

    kind: Literal["fair", "foul", "unsure", "corrected", "swap", "news", "hint", "win", "pause", "replay", "again"]
    headline: Message | None = None
    reason: Message | None = None
    """A brief announcer leaves it out."""
    unanswered: bool = False
    """A foul was for silence, so the players may have left the room."""

    @property
    def phrases(self) -> list[Message]:
        return [phrase for phrase in (self.headline, self.reason) if phrase]

    @property
    def text(self) -> Message | None:
        if self.headline and self.reason:
            return Message("match-cue", headline=self.headline, reason=self.reason)
        return self.headline


@dataclass(frozen=True)
class Passage:
    """The sound around the ruling on a turn, on the audio clock."""

    turn: int
    start: float
    end: float

    def overlaps(self, other: "Passage") -> bool:
        """Whether the two are of the same turn, and not only of the same number."""
        return self.turn == other.turn and self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Tip:
    """A rule, as a coach explains it."""

    rule: str
    text: Message


class Standing(Protocol):
    @property
    def position(self) -> Any: ...
    @property
    def turns(self) -> tuple[Any, ...]: ...


State = TypeVar("State", bound=Standing)


class Umpire(ABC, Generic[State]):
    """One way of playing one game."""

    game: ClassVar[str]
    actions: ClassVar[tuple[type[Action], ...]] = ()
    """The game's own."""
    tells_voices_apart: ClassVar[bool] = False
    """Whether its steps are given voice prints. It must keep them out of its position and its turns."""
    timed: ClassVar[bool] = False
    """Whether a clock runs in the phases `showing`, `listening` and `race`."""
    stored: ClassVar[tuple[Any, Any]]
    """The types of the position and of a turn. Pydantic writes and reads them, with the opening as its context."""

    def __init__(self, opening: Opening) -> None:
        self.opening = opening
        self.names = tuple(player.name for player in opening.players)
        self.languages = tuple(player.language for player in opening.players)

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def restore(self, position: Any, turns: tuple[Any, ...]) -> State:
        """The state that was stored as these, with no clock running. It must not judge anything."""

    @abstractmethod
    def step(self, state: State, entry: Entry, now: float) -> State:
        """Gives back the very same object where the entry changes nothing."""

    @abstractmethod
    def cues(self, before: State, after: State) -> list[Cue]: ...

    @abstractmethod
    def view(self, state: State) -> MatchView:
        """For everybody's eyes."""

    @abstractmethod
    def turn_view(self, turn: Any) -> TurnView: ...

    @abstractmethod
    def winners(self, state: State) -> Sequence[int]: ...

    def halt(self, state: State, now: float) -> State:
        """Voids the clock of the open turn."""
        return state

    def undoable(self, before: State, after: State) -> bool:
        """Whether an event made a step of its own for undo."""
        return after.turns is not before.turns

    def vocabulary(self, plain: Vocabulary, attention: str = ATTENTION) -> Vocabulary:
        """The game's words, as this match listens for them."""
        words = plain.with_real_cards() if self.opening.mode == "real" else plain
        return words.for_table(self.names, attention)

    def listens_for(self, words: Wordbook, attention: str = ATTENTION) -> Vocabulary:
        """The same in all the players' languages."""
        return mixed(self.vocabulary(own, attention) for own in words.of(*self.languages).each)

    def spoken(self, sound: Heard) -> Action | None:
        """What a sure hearing does for the table."""
        return COMMANDS.get(sound.command)

    def rematch(self, state: State) -> "Umpire[State] | None":
        """The same players' next game, for "referee again" once this one is over."""
        return None

    def rehearsal(self) -> list[Message]:
        """What is likeliest to be announced, for a voice to render ahead of play."""
        return []

    def passage(self, before: State, after: State, now: float) -> Passage | None:
        """The sound to keep for a new ruling."""
        return None

    def lesson(self, before: State, after: State) -> tuple[int, float] | None:
        """The seat and the start of a call that has just been ruled fair, so that the seat's voice is learnt."""
        return None

    def moment(self, state: State, turn: int) -> float | None:
        """A moment within that turn's passage. After an undo, it tells the turn's sound from that of one undone."""
        return None

    def objection(self, state: State, action: Action) -> Message | None:
        """Why that action changed nothing, where there is more to say than that it does not fit."""
        return None

    def ranks(self, state: State) -> Sequence[float]:
        """By seat, how each finished a game that is over. Lower is better, and equal figures share a place."""
        return [seat not in self.winners(state) for seat in range(len(self.names))]

    def highlights(self, state: State) -> Iterable[HighlightView | None]:
        """The story of a game that is over."""
        return ()

    def tips(self, state: State) -> Iterable[Tip]:
        """The rules that have come up or are about to, if this is a moment to explain them, with no clock running."""
        return ()

    def hint(self, before: State, after: State) -> tuple[int, Message] | None:
        """A seat that has just missed, and what would help a young child next time."""
        return None

    def people(self) -> Sequence[int]:
        """The seats that are not a computer's. Each may have a phone."""
        return range(len(self.names))

    def from_phone(self, state: State, seat: int, message: Mapping[str, object]) -> Action | None:
        """None where that seat's phone may not do this. A player's action is for this seat, whichever it names."""
        kind = self.action_types.get(str(message.get("type")))
        return self.parse_action({**message, "seat": seat}) if kind and issubclass(kind, SeatAction) else None

    def holders(self) -> Sequence[int]:
        """The seats of the people who hold cards that the others must not see."""
        return ()

    def seat_view(self, state: State, seat: int) -> object:
        """What one of those seats alone may see."""
        return None

    @cached_property
    def action_types(self) -> Mapping[str, type[Action]]:
        return {action.model_fields["type"].default: action for action in (*SHARED_ACTIONS, *self.actions)}

    def parse_action(self, message: Mapping[str, object]) -> Action:
        """From a page or a phone."""
        name = str(message.get("type"))
        if name not in self.action_types:
            raise RefereeError("match-no-such-action", name=name[:40])
        try:
            return self.action_types[name].model_validate(message)
        except ValidationError as error:
            raise RefereeError("match-faulty-action", fault=error.errors()[0]["msg"][:200]) from None
