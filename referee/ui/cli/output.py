"""Writes lines for people and for programs, keeping users' text as text."""

import json
import re
import sys
from collections.abc import Mapping

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def plain(text: str) -> str:
    """One line that cannot steer a terminal."""
    return _CONTROLS.sub(" ", text)


def complain(message: str) -> None:
    print(f"referee: {plain(message)}", file=sys.stderr)


def print_json(line: Mapping[str, object]) -> None:
    print(json.dumps(line), flush=True)
