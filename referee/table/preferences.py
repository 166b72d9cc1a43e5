"""The settings that the table remembers."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from referee.core.errors import RefereeError
from referee.store.clips import KEPT_DAYS
from referee.store.settings import load_settings, save_settings
from referee.table.announcer import Talk
from referee.table.part import Part, action


class _Changes(BaseModel):
    """What the page may change. Only the fields that it names count."""

    model_config = ConfigDict(extra="forbid")

    rules: list[Annotated[str, Field(pattern=r"^.+=.+$")]] = []
    pace: Annotated[float, Field(ge=0.5, le=60)] | None = None
    voice: Talk = Talk.FULL
    keep_sound: bool = True


class Preferences(Part):
    name = "settings"

    def __init__(self, talk: str | None = None) -> None:
        """`talk` is from the command line, and is not remembered."""
        self.stored = load_settings()
        self._talk = talk

    @property
    def talk(self) -> Talk:
        wanted = self._talk or self.stored.voice
        return next((talk for talk in Talk if talk == wanted), Talk.FULL)

    def view(self) -> object:
        shown = self.stored.model_dump(exclude={"decks", "pablo_deck", "seat_tokens"})
        return shown | {"voice": self.talk, "kept_days": KEPT_DAYS}

    def rules_among(self, names: Collection[str], players: Collection[str]) -> list[str]:
        """The stored house rules of one game. A player's own are remembered while they are away from the table."""
        targets = {rule: rule.rpartition("=")[0].rpartition(".") for rule in self.stored.rules}
        return [rule for rule, (player, _, name) in targets.items() if name in names and player in ("", *players)]

    @action
    async def change(self, changes: _Changes) -> None:
        if "voice" in changes.model_fields_set:
            self._talk = None
        await self._save(changes.model_dump(mode="json", exclude_unset=True))

    async def remember(self, **changes: Any) -> None:
        """A disk that fails must not stop a game; the match's own record warns the table."""
        with suppress(RefereeError):
            await self._save(changes)

    async def _save(self, changes: dict[str, Any]) -> None:
        self.stored = self.stored.model_copy(update=changes)
        await asyncio.to_thread(save_settings, self.stored)
