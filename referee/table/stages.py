"""Lets a press name the stage of play that it was meant for, so that one that comes too late does nothing."""

from collections.abc import Callable

from referee.core.errors import RefereeError


class Stages:
    def __init__(self, describe: Callable[[], object]) -> None:
        """`describe` gives whatever decides what a press means. Each change in that begins a new stage."""
        self._describe, self._described, self._number = describe, object(), 0

    @property
    def now(self) -> int:
        if (described := self._describe()) != self._described:
            self._described, self._number = described, self._number + 1
        return self._number

    def check(self, meant: int | None) -> None:
        """A press that names no stage is meant for any."""
        if meant not in (None, self.now):
            raise RefereeError("table-too-late")
