"""The log: a small rotating file in the data folder, for bug reports. It holds no sound and no phone's token."""

import logging
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from referee.catalog.folders import user_folder

MAX_BYTES = 200_000
"""Of the log, and of the one older file that is kept. Each holds some fifty tracebacks."""
LONGEST_LINE = 400
"""Characters. That is room for a sentence and a path, and none for samples that an error quotes."""
_TOKEN = re.compile(r"(?<![\w-])(?=[\w-]*[A-Z])[\w-]{22}(?<!Error)(?![\w-])")
"""The shape of a seat's token, which an error might quote. ConnectionRefusedError is as long, and is none."""

_log = logging.getLogger(__name__)


def shows_tracebacks() -> bool:
    return bool(os.environ.get("REFEREE_TRACEBACKS"))


def _path() -> Path:
    return user_folder() / "referee.log"


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(line[:LONGEST_LINE] for line in _TOKEN.sub("[token]", super().format(record)).splitlines())


class _File(RotatingFileHandler):
    """It is open only while a record is written, so that another program on the same folder can rotate it."""

    def _open(self) -> TextIOWrapper:
        path = Path(self.baseFilename)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        return super()._open()

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        stream, self.stream = self.stream, None
        if stream:
            with suppress(OSError):
                stream.close()

    def handleError(self, record: logging.LogRecord) -> None:
        """A disk that is full or read-only costs the record, and nothing more."""
        if not isinstance(sys.exception(), OSError):
            super().handleError(record)


class _FirstFault(logging.Handler):
    def __init__(self, tell: Callable[[], None]) -> None:
        super().__init__()
        self._tell, self._told = tell, False

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and not self._told:
            self._told = True
            with suppress(OSError):
                self._tell()


def _thread_died(death: threading.ExceptHookArgs) -> None:
    if death.exc_type is not SystemExit:
        _log.error("The thread %s died", death.thread and death.thread.name, exc_info=death.exc_value)


def _unraisable(fault: "sys.UnraisableHookArgs") -> None:
    """Errors in finalisers, and in callbacks from C such as a sound device's, end here."""
    _log.error("An error could not be raised", exc_info=fault.exc_value)


@contextmanager
def kept(on_fault: Callable[[], None]) -> Iterator[None]:
    """Logs our own records, libraries' warnings, and what kills a thread.

    The first error with a traceback calls `on_fault`. With REFEREE_TRACEBACKS set, each is printed instead.
    """
    file = _File(_path(), maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", errors="replace", delay=True)
    file.setFormatter(_Formatter("%(asctime)s %(process)d %(levelname)s %(name)s: %(message)s"))
    terminal = logging.StreamHandler() if shows_tracebacks() else _FirstFault(on_fault)
    terminal.setLevel(logging.ERROR)
    logging.getLogger("referee").setLevel(logging.INFO)
    hooks = threading.excepthook, sys.unraisablehook
    threading.excepthook, sys.unraisablehook = _thread_died, _unraisable
    for handler in file, terminal:
        logging.root.addHandler(handler)
    try:
        yield
    finally:
        threading.excepthook, sys.unraisablehook = hooks
        for handler in file, terminal:
            logging.root.removeHandler(handler)


def read() -> str:
    """All that is kept, the oldest first."""
    text = ""
    for path in _path().with_suffix(".log.1"), _path():
        with suppress(OSError):
            text += path.read_text("utf-8", "replace")
    return text
