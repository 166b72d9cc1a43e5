"""The "parrattle" race at the table: timed by buzzers or by a microphone each, or else played back for the table."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from referee.audio.sources import Audio
from referee.core.events import Event
from referee.core.umpire import Cue
from referee.games.parrattle.races import Buzzers, Look, RaceWatch, has_buzzers, open_race_turn
from referee.match.match import Match
from referee.table.announcer import Talk
from referee.table.cues import announce
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.replay import audible
from referee.table.sound import Sound

MARGIN = 0.15
"""Seconds played on each side of the last shout."""


@dataclass(frozen=True)
class ShoutingView:
    """What one microphone made of the shouts."""

    shown: float
    starts: tuple[float, ...]
    seat: int | None
    """Whose voice the last shout seems to be."""


@dataclass(frozen=True)
class OpenRaceView:
    waiting: bool
    inputs: int
    pressed: list[int]
    shouting: ShoutingView | None


@dataclass(frozen=True)
class RaceView:
    open: OpenRaceView | None


class Race(Part):
    name = "race"

    def __init__(self, play: Play, sound: Sound) -> None:
        self._play, self._sound = play, sound
        self._watch, self._buzzers = RaceWatch(), Buzzers()
        self._looks: asyncio.Queue[tuple[Match[Any], Look]] = asyncio.Queue()
        self._question: Cue | None = None
        self._found: tuple[Look, ShoutingView, Audio] | None = None
        """The latest look with one microphone, what it found, and the last shout."""
        play.holds_back = self._holds_back

    def view(self) -> RaceView:
        match = self._play.match
        if not match or not (turn := open_race_turn(match)):
            return RaceView(None)
        shouting = self._found[1] if self._found and self._found[0].turn is turn else None
        waiting = self._watch.waiting(match)
        return RaceView(OpenRaceView(waiting, self._sound.ears.inputs, self._buzzers.pressed, shouting))

    def on_event(self, event: Event) -> None:
        if not (match := self._play.match):
            return
        if raced := self._buzzers.on_event(match, event):
            self._play.apply(raced)
        if look := self._watch.on_event(match, event):
            self._looks.put_nowait((match, look))

    @action
    def buzz(self, seat: Annotated[int, Field(ge=0)], at: float) -> None:
        """A buzzer was pressed at that `time.monotonic()` moment."""
        if self._play.match and has_buzzers(self._play.match):
            self.press(seat, at)

    def press(self, seat: int, at: float, error: float = 0.0) -> None:
        match = self._play.match
        if match and (raced := self._buzzers.press(match, seat, self._sound.place(at), error)):
            self._play.apply(raced)

    @action
    def again(self) -> None:
        """Plays the last shout."""
        if self._found:
            self._sound.announcer.hush()
            self._sound.ears.play(self._found[2])

    async def run(self) -> None:
        while True:
            match, look = await self._looks.get()
            if self._still_open(match, look) and not has_buzzers(match):
                await self._examine(match, look)
            if look.over and self._still_open(match, look) and self._question:
                if self._found and self._found[0] is look and self._sound.announcer.talk is not Talk.OFF:
                    self.again()
                announce(self._sound.announcer, self._question)

    async def _examine(self, match: Match[Any], look: Look) -> None:
        ears = self._sound.ears
        if ears.inputs >= look.seats:
            if (raced := await asyncio.to_thread(look.timed, ears)) and self._still_open(match, look):
                self._play.apply(raced)
            if not look.over or not self._still_open(match, look):
                return
        if shouting := await asyncio.to_thread(look.shouting, ears):
            found = ShoutingView(look.shown, shouting.starts, shouting.seat)
            self._found = look, found, audible(ears.recent(shouting.starts[-1] - MARGIN, shouting.end + MARGIN))

    def _still_open(self, match: Match[Any], look: Look) -> bool:
        return match is self._play.match and open_race_turn(match) is look.turn

    def _holds_back(self, cue: Cue) -> bool:
        """The question "who was the slowest?" would be spoken over the slowest."""
        match = self._play.match
        if not match or cue.kind != "unsure" or not self._watch.waiting(match):
            return False
        self._question = cue if has_buzzers(match) or not self._sound.ears.deaf else None
        return self._question is not None
