"""Where the referee keeps things on the user's machine."""

import ctypes
import os
import sys
from pathlib import Path

import platformdirs

from referee.core.errors import RefereeError

_UTF_8 = 65001
"""Windows' number for that code page."""
_LONGEST_PATH = 32768
"""Characters, on Windows."""


def user_folder() -> Path:
    """Matches and settings: what cannot be fetched again."""
    return Path(os.environ.get("REFEREE_HOME") or platformdirs.user_data_dir("referee", appauthor=False))


def cache_folder() -> Path:
    """Models and rendered speech: safe to delete."""
    return Path(os.environ.get("REFEREE_CACHE") or platformdirs.user_cache_dir("referee", appauthor=False))


def native_path(path: Path) -> str:
    """A name for an existing file or folder that a C library can open with `fopen`.

    Such a library is handed UTF-8, but Windows reads those bytes in its own code page, so it cannot find a folder named
    João. Most drives also keep a short name in plain letters for each folder, like JOO~1, and that is used instead.
    """
    if sys.platform == "win32" and not str(path).isascii() and ctypes.windll.kernel32.GetACP() != _UTF_8:
        short = ctypes.create_unicode_buffer(_LONGEST_PATH)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), short, _LONGEST_PATH) and short.value.isascii():
            return short.value
        raise RefereeError("folders-not-plain", path=path)
    return str(path)
