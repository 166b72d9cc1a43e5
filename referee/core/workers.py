"""Work in the background, which may fail without stalling a game."""

import logging
import subprocess
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from referee.core.errors import RefereeError
from referee.core.messages import Message, verbatim

NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""The `creationflags` for a helper program. Windows opens a console for it if the referee has none."""

_Result = TypeVar("_Result")


class Worker:
    """Does jobs in order, on a thread that lives while there are any. The program never waits for it to exit.

    A job that fails is over, and the next one runs. An exception other than a `RefereeError` is a fault of the
    program, and is logged.
    """

    def __init__(self, name: str, failed: Callable[[Message], object] = lambda cause: None) -> None:
        """`failed` is told why a job failed, while that job still counts as pending."""
        self._name, self._failed = name, failed
        self._jobs: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None

    @property
    def pending(self) -> int:
        """Jobs that wait or run."""
        return len(self._jobs)

    def submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        """The future gives the job's result, or raises a `RefereeError`. The job has its caller's language."""
        future: Future[_Result] = Future()
        future.set_running_or_notify_cancel()
        with self._changed:
            if not self._jobs:
                self._thread = threading.Thread(target=self._run, name=self._name, daemon=True)
                self._thread.start()
            self._jobs.append((partial(copy_context().run, job), future))
        return future

    def wait(self, timeout: float) -> None:
        """Until no job is pending. A job does not wait for itself."""
        with self._changed:
            if self._thread is not threading.current_thread():
                self._changed.wait_for(lambda: not self._jobs, timeout)

    def _run(self) -> None:
        while True:
            with self._changed:
                job, future = self._jobs[0]
            try:
                future.set_result(job())
            except RefereeError as error:
                self._failed(error.message)
                future.set_exception(error)
            except BaseException as error:  # Some libraries fail by calling sys.exit.
                logging.getLogger(__name__).exception("The %s failed", self._name)
                cause = str(error) or type(error).__name__
                self._failed(verbatim(cause))
                future.set_exception(RefereeError("workers-unexpected", cause=cause))
            with self._changed:
                self._jobs.popleft()
                if not self._jobs:
                    self._changed.notify_all()
                    return
