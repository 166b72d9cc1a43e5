"""Plays a version 1 log through once more, and writes down the rulings that it gives."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from referee.store.upgrade.v1.log import Action, Entry, Event, Heard, Json, Reader, sentence

_DEAD_MICROPHONE, _UNDO_DEPTH = 10.0, 1000
_PLAYS_ON = "turn", "start-round", "next", "move"
_COMMANDS: dict[str | None, Action] = {
    "undo": Action(type="undo"),
    "pause": Action(type="pause", cause="the table asked for it"),
    "go on": Action(type="go-on"),
    "next": Action(type="next"),
    "fair": Action(type="decide", fair=True, turn=None),
    "foul": Action(type="decide", fair=False, turn=None),
}
_NO_SOUND = "the microphone gives no sound at all. Check that it is plugged in, allowed and not muted"


def _entry(line: Json) -> Entry:
    if "action" in line:
        return Action(**line["action"])
    if line["event"] == "CardSound":
        # The earliest records do not say whether a card's sound was sure.
        return Event(**{"sure": True} | line)
    return Heard.read(line) if line["event"] == "Heard" else Event(**line)


def _spoken(sound: Heard) -> Action | None:
    if sound.kind == "swap" and sound.text:
        return Action(type="swap", out=sound.text, into=None)
    return _COMMANDS.get(sound.text) if sound.kind == "command" else None


class _Match:
    def __init__(self, reader: Reader[Any]) -> None:
        self.reader, self.state = reader, reader.state
        self.paused: str | None = None
        self.undo: str | None = None
        self.now = self._resumed = 0.0
        self._earlier: deque[Any] = deque(maxlen=_UNDO_DEPTH)

    def fold(self, entry: Entry) -> None:
        match entry:
            case Heard(kind="command", text="replay", sure=True):
                pass
            case Heard(sure=True) if action := _spoken(entry):
                before, paused = self.state, self.paused
                self.fold(action)
                if self.state is before and self.paused == paused:
                    self._step(entry)
            case Action(type="undo") if self._earlier:
                self.state, self.undo = self.reader.halt(self._earlier.pop(), self.now), "back"
            case Action(type="pause", cause=cause) | Event(event="Break", cause=cause):
                self._pause(cause)
            case Event(event="Silence") if entry.end - max(entry.start, self._resumed) >= _DEAD_MICROPHONE:
                self._pause(_NO_SOUND)
            case Action(type="go-on") if self.paused:
                self.paused, self._resumed = None, self.now
                self.state = self.reader.halt(self.state, self.now)
            case _:
                self._step(entry)

    def _step(self, entry: Entry) -> None:
        acted = entry.type if isinstance(entry, Action) else None
        if self.paused and acted in (None, *_PLAYS_ON):
            return
        before, self.state = self.state, self.reader.step(self.state, entry, self.now)
        if self.state is not before and (acted not in (None, "song-heard") or self.reader.undoable(before, self.state)):
            self._earlier.append(before)
            self.undo = "step"

    def _pause(self, cause: str) -> None:
        if not self.paused:
            self.paused, self.state = cause, self.reader.halt(self.state, self.now)


def changes(reader: Reader[Any], log: Iterable[Json]) -> Iterator[Json]:
    """The lines of a version 2 record."""
    match, position = _Match(reader), reader.position(reader.state)
    yield {"at": 0.0, "kept": 0, "position": position}
    for old in log:
        before, paused = match.state, match.paused
        match.now, match.undo = float(old["at"]), None
        match.fold(_entry(old))
        state, turns = match.state, match.state.turns
        same = [one is other for one, other in zip(before.turns, turns, strict=False)]
        kept = [*same, False].index(False)
        line: Json = {}
        if not kept == len(turns) == len(before.turns):
            line["turns"] = [*map(reader.turn, turns[kept:])]
        if state is not before and (moved := reader.position(state)) != position:
            line["position"] = position = moved
        if line or match.undo or match.paused != paused:
            winners = [reader.setup["players"][seat]["name"] for seat in reader.winners(state)]
            line |= {"undo": match.undo, "paused": match.paused and sentence(match.paused)}
            line = {"at": round(match.now, 3), "kept": kept, **{name: value for name, value in line.items() if value}}
            yield line | {"summary": {"turns": len(turns), "winners": winners}}
