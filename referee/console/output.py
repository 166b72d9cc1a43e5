"""Writes lines for people and for programs, keeping users' text as text."""

import errno
import json
import re
import sys
from pathlib import Path

from referee.core.errors import RefereeError, system_cause
from referee.core.messages import Message, Value, to_json

BAD_INPUT = 2
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def plain(text: Message | str) -> str:
    """One line that cannot steer a terminal."""
    return _CONTROLS.sub(" ", str(text))


def say(id: str, /, **values: Value) -> None:
    """Prints a message for a person."""
    print(plain(Message(id, **values)), flush=True)


def complain(message: Message | str) -> None:
    print(f"referee: {plain(message)}", file=sys.stderr)


def warn(warning: Message) -> None:
    complain(Message("common-warning", warning=warning))


def words(id: str, /, **values: Value) -> str:
    """A message as the help for a command or a flag. argparse reads a % as the start of a placeholder."""
    return str(Message(id, **values)).replace("%", "%%")


def save_new(path: Path, content: bytes) -> None:
    """Never over a file that is there. If the writing fails or is interrupted, no part of the file is left."""
    try:
        file = path.open("xb")
        try:
            with file:
                file.write(content)
        except BaseException:
            path.unlink(missing_ok=True)
            raise
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EFBIG)
        raise RefereeError("stored-unwritten", path=path, cause=system_cause(error).lower(), full=full) from None


def print_json(line: object) -> None:
    """A view or a mapping, with its messages as words."""
    print(json.dumps(to_json(line)), flush=True)
