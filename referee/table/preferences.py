"""The settings that the table remembers."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from referee.core.catalogue import Catalogue, current_language
from referee.core.errors import RefereeError
from referee.core.game import Game, Mode
from referee.core.messages import Message
from referee.store.clips import KEPT_DAYS
from referee.store.settings import Choices, load_settings, merged, save_settings, with_defaults
from referee.table.announcer import Talk
from referee.table.attention import checked_attention, name_warning, show_attention, stored_attention
from referee.table.part import Part, action


class SettingsChange(BaseModel):
    """What the page may change. Only the fields that it names count."""

    model_config = ConfigDict(extra="forbid")

    rules: list[Annotated[str, Field(pattern=r"^.+=.+$")]] = []
    pace: Annotated[float, Field(ge=0.5, le=60)] | None = None
    voice: Talk = Talk.FULL
    keep_sound: bool = True
    attention: Annotated[str, Field(max_length=200)] = ""


@dataclass(frozen=True)
class SettingsView:
    game: str
    players: list[str]
    mode: Mode
    rules: list[str]
    pace: float | None
    voice: Talk
    keep_sound: bool
    open_match: str | None
    attention: Message | str
    attention_warning: Message | None
    kept_days: int = KEPT_DAYS


class Preferences(Part):
    name = "settings"

    def __init__(self, games: Mapping[str, Game[Any]], talk: str | None = None) -> None:
        """`talk` is from the command line, and is not remembered."""
        self.games = games
        self.stored = self._saved = load_settings()
        self._saving = asyncio.Lock()
        self._talk = talk
        self.language = current_language()
        """The table's: that of the tab that has it."""
        self.attention = stored_attention(self.stored.attention, games)
        show_attention(self.attention)
        self.on_words: Callable[[], None] = lambda: None
        """Is told whenever other words may have to be listened for."""

    @property
    def game(self) -> Game[Any]:
        """The one that was played last."""
        return self.games.get(self.stored.game) or next(iter(self.games.values()))

    @property
    def talk(self) -> Talk:
        wanted = self._talk or self.stored.voice
        return next((talk for talk in Talk if talk == wanted), Talk.FULL)

    def view(self) -> SettingsView:
        own = self.stored
        return SettingsView(
            self.game.name,
            own.players,
            own.mode,
            own.rules,
            own.pace,
            self.talk,
            own.keep_sound,
            own.open_match,
            Catalogue.attention or Message("common-referee"),
            name_warning(self.attention, tuple(own.players)),
        )

    def on_language(self, language: str) -> None:
        self.language = language
        self.on_words()

    @action
    async def change(self, changes: SettingsChange) -> None:
        if "voice" in changes.model_fields_set:
            self._talk = None
        if "attention" in changes.model_fields_set:
            changes.attention = self.attention = checked_attention(changes.attention, self.games)
            show_attention(self.attention)
        try:
            await self.save(**changes.model_dump(mode="json", exclude_unset=True))
        finally:
            self.on_words()

    def rules_for(self, game: Game[Any], names: Sequence[str]) -> list[str]:
        """The house rules of these players. Whoever has chosen no language calls in the page's."""
        return game.speaking(self.language, game.rules_among(self.stored.rules, names))

    def languages_of(self, game: Game[Any], names: Sequence[str]) -> list[str]:
        """Names that no match would take are passed over, as they may still be being typed."""
        found = []
        for name in names or ["?"]:
            with suppress(RefereeError):
                found.append(game.players([name], self.rules_for(game, [name]))[0].language)
        return found

    def choices(self, game: Game[Any], model: type[Choices]) -> Choices:
        """A game's own section of the settings. A value that the model refuses falls back to its default."""
        return with_defaults(model, self.stored.games.get(game.name, {}))

    async def choose(self, game: Game[Any], choices: BaseModel) -> None:
        await self.remember(games=self.stored.games | {game.name: choices.model_dump(mode="json")})

    async def remember(self, **changes: Any) -> None:
        """It also takes up what another table has saved. A disk that fails must not stop a game."""
        with suppress(RefereeError):
            await self.save(**changes)

    async def save(self, **changes: Any) -> None:
        self.stored = self.stored.model_copy(update=changes)
        async with self._saving:
            sent = self.stored
            self._saved = await asyncio.to_thread(save_settings, sent, since=self._saved)
            self.stored = merged(sent, self.stored, self._saved)
