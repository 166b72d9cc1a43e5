"""Lets a second click on the icon find the table that is already running."""

import time
from contextlib import suppress

from filelock import FileLock, Timeout

from referee.catalog.folders import user_folder

PATIENCE = 5.0
"""Seconds to wait for a table that holds the lock to give its port. It needs only to bind a socket."""
_LOOK = 0.05
"""Seconds between looks."""


class RunningTable:
    """The first table on a data folder holds a lock, and writes its port beside it.

    The system frees the lock however that table ends, so a port that it leaves behind is never believed. Where the
    folder cannot be written, a table runs all the same, and cannot be found.
    """

    def __init__(self) -> None:
        self._file, self._lock = user_folder() / "table.port", FileLock(user_folder() / "table.lock")
        self._taken = self._claim()

    def _claim(self) -> bool:
        """Whether another table has the lock. If none has, this one takes it."""
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            self._file.unlink(missing_ok=True)
        except OSError as error:
            self.close()
            return isinstance(error, Timeout)
        return False

    def find(self) -> int | None:
        """The other table's port."""
        deadline = time.monotonic() + PATIENCE
        while self._taken and time.monotonic() < deadline:
            with suppress(OSError, ValueError):
                return int(self._file.read_bytes())
            time.sleep(_LOOK)
            self._taken = self._claim()
        return None

    def publish(self, port: int) -> None:
        if self._lock.is_locked:
            try:
                self._file.write_text(str(port), "ascii")
            except OSError:
                self.close()

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._file.unlink(missing_ok=True)
            self._lock.release()
