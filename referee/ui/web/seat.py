"""All that a phone can see and do once it has joined."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, JsonValue

from referee.core.errors import RefereeError
from referee.core.views import MatchView
from referee.table.evening import Evening, RankView
from referee.table.part import Part, action
from referee.table.table import Table


@dataclass(frozen=True)
class SeatView:
    valid: bool
    name: str = ""
    colour: str | None = None
    standings: Sequence[RankView] = ()
    match: MatchView | None = None
    seat: int | None = None
    stage: int | None = None
    own: Any = None
    """The umpire's `seat_view`, where the seat holds cards."""


class Seat(Part):
    name = "seat"

    def __init__(self, table: Table, evening: Evening, owner: Callable[[], str | None]) -> None:
        """`owner` gives the id of the player whose token the phone has, for as long as that holds."""
        self._play, self._roster, self._evening, self._owner = table.play, table.people.roster, evening, owner

    def place(self) -> int | None:
        id, match = self._owner(), self._play.match
        seats = match.umpire.people() if match and id else ()
        return next((seat for seat in seats if match and match.umpire.opening.players[seat].id == id), None)

    def view(self) -> SeatView:
        if not (id := self._owner()):
            return SeatView(False)
        name = person.name if (person := self._roster.people.get(id)) else id
        waiting = SeatView(True, name, self._roster.colour_of(name), self._evening.view().standings)
        seat, match, shown = self.place(), self._play.match, self._play.shown_match
        if seat is None or not match or not shown:
            return waiting
        own = match.umpire.seat_view(match.state, seat) if seat in match.umpire.holders() else None
        public = replace(shown, id=None, warning=None, turns=())
        return replace(waiting, match=public, seat=seat, stage=self._play.stage, own=own)

    @action
    def act(self, step: dict[str, JsonValue], stage: int | None = None) -> None:
        """`step` is one of the game's actions that a phone may send."""
        if (seat := self.place()) is None or not (match := self._play.match):
            raise RefereeError("table-no-seat")
        if not (own := match.umpire.from_phone(match.state, seat, step)):
            raise RefereeError("table-not-for-a-phone")
        self._play.perform(own, stage)

    @action
    def play(self, play: Annotated[str, Field(max_length=400)]) -> None:
        """The same for a move in the game's own spelling."""
        self.act({"type": "move", "play": play})
