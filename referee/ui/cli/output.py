"""Writes lines for people and for programs, keeping users' text as text."""

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from referee.errors import RefereeError

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def plain(text: str) -> str:
    """One line that cannot steer a terminal."""
    return _CONTROLS.sub(" ", text)


def complain(message: str) -> None:
    print(f"referee: {plain(message)}", file=sys.stderr)


def save_new(path: Path, content: bytes) -> None:
    """Never over a file that is there."""
    try:
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise RefereeError(f"{path} cannot be written: {(error.strerror or '').lower()}. Give another name.") from None


def print_json(line: Mapping[str, object]) -> None:
    print(json.dumps(line), flush=True)
