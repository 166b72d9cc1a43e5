"""All that a phone can see and do with only the table's code: ask for a seat."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from referee.core.players import check_names
from referee.table.part import Part, action


@dataclass(frozen=True)
class DoorView:
    free: list[str]
    """The seats that have no phone."""
    asked: str | None
    """The name for which the host has yet to answer."""
    refused: bool
    token: str | None
    """Once the guest is let in."""


class Door(Part):
    name = "door"

    def __init__(
        self, address: str, free: Callable[[], list[str]], answer: Callable[["Door", str], Awaitable[None]]
    ) -> None:
        self.address, self._free, self._answer = address, free, answer
        self.asked: str | None = None
        self.refused = False
        self.token: str | None = None

    def view(self) -> DoorView:
        return DoorView(self._free(), self.asked, self.refused, self.token)

    @action
    async def knock(self, name: Annotated[str, Field(max_length=200)]) -> None:
        """One phone gets one seat, and one answer."""
        if not (self.token or self.asked or self.refused):
            await self._answer(self, *check_names([name]))
