"""Reads a deck that was sent from the page, with a reader that takes a path."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from referee.core.errors import RefereeError

_Deck = TypeVar("_Deck")


def read_upload(read: Callable[[Path], _Deck], name: str, content: bytes) -> _Deck:
    """A refusal calls the file by the name that its owner knows."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "deck.csv").write_bytes(content)
        try:
            return read(path)
        except RefereeError as error:
            raise RefereeError(error.message.replacing(str(path), name)) from None
