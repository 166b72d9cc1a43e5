"""A household's own words. They lie in its data folder, so no update of Referee touches them."""

import json
from pathlib import Path

from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError, system_cause
from referee.store.files import check_version, write_whole

VERSION = 1
MOST_WAYS, LONGEST = 4, 24
"""For one word: how many ways to say it, and the letters of each."""
_PATIENCE = 5
"""Seconds to wait for another table's save."""

Stored = dict[str, dict[str, dict[str, list[str]]]]
"""By game, by language and by the installed word, what is said for it."""


def _path() -> Path:
    return user_folder() / "words.json"


def _is_whole(value: object, depth: int = 3) -> bool:
    if depth:
        return isinstance(value, dict) and all(_is_whole(own, depth - 1) for own in value.values())
    ways = value if isinstance(value, list) else []
    return 0 < len(ways) <= MOST_WAYS and all(isinstance(way, str) and 0 < len(way.strip()) <= LONGEST for way in ways)


def load_words() -> Stored:
    try:
        stored = json.loads(_path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError):
        stored = None
    if isinstance(stored, dict) and isinstance(stored.get("version"), int):
        check_version(_path(), stored["version"], VERSION)
        if _is_whole(stored.get("games")):
            return dict(stored["games"])
    raise RefereeError("words-own-damaged", path=_path())


def save_word(game: str, language: str, word: str, ways: list[str]) -> Stored:
    """With no `ways`, the installed word counts again. Gives all that is stored now, with other tables' changes."""
    from filelock import FileLock

    path = _path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_PATIENCE):
            stored = load_words()
            own = stored.setdefault(game, {}).setdefault(language, {})
            own[word] = ways
            if not ways:
                del own[word]
            write_whole(path, json.dumps({"version": VERSION, "games": stored}, indent=2, ensure_ascii=False).encode())
    except OSError as error:
        raise RefereeError("table-settings-not-saved", folder=path.parent, cause=system_cause(error)) from None
    return stored
