"""What the table chose last time."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from referee.catalog.folders import user_folder
from referee.catalog.games import GAMES, GameName
from referee.core.errors import RefereeError
from referee.games.pablo.rules.cards import Card, Language
from referee.store.files import check_version, write_whole

VERSION = 1


class PabloChoices(BaseModel):
    target: Literal[30, 50, 100, "hasty"] = 30
    language: Language = "en"
    """Of the large word on each card."""
    arbiter: str = ""
    records: dict[str, int] = {}
    """The best score in each kind of drill."""


class Settings(BaseModel):
    # An interface may keep choices of its own here.
    model_config = ConfigDict(extra="allow")

    game: GameName = GAMES[0]
    players: list[str] = []
    mode: Literal["dealt", "real"] = "dealt"
    rules: list[str] = []
    """House rules, as `--rule` takes them."""
    pace: float | None = None
    """Seconds until the next card turns by itself."""
    voice: str = "full"
    """How much is announced."""
    keep_sound: bool = True
    open_match: str | None = None
    """The match to go on with when the table is next opened."""
    decks: dict[str, list[str]] = {}
    """By game, the cards that the table has loaded in place of the usual deck."""
    pablo: PabloChoices = PabloChoices()
    pablo_deck: list[Card] = []
    """The table's own, if it has loaded one."""
    seat_tokens: dict[str, str] = {}
    """By player, for the last game with phones: they rejoin after a restart, and stay for another game."""


def _path(folder: Path | None) -> Path:
    return (folder or user_folder()) / "settings.json"


def _stored(path: Path) -> dict[str, Any]:
    """Settings are quick to choose again, so a damaged file counts as none. A newer one is refused."""
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    if not isinstance(stored, dict) or not isinstance(stored.get("version"), int):
        return {}
    check_version(path, stored.pop("version"), VERSION)
    return stored


def load_settings(folder: Path | None = None) -> Settings:
    stored = _stored(_path(folder))
    try:
        return Settings.model_validate(stored)
    except ValidationError as error:
        wrong = {problem["loc"][0] for problem in error.errors()}
        return Settings.model_validate({name: value for name, value in stored.items() if name not in wrong})


def save_settings(settings: Settings, folder: Path | None = None) -> None:
    path = _path(folder)
    _stored(path)
    try:
        write_whole(path, json.dumps(settings.model_dump(mode="json") | {"version": VERSION}, indent=2).encode())
    except OSError as error:
        raise RefereeError(f"The settings cannot be saved in {path.parent}: {error.strerror}.") from None
