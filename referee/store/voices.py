"""The voice prints that players chose to keep: a small file for each player, with numbers and no sound."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError, system_cause
from referee.core.players import player_id
from referee.store.files import check_version, write_whole

VERSION = 1


class KeptVoice(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    version: Literal[1] = 1
    name: str
    edition: str
    """Of the network that made the prints. Another one's prints cannot be compared with them."""
    words: list[tuple[float, ...]]
    clucks: list[tuple[float, ...]]


def _path(name: str) -> Path:
    return user_folder() / "voices" / f"{hashlib.sha256(player_id(name).encode()).hexdigest()[:16]}.json"


def _read(path: Path) -> KeptVoice | None:
    """A voice is soon learnt again, so a file that is damaged, or from a newer release, counts as none."""
    with suppress(OSError, ValueError, RecursionError):
        return KeptVoice.model_validate_json(path.read_bytes())
    return None


def kept_voice(name: str) -> KeptVoice | None:
    return _read(_path(name))


def kept_voices() -> list[KeptVoice]:
    found = filter(None, map(_read, (user_folder() / "voices").glob("*.json")))
    return sorted(found, key=lambda voice: player_id(voice.name))


def keep_voice(voice: KeptVoice) -> None:
    path = _path(voice.name)
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        if isinstance(version := json.loads(path.read_bytes())["version"], int):
            check_version(path, version, VERSION)
    try:
        write_whole(path, voice.model_dump_json().encode())
    except OSError as error:
        raise RefereeError("voices-not-changed", folder=path.parent, cause=system_cause(error)) from None


def delete_voice(name: str) -> bool:
    """Whether there was one."""
    try:
        _path(name).unlink()
    except FileNotFoundError:
        return False
    except OSError as error:
        raise RefereeError("voices-not-changed", folder=_path(name).parent, cause=system_cause(error)) from None
    return True


def rename_voice(old: str, new: str) -> None:
    if voice := kept_voice(old):
        keep_voice(voice.model_copy(update={"name": new}))
        if _path(old) != _path(new):
            delete_voice(old)
