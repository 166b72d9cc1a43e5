"""What every stored file has in common: it is private, it says which version it is, and a refusal names it."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.core.errors import RefereeError

_ABANDONED = 3600
"""Seconds after which a draft is that of a program that was killed. Writing one takes a moment."""


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Puts the file's name before any refusal."""
    try:
        yield
    except RefereeError as error:
        raise RefereeError("common-in-file", path=path, problem=error.message) from None


def check_version(path: Path, found: object, known: int) -> None:
    if not isinstance(found, int):
        raise RefereeError("stored-damaged", path=path)
    if found > known:
        raise RefereeError("stored-newer", path=path, found=found, known=known)


def write_whole(path: Path, content: bytes) -> None:
    """After a crash there is the old file or the new one, never half of either."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for old in path.parent.glob("*.draft"):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _ABANDONED:
                old.unlink()
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".draft")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
