"""Finds the data that travels with the program, in a checkout and in an install."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[1]


def data_folder(name: Literal["games", "models", "fixtures"]) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
