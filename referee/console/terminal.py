"""A live game in a terminal, on the game's side: what is drawn, and what a typed line means."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from rich.console import Console
from rich.text import Text

from referee.console.output import plain
from referee.core.events import Event
from referee.core.game import Setup
from referee.core.messages import Message
from referee.core.umpire import Entry, Umpire
from referee.match.ears import Ears
from referee.match.match import Match

Arrival = Event | str | None
"""An event, a typed line, or the end of the typing."""

_LONGEST_LINE = 500


def read_lines(arrivals: SimpleQueue[Arrival]) -> None:
    # Unbuffered, because a thread that is still blocked in sys.stdin holds its lock as the program ends.
    with suppress(OSError, ValueError, AttributeError), os.fdopen(sys.stdin.fileno(), "rb", 0, closefd=False) as typed:
        while line := typed.readline(_LONGEST_LINE):
            arrivals.put(line.decode(errors="replace"))
    arrivals.put(None)


def means_quit(line: str) -> bool:
    return line.strip().casefold() in ("quit", "exit", "q", str(Message("play-quit")).casefold())


class Screen:
    """Users' text is never markup."""

    def __init__(self) -> None:
        self.console = Console(highlight=False)

    def say(self, words: Message, style: str = "") -> None:
        self.console.print(Text(plain(words), style))


class Keyboard(Screen, ABC):
    """The loop in `ui/terminal.py` handles the pace, pausing, undo, overruling and quitting. A game does the rest.

    Each `view` is the game's own kind of `MatchView`.
    """

    languages: Sequence[str] = ()
    """The players', once the match is on."""

    @abstractmethod
    def umpire(self, setup: Setup, typed_only: bool) -> Umpire[Any]:
        """For a new match. It refuses what a terminal cannot play."""

    @abstractmethod
    def greeting(self, view: Any, ears: Ears) -> Message:
        """How to play, by voice or, if the ears are deaf, by typing."""

    @abstractmethod
    def entries_for(self, text: str, view: Any, now: float) -> list[Entry]:
        """`text` is in lower case, and is none of the words that every game shares."""

    @abstractmethod
    def show(self, before: Any | None, view: Any, paced: bool) -> None:
        """Draws what has changed."""

    def hint(self, view: Any) -> Message | None:
        """How to answer what the game is waiting for."""
        return Message("play-hint-paused") if view.phase == "paused" else None

    def follow(self, match: Match[Any], event: Event, ears: Ears) -> Entry | None:
        """With a microphone each: what a closer look finds, after the match has had the event."""
        return None
