"""Matches on disk: a folder each, with a record that is written as the game goes, and its clips.

The record is JSON, one object a line: a header, and then the log. A line is handed to the system before its
ruling is shown, so killing the program loses nothing that the table saw. A half-written last line is dropped.
"""

import json
import re
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from io import FileIO
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError
from referee.store.clips import Clips, forget_old_clips
from referee.store.files import check_version

VERSION = 1
LARGEST_RECORD = 100_000_000
"""Bytes. A turn takes under a thousand, so this is days of play."""
_RECORD = "record.jsonl"
_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{4}")

Line = dict[str, Any]


@dataclass(frozen=True)
class Summary:
    id: str
    game: str = ""
    started: str = ""
    """ISO 8601, with the offset."""
    players: tuple[str, ...] = ()
    mode: str = ""
    turns: int = 0
    winner: str | None = None
    problem: str | None = None
    """Why it cannot be opened, if it cannot."""


_SUMMARY = TypeAdapter(Summary)


def _lock(folder: Path) -> FileLock:
    lock = FileLock(folder / "lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise RefereeError(f"Match {folder.name} is being played. Close it there first.") from None
    return lock


class Record:
    """An open match. If the disk fails, play goes on: lines wait in memory, and `problem` says so."""

    def __init__(self, folder: Path) -> None:
        self.id = folder.name
        self.clips = Clips(folder)
        self.problem: str | None = None
        self._folder = folder
        self._unwritten = b""
        self._file: FileIO | None = None
        self._lock: FileLock | None = None
        self._flush()

    def append(self, line: Mapping[str, Any], summary: Mapping[str, Any] | None = None) -> None:
        line = {**line, "summary": summary} if summary else line
        self._unwritten += json.dumps(line, separators=(",", ":")).encode() + b"\n"
        self._flush()

    def close(self) -> None:
        self.clips.close()
        if self._unwritten:
            self._flush()
        if self._file:
            self._file.close()
        if self._lock:
            self._lock.release()

    def _open(self) -> FileIO:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = self._lock or _lock(self._folder)
        file = FileIO(self._folder / _RECORD, "a+")
        file.seek(0)
        file.truncate(file.readall().rfind(b"\n") + 1)
        return file

    def _flush(self) -> None:
        try:
            self._file = self._file or self._open()
            while self._unwritten:
                self._unwritten = self._unwritten[self._file.write(self._unwritten) :]
            self.problem = None
        except OSError as error:
            self.problem = f"This match is not being saved in {self._folder.parent}: {error.strerror}."


class Matches:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or user_folder()) / "matches"
        forget_old_clips(self._folder)

    def create(self, game: str, setup: Mapping[str, Any]) -> Record:
        """`setup` is whatever the game needs to start again; the list shows its `players` and `mode`."""
        now = datetime.now().astimezone()
        record = Record(self._folder / f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}")
        record.append({"version": VERSION, "game": game, "started": now.isoformat(), "setup": setup})
        return record

    def open(self, id: str) -> tuple[Record, Line, list[Line]]:
        """The record to go on with, its header and its log."""
        # Read once before it is opened for writing, so that a newer or damaged record is left untouched.
        self._read(id)
        record = Record(self._path(id))
        header, *log = self._read(id)
        return record, header, log

    def delete(self, id: str) -> None:
        folder = self._path(id)
        try:
            _lock(folder).release()
            shutil.rmtree(folder)
        except OSError as error:
            raise RefereeError(f"Match {id} cannot be deleted: {error.strerror}.") from None

    def _path(self, id: str) -> Path:
        if not _ID.fullmatch(id) or not (self._folder / id).is_dir():
            raise RefereeError(f'There is no match "{id[:40]}". Pick one from the list of matches.')
        return self._folder / id

    def _read(self, id: str, marked: bytes = b"") -> list[Line]:
        """The header, and the whole lines that hold `marked`."""
        path = self._path(id) / _RECORD
        try:
            if path.stat().st_size > LARGEST_RECORD:
                raise RefereeError(f"{path} is over {LARGEST_RECORD // 10**6} MB, too large to be a match. Delete it.")
            first, *rest, _torn = path.read_bytes().split(b"\n")
            header = json.loads(first)
            check_version(path, header["version"], VERSION)
            return [header, *(json.loads(line) for line in rest if marked in line)]
        except OSError as error:
            raise RefereeError(f"{path} cannot be read: {error.strerror}.") from None
        except (ValueError, KeyError, TypeError, RecursionError):
            raise RefereeError(f"{path} is damaged. Delete the match, or put back a copy.") from None

    def summary(self, id: str) -> Summary:
        problem = f"Match {id} is damaged. Delete it."
        with suppress(KeyError, TypeError, ValueError):
            try:
                header, *marked = self._read(id, b'"summary":')
                setup, latest = header["setup"], marked[-1]["summary"] if marked else {}
                opening = {"game": header["game"], "started": header["started"], "players": setup["players"]}
                return _SUMMARY.validate_python({**latest, **opening, "mode": setup["mode"], "id": id})
            except RefereeError as error:
                problem = str(error)
        return Summary(id, problem=problem)

    def list(self) -> list[Summary]:
        """Newest first."""
        found = [self.summary(path.parent.name) for path in self._folder.glob(f"*/{_RECORD}")]
        return sorted(found, key=lambda summary: (summary.id[:15], summary.started), reverse=True)
