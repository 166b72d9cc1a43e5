"""Keeps the screen on during a game, in which nobody may touch the laptop for half an hour."""

import threading
from functools import partial

from referee.core.workers import Worker


class Awake:
    def __init__(self) -> None:
        self._release: threading.Event | None = None
        self._worker = Worker("hold on the screen")

    def keep(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = threading.Event()
            self._worker.submit(partial(_hold, self._release))
        elif not wanted and self._release:
            self._release.set()
            self._release = None


def _hold(release: threading.Event) -> None:
    """The system may be slow to answer, and Windows ties the request to the thread that made it."""
    from wakepy import keep

    # If the laptop sleeps after all, that is a break, and only pauses the game.
    with keep.presenting(on_fail="pass"):
        release.wait()
