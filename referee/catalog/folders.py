"""Where the referee keeps things on the user's machine."""

import os
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    """Matches and settings: what cannot be fetched again."""
    return Path(os.environ.get("REFEREE_HOME") or platformdirs.user_data_dir("referee", appauthor=False))


def cache_folder() -> Path:
    """Models and rendered speech: safe to delete."""
    return Path(os.environ.get("REFEREE_CACHE") or platformdirs.user_cache_dir("referee", appauthor=False))
