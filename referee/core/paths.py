"""Finds the data that travels with the program, in a checkout and in an install."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parents[1]


def data_folder(name: Literal["games", "models", "fixtures"]) -> Path:
    """A wheel carries these folders in referee/data/. A checkout has them beside the package."""
    installed = PACKAGE / "data" / name
    return installed if installed.is_dir() else PACKAGE.parent / name
