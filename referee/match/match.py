"""A match of any game.

The game's umpire supplies a pure step from one frozen state to the next. This adds what every game shares: spoken
commands, pausing, undo and the record. The record holds the rulings themselves, so resuming never judges again.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, Any, Generic, Literal

from pydantic import TypeAdapter

from referee.audio.devices import PERMISSION
from referee.core.actions import Action, GoOn, Pause, Undo
from referee.core.errors import RefereeError
from referee.core.events import Break, Heard, HeardUpTo, Silence, Voiceprint
from referee.core.game import Game
from referee.core.messages import Message, to_json
from referee.core.umpire import Cue, Entry, Passage, State, Umpire
from referee.core.views import MatchView, TurnView
from referee.hearing.seats import Seats, Voice
from referee.match.log import Log
from referee.store.matches import Line, Matches, Record

if TYPE_CHECKING:
    from referee.hearing.recogniser import Samples

DEAD_MICROPHONE = 10.0
"""Seconds of digital zeros that pause the game: longer than a noise gate stays shut during play."""
UNDO_DEPTH = 1000
"""Steps that can be taken back: several whole games."""
_UNDONE, _PAUSED = Message("match-say-undone"), Message("match-say-paused")


class Match(Generic[State]):
    def __init__(
        self, umpire: Umpire[State], record: Record | None = None, lines: Sequence[Line] | None = None
    ) -> None:
        """With the `lines` of a record it stands where they left it, and is paused."""
        self.umpire = umpire
        self.id = record.id if record else None
        self.clips = record.clips if record else None
        self.paused: Message | None = None
        """Why the game is paused, if it is."""
        self.now = 0.0
        """How far hearing has got, on the audio clock."""
        self.revision = 0
        self.recent: Callable[[float, float], Samples] | None = None
        """Set this to a function that gives the sound between two moments, and rulings keep theirs."""
        self.seats = Seats([Voice() for _ in umpire.names])
        """What has been learnt of the players' voices. It is no part of the record."""
        self._record, self._log = record, Log(umpire)
        self._earlier: deque[State] = deque(maxlen=UNDO_DEPTH)
        self._undo: Literal["step", "back"] | None = None
        """What the entry that is being applied did to those."""
        self._last_said: list[Cue] = []
        """During a game, "referee again" repeats it."""
        self.passages: list[Passage] = []
        """That of every ruling since the match was opened. A ruling that is made again replaces its own."""
        self._unsaved: list[tuple[Passage, Passage | None]] = []
        """Each with the one that it replaces."""
        self._mute: float | None = None
        """When the latest run of zeros began. It pauses the game once, and the table may then play on by tapping."""
        self._summary: Line = {"turns": 0, "winners": []}
        self.state: State = self._restored(lines) if lines else umpire.start()
        if lines:
            self._summary = self._summarised()
        else:
            self._write()
        if lines is not None:
            self._pause(Message("match-cause-resumed"))

    def apply(self, *entries: Entry) -> list[Cue]:
        """Takes events in stream order, and actions as they come. An action that does not fit is ignored."""
        cues: list[Cue] = []
        for entry in entries:
            if isinstance(entry, Voiceprint):
                self.seats.note(entry)
                if not self.umpire.tells_voices_apart:
                    continue
            if isinstance(entry, Break):
                self._save_passages(everything=True)
            if isinstance(entry, HeardUpTo | Break):
                self.now = entry.time
            before, paused = self.state, self.paused
            cues += self._fold(self.seats.placed(entry) if isinstance(entry, Heard) else entry)
            if self.state is not before or self.paused != paused or self._undo:
                self._changed(before)
        self._save_passages()
        self._last_said = [Cue("news", cue.headline, cue.reason) for cue in cues if cue.headline] or self._last_said
        return cues

    def view(self) -> MatchView:
        view = self.umpire.view(self.state)
        if view.phase != "over" and self.paused:
            types = self.umpire.action_types
            can = "go-on", *(name for name in view.can if name not in types or not types[name].plays_on)
            prompt = Message("match-paused", cause=self.paused)
            view = replace(view, phase="paused", prompt=prompt, can=can, pause=self.paused)
        elif view.phase != "over":
            view = replace(view, can=(*view.can, "pause"))
        if self._earlier:
            view = replace(view, can=(*view.can, "undo"))
        seated = zip(view.players, self.umpire.opening.players, strict=True)
        players = [replace(shown, young=player.young, own_rules=player.own_rules) for shown, player in seated]
        return replace(view, players=players, id=self.id, warning=self._record.problem if self._record else None)

    def history(self) -> list[TurnView]:
        return [self.umpire.turn_view(turn) for turn in self.state.turns]

    def rehearsal(self) -> list[Message]:
        """The words that a voice should render ahead of play."""
        return list(dict.fromkeys((_PAUSED, _UNDONE, *self.umpire.rehearsal())))

    def unsaved(self) -> Message | None:
        """Tries the disk once more. Gives what is wrong if some turns are still only in memory."""
        return self._record.flush() if self._record else None

    def close(self) -> None:
        self._save_passages(everything=True)
        if self._record:
            self._record.close()
            self._record = None

    def _restored(self, lines: Iterable[Line]) -> State:
        earlier: deque[Any] = deque(maxlen=UNDO_DEPTH)
        latest: Any = None
        for change, facts in self._log.read(lines):
            if change.undo == "step":
                earlier.append(latest)
            elif change.undo == "back" and earlier:
                earlier.pop()
            latest, self.paused = facts, change.paused
        self._earlier.extend(self.umpire.restore(facts.position, facts.turns) for facts in earlier)
        return self.umpire.restore(latest.position, latest.turns)

    def _fold(self, entry: Entry) -> Sequence[Cue]:
        match entry:
            case Heard(command="replay", sure=True):
                return [Cue("replay")]
            case Heard(command="again", sure=True):
                return [Cue("again")] if self.umpire.winners(self.state) else self._last_said
            case Heard(sure=True) if action := self.umpire.spoken(entry):
                before, paused = self.state, self.paused
                cues = self._fold(action)
                # Words that change nothing are still part of the turn's sound.
                return cues if self.state is not before or self.paused != paused else self._step(entry)
            case Undo() if self._earlier:
                self.state, self._undo = self.umpire.halt(self._earlier.pop(), self.now), "back"
                return [Cue("corrected", _UNDONE)]
            case Pause(cause=cause):
                return self._pause(cause)
            case Break(cause=cause):
                return self._pause(cause, said=cause)
            case Silence(start=start) if start != self._mute and entry.end - start >= DEAD_MICROPHONE:
                self._mute = start
                return self._pause(
                    Message("sound-break-mute", permission=PERMISSION), said=Message("match-cause-no-sound")
                )
            case GoOn() if self.paused:
                self.paused = None
                self.state = self.umpire.halt(self.state, self.now)
                return []
        return self._step(entry)

    def _step(self, entry: Entry) -> Sequence[Cue]:
        if self.paused and (not isinstance(entry, Action) or entry.plays_on):
            return []
        before = self.state
        self.state = self.umpire.step(before, entry, self.now)
        if self.state is before:
            return []
        if (isinstance(entry, Action) and entry.undoable) or self.umpire.undoable(before, self.state):
            self._earlier.append(before)
            self._undo = "step"
        cues = self.umpire.cues(before, self.state)
        seat, hint = self.umpire.hint(before, self.state) or (0, None)
        return [*cues, Cue("hint", hint)] if hint and self.umpire.opening.players[seat].young else cues

    def _pause(self, cause: Message, said: Message | None = None) -> list[Cue]:
        if self.paused:
            return []
        self.paused = cause
        self.state = self.umpire.halt(self.state, self.now)
        if said:
            return [Cue("pause", Message("match-say-fault"), Message("match-say-cause", cause=said))]
        return [Cue("pause", _PAUSED)]

    def _changed(self, before: State) -> None:
        self.revision += 1
        if lesson := self.umpire.lesson(before, self.state):
            self.seats.learn(*lesson)
        # A turn that undo brings back has had its passage, and the room has gone on to other talk since.
        passage = None if self._undo == "back" else self.umpire.passage(before, self.state, self.now)
        self._write()
        if passage:
            old = next((one for one in self.passages if one.overlaps(passage)), None)
            self.passages = [*(one for one in self.passages if one is not old), passage]
            if self._record and self.recent and self.umpire.opening.keep_sound:
                self._unsaved.append((passage, old))

    def _summarised(self) -> Line:
        winners = [self.umpire.names[seat] for seat in self.umpire.winners(self.state)]
        return {"turns": len(self.state.turns), "winners": winners}

    def _write(self) -> None:
        undo, self._undo = self._undo, None
        if self._record and (line := self._log.line(self.state, self.now, self.paused, undo)):
            if (summary := self._summarised()) != self._summary:
                ended = {"ended": datetime.now().astimezone().isoformat()} if summary["winners"] else {}
                line["summary"], self._summary = summary | ended, summary
            self._record.append(line)

    def _save_passages(self, everything: bool = False) -> None:
        for passage, old in [pair for pair in self._unsaved if everything or pair[0].end <= self.now]:
            self._unsaved.remove((passage, old))
            if self._record and self.recent and passage in self.passages:
                samples = self.recent(passage.start, passage.end)
                self._record.clips.keep(passage.turn, passage.start, samples, old.start if old else None)


def start_match(umpire: Umpire[State], matches: Matches | None = None) -> Match[State]:
    """With no `matches`, nothing is stored."""
    if not matches:
        return Match(umpire)
    # A deal that cannot be made is refused before it leaves a record behind.
    umpire.start()
    opening = TypeAdapter(type(umpire.opening)).dump_python(umpire.opening, mode="json")
    return Match(umpire, matches.create(umpire.game, opening))


def resume_match(matches: Matches, id: str, games: Mapping[str, Game[Any]]) -> Match[Any]:
    """A stored match, paused where it stood."""
    with matches.opened(id) as (record, lines):
        return _stored_match(id, lines, games, record)


def read_match(matches: Matches, id: str, games: Mapping[str, Game[Any]]) -> Match[Any]:
    """The same, only to look at. Its record is left as it is, and may be open elsewhere."""
    return _stored_match(id, matches.read(id), games, None)


def _stored_match(id: str, lines: list[Line], games: Mapping[str, Game[Any]], record: Record | None) -> Match[Any]:
    header, *log = lines
    if not (game := games.get(header["game"])):
        raise RefereeError("match-unknown-game", id=id, game=header["game"])
    try:
        match = Match(game.umpire(header["setup"]), record, log)
        to_json((match.view(), match.history()))
    except (LookupError, ValueError, TypeError, ArithmeticError, AttributeError):
        raise RefereeError("match-damaged", id=id) from None
    return match
