"""The running program, as the page sees it: faults in its workers, and the way to quit."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from referee.core.messages import Message
from referee.table.part import Part, action
from referee.table.play import Play

LAST_WORD = 0.2
"""Seconds for the page to get its answer before the server stops."""


@dataclass(frozen=True)
class ProgramView:
    fault: Message | None
    closing: bool
    """The table has asked to quit, so the end of the connection is no fault."""


class _Faults(logging.Handler):
    """Whatever goes wrong, on whatever thread, is logged as an error. This keeps the latest."""

    latest: Message | None = None

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        self.latest = Message("table-fault", error=f"{type(error).__name__}: {error}"[:200] if error else record.name)


class Program(Part):
    name = "program"

    def __init__(self, play: Play, stop: Callable[[], object]) -> None:
        self._play, self._stop = play, stop
        self._closing = False
        self._faults = _Faults(logging.ERROR)
        logging.getLogger("referee").addHandler(self._faults)

    def view(self) -> ProgramView:
        return ProgramView(self._faults.latest, self._closing)

    @action
    def dismiss(self) -> None:
        self._faults.latest = None

    @action
    def quit(self, anyway: bool = False) -> Message | None:
        """If turns would be lost it stays, and gives the reason, unless it is told to quit `anyway`."""
        if not anyway and (problem := self._play.unsaved()):
            return problem
        self._closing = True
        asyncio.get_running_loop().call_later(LAST_WORD, self._stop)
        return None

    async def close(self) -> None:
        logging.getLogger("referee").removeHandler(self._faults)
