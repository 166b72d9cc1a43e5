"""The lines of a match's record. Each says what was ruled and where that left the game, so reading judges nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json

from referee.core.messages import Message
from referee.core.umpire import Standing, Umpire
from referee.store.matches import Line

Position = TypeVar("Position")
Turn = TypeVar("Turn")


class Change(BaseModel, Generic[Position, Turn]):
    model_config = ConfigDict(ser_json_inf_nan="strings")

    at: float
    """The audio clock."""
    undo: Literal["step", "back"] | None = None
    """`step`: undo can return to what stood before this line. `back`: this line is such a return."""
    kept: int
    """How many of the earlier turns stand."""
    turns: tuple[Turn, ...] = ()
    """The rulings that follow them."""
    position: Position | None = None
    """Left out where it is the same."""
    paused: Message | None = None


@dataclass(frozen=True)
class Facts:
    """All of a match's state that is stored."""

    position: Any
    turns: tuple[Any, ...]


class Log:
    """Writes a match's changes as lines, and reads them back."""

    def __init__(self, umpire: Umpire[Any]) -> None:
        self._change: type[Change[Any, Any]] = Change.__class_getitem__(umpire.stored)  # type: ignore[assignment]
        self._context = umpire.opening
        self._facts = Facts(None, ())
        self._position: object = None
        """As it was last written. A position can change in ways that are not stored."""
        self._paused: Message | None = None

    def line(
        self, state: Standing, now: float, paused: Message | None, undo: Literal["step", "back"] | None
    ) -> Line | None:
        """None where nothing that is stored has changed."""
        old, new = self._facts, Facts(state.position, state.turns)
        kept = _shared(old.turns, new.turns)
        position = None if new.position == old.position else new.position
        change = self._change.model_construct(
            at=round(now, 3), undo=undo, kept=kept, turns=new.turns[kept:], position=position, paused=paused
        )
        written = {"at", "kept", *(name for name, value in change if value)}
        line: Line = from_json(change.model_dump_json(include=written, context=self._context))
        if line.get("position") == self._position:
            line.pop("position", None)
        changed = undo or paused != self._paused or "position" in line or not kept == len(old.turns) == len(new.turns)
        self._facts, self._position, self._paused = new, line.get("position", self._position), paused
        return line if changed else None

    def read(self, lines: Iterable[Line]) -> Iterator[tuple[Change[Any, Any], Facts]]:
        """Each change, with what stands after it."""
        for line in lines:
            change, old = self._change.model_validate(line, context=self._context), self._facts
            if change.position is None and old.position is None:
                raise ValueError("the first line has no position")
            same = change.kept == len(old.turns) and not change.turns
            turns = old.turns if same else old.turns[: change.kept] + change.turns
            self._facts = Facts(old.position if change.position is None else change.position, turns)
            self._position, self._paused = line.get("position", self._position), change.paused
            yield change, self._facts


def _shared(old: tuple[object, ...], new: tuple[object, ...]) -> int:
    """How many turns at the start are the very same objects."""
    if old is new:
        return len(old)
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (one, other) in pairs if one is not other), min(len(old), len(new)))
