"""What every stored file has in common: it is private, and it says which version it is."""

import os
import tempfile
from pathlib import Path

from referee.core.errors import RefereeError


def check_version(path: Path, found: object, known: int) -> None:
    if not isinstance(found, int):
        raise RefereeError(f"{path} is damaged. Delete it, or put back a copy.")
    if found > known:
        raise RefereeError(f"{path} is from a newer Referee (format {found}, not {known}). Update Referee to open it.")


def write_whole(path: Path, content: bytes) -> None:
    """After a crash there is the old file or the new one, never half of either."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".draft")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
