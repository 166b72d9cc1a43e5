"""What the table chose last time. Several tables may share the file, so each saves only what it has changed."""

import json
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock
from pydantic import AwareDatetime, BaseModel, ConfigDict, JsonValue, ValidationError, field_serializer, field_validator

from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError, system_cause
from referee.core.game import Mode
from referee.store.files import check_version, write_whole
from referee.store.upgrade.settings import upgraded_settings

VERSION = 3
PATIENCE = 5
"""Seconds to wait for another table's save, which takes milliseconds."""

Choices = TypeVar("Choices", bound=BaseModel)


class Person(BaseModel):
    """A player whom the table knows. Their language and house rules are among the `rules`."""

    name: str
    colour: str = ""


class Settings(BaseModel):
    # An interface may keep choices of its own here.
    model_config = ConfigDict(extra="allow")

    game: str = ""
    players: list[str] = []
    """Who sat at the table last, clockwise."""
    people: dict[str, Person] = {}
    """Everybody who has played here, by id."""
    new_group: AwareDatetime | None = None
    """No match that ended before this counts for the evening."""
    mode: Mode = "dealt"
    rules: list[str] = []
    """House rules, as `--rule` takes them. They are stored by what each sets, so two tables' changes can be merged."""
    pace: float | None = None
    """Seconds until the next card turns by itself."""
    voice: str = "full"
    """How much is announced."""
    attention: str = ""
    """The word that opens a spoken command, if it is not the usual one."""
    keep_sound: bool = True
    open_match: str | None = None
    """The match to go on with when the table is next opened."""
    seat_tokens: dict[str, str] = {}
    """By player. With it a phone rejoins after a restart, and stays for another game."""
    phones_seen: dict[str, AwareDatetime] = {}
    """By player, when a phone last came with that token."""
    games: dict[str, dict[str, JsonValue]] = {}
    """Each game's own choices, such as a deck."""

    @field_serializer("rules")
    def _by_target(self, rules: list[str]) -> dict[str, str]:
        return {target: value for target, _, value in (rule.rpartition("=") for rule in rules)}

    @field_validator("rules", mode="before")
    @classmethod
    def _as_flags(cls, rules: object) -> object:
        return [f"{target}={value}" for target, value in rules.items()] if isinstance(rules, dict) else rules


def with_defaults(model: type[Choices], stored: dict[str, Any]) -> Choices:
    """A value that is wrong falls back to its default."""
    try:
        return model.model_validate(stored)
    except ValidationError as error:
        wrong = {problem["loc"][0] for problem in error.errors()}
        return model.model_validate({name: value for name, value in stored.items() if name not in wrong})


def _path(folder: Path | None) -> Path:
    return (folder or user_folder()) / "settings.json"


def load_settings(folder: Path | None = None) -> Settings:
    """Settings are quick to choose again, so a damaged file counts as none. A newer one is refused."""
    try:
        stored = json.loads(_path(folder).read_bytes())
    except (OSError, ValueError, RecursionError):
        return Settings()
    if not isinstance(stored, dict) or not isinstance(version := stored.pop("version", None), int):
        return Settings()
    check_version(_path(folder), version, VERSION)
    return with_defaults(Settings, upgraded_settings(stored, version))


def _merge(base: Any, ours: Any, theirs: Any) -> Any:
    if ours == base:
        return theirs
    if not all(isinstance(one, dict) for one in (ours, theirs, base or {})):
        return ours
    base = base or {}
    added = {key: value for key, value in theirs.items() if key not in base}
    changed = {key for key in ours if key not in base or ours[key] != base[key]}
    kept = {key: theirs[key] for key in ours.keys() - changed if key in theirs}
    both = added | kept | {key: _merge(base.get(key), ours[key], theirs.get(key)) for key in changed}
    return {key: both[key] for key in {**theirs, **ours} if key in both}


def merged(base: Settings, ours: Settings, theirs: Settings) -> Settings:
    """`theirs`, with whatever `ours` has changed since `base`."""
    return with_defaults(Settings, _merge(*(one.model_dump(mode="json") for one in (base, ours, theirs))))


def save_settings(settings: Settings, folder: Path | None = None, since: Settings | None = None) -> Settings:
    """Saves what has changed `since` those settings were read, or else everything. Gives what is stored now."""
    path = _path(folder)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=PATIENCE):
            stored = load_settings(folder)
            settings = merged(since, settings, stored) if since else settings
            write_whole(path, json.dumps(settings.model_dump(mode="json") | {"version": VERSION}, indent=2).encode())
    except OSError as error:
        raise RefereeError("table-settings-not-saved", folder=path.parent, cause=system_cause(error)) from None
    return settings
