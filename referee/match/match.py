"""A match of any game: a fold over a log of events and of the table's actions.

The game supplies a pure step from one frozen state to the next. This adds what every game shares: spoken
commands, pausing, undo, and the record. Only entries that change something are logged, and folding the log
again gives the same match, which is all that resuming is.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeVar, runtime_checkable

from pydantic import TypeAdapter

from referee.core.errors import RefereeError
from referee.core.events import Break, Event, Heard, HeardUpTo, Kind, Silence
from referee.match.actions import Action, GoOn, Move, Next, Pause, SongHeard, StartRound, TurnCard, Undo, spoken_action
from referee.match.log import Entry, from_line, to_line
from referee.store.matches import Matches, Record

if TYPE_CHECKING:
    from referee.hearing.recogniser import Samples

DEAD_MICROPHONE = 10.0
"""Seconds of digital zeros that pause the game: longer than a noise gate stays shut during play."""
UNDO_DEPTH = 1000
"""Steps that can be taken back: several whole games."""

State = TypeVar("State")
Opening = TypeVar("Opening")
Shown = TypeVar("Shown", contravariant=True)


@dataclass(frozen=True)
class Cue:
    """Something to tell the table: a short sound of this kind, and the text if there is any."""

    kind: Literal["fair", "foul", "unsure", "corrected", "swap", "news", "win", "pause", "replay"]
    text: str = ""

    @property
    def phrases(self) -> list[str]:
        """What happened and then why, so that a brief announcer can stop after the first."""
        return self.text.split(": ", 1)


@dataclass(frozen=True)
class Passage:
    """The sound around the ruling on a turn, on the audio clock."""

    turn: int
    start: float
    end: float


class Umpire(Protocol[State]):
    """One way of playing one game."""

    @property
    def phrases(self) -> Mapping[str, Any]:
        """The game's announcements, with at least `undone`, `pause` and `fault`."""

    def rehearsal(self) -> list[str]:
        """What is likeliest to be announced, for a voice to render ahead of play."""

    def start(self) -> State: ...

    def step(self, state: State, entry: Entry, now: float) -> State:
        """Gives back the very same object where the entry changes nothing."""

    def halt(self, state: State, now: float) -> State:
        """Voids the clock of the open turn."""

    def undoable(self, before: State, after: State) -> bool:
        """Whether an event made a step of its own for undo. An action always does."""

    def cues(self, before: State, after: State) -> list[Cue]: ...

    def passage(self, before: State, after: State, now: float) -> Passage | None: ...

    def view(self, state: State) -> dict[str, Any]: ...

    def summary(self, state: State) -> dict[str, Any]:
        """`turns` and `winner`, for the list of matches."""


@runtime_checkable
class Hands(Protocol[Shown]):
    """What an umpire adds where players hold cards that the others must not see."""

    def holders(self) -> Mapping[int, str]:
        """By seat, the name of each person who holds such cards."""

    def seat_view(self, state: Shown, seat: int) -> dict[str, Any]:
        """What that seat alone may see. The umpire's `view` is for everybody, and holds none of it."""

    def seat_action(self, seat: int, play: str) -> Action:
        """An action that can do nothing for any other seat."""


class Match(Generic[State]):
    def __init__(self, umpire: Umpire[State], record: Record | None = None, keep_sound: bool = True) -> None:
        self.umpire = umpire
        self.id = record.id if record else None
        self.clips = record.clips if record else None
        self.state = umpire.start()
        self.paused: str | None = None
        """Why the game is paused, if it is."""
        self.now = 0.0
        """How far hearing has got, on the audio clock."""
        self.revision = 0
        self.recent: Callable[[float, float], Samples] | None = None
        """Set this to a function that gives the sound between two moments, and rulings keep theirs."""
        self._record, self._keep_sound = record, keep_sound
        self._earlier: deque[State] = deque(maxlen=UNDO_DEPTH)
        self._passages: list[Passage] = []
        self._resumed = 0.0

    def apply(self, *entries: Entry) -> list[Cue]:
        """Takes events in stream order, and actions as they come. An action that does not fit is ignored."""
        cues: list[Cue] = []
        for entry in entries:
            if isinstance(entry, Break):
                self._save_passages(everything=True)
            if isinstance(entry, HeardUpTo | Break):
                self.now = entry.time
            before, paused = self.state, self.paused
            cues += self._fold(entry)
            if self.state is not before or self.paused != paused:
                self._changed(entry, before)
        self._save_passages()
        return cues

    def replay(self, lines: Iterable[Mapping[str, Any]]) -> None:
        """Folds a stored log, and leaves the match paused where it stood."""
        for number, line in enumerate(lines, 2):
            try:
                entry, self.now = from_line(line)
            except (KeyError, TypeError, ValueError, RefereeError):
                raise RefereeError(f"Line {number} of match {self.id} is damaged. Start a new match.") from None
            self._fold(entry)
        self.apply(Break(0.0, "the match was resumed"))

    def view(self) -> dict[str, Any]:
        view = self.umpire.view(self.state)
        over = view["phase"] == "over"
        if self.paused and not over:
            corrections = [action for action in view["can"] if action not in ("turn", "start-round", "next", "move")]
            view |= {"phase": "paused", "prompt": f"Paused: {self.paused}.", "can": ["go-on", *corrections]}
        elif not over:
            view["can"].append("pause")
        view["can"] += ["undo"] * bool(self._earlier)
        warning = self._record.problem if self._record else None
        return view | {"id": self.id, "pause": None if over else self.paused, "warning": warning}

    def close(self) -> None:
        self._save_passages(everything=True)
        if self._record:
            self._record.close()
            self._record = None

    def _fold(self, entry: Entry) -> Sequence[Cue]:
        phrases = self.umpire.phrases
        match entry:
            case Heard(kind=Kind.COMMAND, text="replay", sure=True):
                return [Cue("replay")]
            case Heard(kind=Kind.COMMAND | Kind.SWAP) if action := spoken_action(entry):
                before, paused = self.state, self.paused
                cues = self._fold(action)
                # Words that change nothing are still part of the turn's sound.
                return cues if self.state is not before or self.paused != paused else self._step(entry)
            case Undo() if self._earlier:
                self.state = self.umpire.halt(self._earlier.pop(), self.now)
                return [Cue("corrected", phrases["undone"])]
            case Pause(cause=cause):
                return self._pause(cause, phrases["pause"])
            case Break(cause=cause):
                return self._pause(str(cause), phrases["fault"].format(cause=cause))
            case Silence() if entry.end - max(entry.start, self._resumed) >= DEAD_MICROPHONE:
                cause = "the microphone gives no sound at all. Check that it is plugged in, allowed and not muted"
                return self._pause(cause, phrases["fault"].format(cause=cause.partition(".")[0]))
            case GoOn() if self.paused:
                self.paused, self._resumed = None, self.now
                self.state = self.umpire.halt(self.state, self.now)
                return []
        return self._step(entry)

    def _step(self, entry: Entry) -> Sequence[Cue]:
        if self.paused and isinstance(entry, Event | TurnCard | StartRound | Next | Move):
            return []
        before = self.state
        self.state = self.umpire.step(before, entry, self.now)
        if self.state is before:
            return []
        if not isinstance(entry, Event | SongHeard) or self.umpire.undoable(before, self.state):
            self._earlier.append(before)
        return self.umpire.cues(before, self.state)

    def _pause(self, cause: str, text: str) -> list[Cue]:
        if self.paused:
            return []
        self.paused = cause
        self.state = self.umpire.halt(self.state, self.now)
        return [Cue("pause", text)]

    def _changed(self, entry: Entry, before: State) -> None:
        self.revision += 1
        if not self._record:
            return
        summary = self.umpire.summary(self.state)
        self._record.append(to_line(entry, self.now), summary if summary != self.umpire.summary(before) else None)
        if self._keep_sound and self.recent and (passage := self.umpire.passage(before, self.state, self.now)):
            self._passages.append(passage)

    def _save_passages(self, everything: bool = False) -> None:
        for passage in [passage for passage in self._passages if everything or passage.end <= self.now]:
            self._passages.remove(passage)
            if self._record and self.recent:
                self._record.clips.keep(passage.turn, passage.start, self.recent(passage.start, passage.end))


def resumed(
    matches: Matches, id: str, title: str, opening: type[Opening], umpire: Callable[[Opening], Umpire[State]]
) -> Match[State]:
    """A stored match of the game with that title, paused where it stood."""
    record, header, log = matches.open(id)
    try:
        try:
            setup = header["setup"]
            match = Match(umpire(TypeAdapter(opening).validate_python(setup)), record, setup["keep_sound"])
            match.replay(log)
            match.view()
        except (LookupError, ValueError, TypeError, ArithmeticError):
            raise RefereeError(f"Match {id} is damaged, or is no game of {title}. Start a new match.") from None
    except RefereeError:
        record.close()
        raise
    return match
