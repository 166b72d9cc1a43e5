"""A phone in Parrattle: a buzzer for the race, and the key that turns its player's card."""

import time
from typing import Annotated

from pydantic import Field

from referee.core.errors import RefereeError
from referee.games.parrattle.web.race import Race
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.table import Place

SLOWEST_NETWORK = 1.0
"""Seconds. A press that seems to have been longer on its way was timed by a clock that has slept since it was set."""


class Buzzer(Part):
    name = "buzzer"

    def __init__(self, play: Play, race: Race, place: Place) -> None:
        self._play, self._race, self._place = play, race, place

    @action
    def press(self, at: float | None, error: Annotated[float, Field(ge=0)]) -> None:
        """The phone has measured the delay, and gives the `time.monotonic()` moment of the press with its ±."""
        now, seat = time.monotonic(), self._seat()
        if at is None or not now - SLOWEST_NETWORK <= at <= now + error:
            at, error = now - SLOWEST_NETWORK / 2, SLOWEST_NETWORK / 2
        self._race.press(seat, at, round(min(error, SLOWEST_NETWORK), 3))

    @action
    def turn(self, stage: int | None = None) -> None:
        if not self._play.shown_match or self._play.shown_match.player != self._seat():
            raise RefereeError("table-not-for-a-phone")
        self._play.turn(stage)

    def _seat(self) -> int:
        if (seat := self._place()) is None:
            raise RefereeError("table-no-seat")
        return seat
