"""Matches on disk: a folder each, with a record that is written as the game goes, and its clips.

The record is JSON, one object a line: a header, and then the changes that `match/log.py` describes. A line is handed to
the system before its ruling is shown, so killing the program loses nothing that the table saw. A half-written last
line is dropped.
"""

import json
import logging
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from io import FileIO
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel, NonNegativeInt

from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError, system_cause
from referee.core.messages import Message, listed
from referee.store.clips import Clips, forget_old_clips
from referee.store.files import check_version, write_whole
from referee.store.upgrade import records

VERSION = 3
LARGEST_RECORD = 100_000_000
"""Bytes. A turn takes a few thousand, so this is a day of play."""
_RECORD = "record.jsonl"
_DAMAGE = LookupError, ValueError, TypeError, ArithmeticError, AttributeError, RecursionError

Line = dict[str, Any]
"""Parsed JSON. The game that wrote it knows its types."""


@dataclass(frozen=True)
class Summary:
    id: str
    game: str = ""
    started: str = ""
    """ISO 8601, with the offset."""
    players: tuple[str, ...] = ()
    mode: str = ""
    turns: int = 0
    winner: Message | None = None
    problem: Message | None = None
    """Why it cannot be opened, if it cannot."""
    ended: str | None = None
    """When it was won. An older record does not say."""


class _Outline(BaseModel):
    """As much of a record as the list of matches needs."""

    game: str
    started: str
    players: tuple[str, ...]
    mode: str
    turns: NonNegativeInt = 0
    winners: list[str] = []
    ended: str | None = None


def _outline(header: Line, log: list[Line]) -> _Outline:
    """It also checks that each line follows from the one before."""
    if header["version"] == 1:
        return _Outline.model_validate(records.outline(header, log))
    turns = 0
    summary: Line = {}
    for line in log:
        if not 0 <= line["kept"] <= turns:
            raise ValueError("a line is missing")
        turns, summary = line["kept"] + len(line.get("turns", ())), line.get("summary", summary)
    setup = header["setup"]
    players = [player["name"] for player in setup["players"]]
    return _Outline.model_validate({**header, **summary, "players": players, "mode": setup["mode"]})


def _encoded(line: Mapping[str, Any]) -> bytes:
    return json.dumps(line, separators=(",", ":")).encode() + b"\n"


def _lock(folder: Path) -> FileLock:
    lock = FileLock(folder / "lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise RefereeError("match-in-use", id=folder.name) from None
    return lock


class Record:
    """An open match. If the disk fails, play goes on: lines wait in memory, and `problem` says so."""

    def __init__(self, folder: Path) -> None:
        self.id = folder.name
        self.clips = Clips(folder)
        self.problem: Message | None = None
        self.upgraded = b""
        """What must take the place of an older record, before anything is added to it."""
        self._folder = folder
        self._unwritten = b""
        self._file: FileIO | None = None
        self._lock: FileLock | None = None

    def append(self, line: Mapping[str, Any]) -> None:
        self._unwritten += _encoded(line)
        self.flush()

    def flush(self) -> Message | None:
        """Gives the problem, if there still is one."""
        try:
            self._file = self._file or self._open()
            while self._unwritten:
                self._unwritten = self._unwritten[self._file.write(self._unwritten) :]
            self.problem = None
        except OSError as error:
            self.problem = Message("match-not-saved", folder=self._folder.parent, cause=system_cause(error))
        return self.problem if self._unwritten else None

    def replace(self, content: bytes) -> None:
        """Windows replaces no file that is open."""
        if self._file:
            self._file.close()
        self._file = None
        write_whole(self._folder / _RECORD, content)

    def hold(self) -> None:
        """Keeps other programs out of the match. On a disk that cannot be written, none can change it."""
        with suppress(OSError):
            self._lock = _lock(self._folder)

    def close(self) -> None:
        self.clips.close()
        if self._unwritten and self.flush():
            logging.getLogger(__name__).warning("Match %s was closed with turns that could not be saved.", self.id)
        if self._file:
            self._file.close()
        if self._lock:
            self._lock.release()

    def _open(self) -> FileIO:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = self._lock or _lock(self._folder)
        path = self._folder / _RECORD
        if self.upgraded:
            old = path.read_bytes()
            version = json.loads(old.partition(b"\n")[0])["version"]
            write_whole(self._folder / f"record-{version:.0f}.jsonl", old)
            write_whole(path, self.upgraded)
            self.upgraded = b""
        file = FileIO(path, "a+")
        file.seek(0)
        file.truncate(file.readall().rfind(b"\n") + 1)
        return file


class Matches:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or user_folder()) / "matches"
        forget_old_clips(self._folder)

    def create(self, game: str, setup: Mapping[str, Any]) -> Record:
        """`setup` is the game's opening. The list shows its `players` and `mode`."""
        now = datetime.now().astimezone()
        record = Record(self._folder / f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}")
        record.append({"version": VERSION, "game": game, "started": now.isoformat(), "setup": setup})
        return record

    def read(self, id: str) -> list[Line]:
        """The header and the changes, in the present version."""
        return self._current(id)[0]

    @contextmanager
    def opened(self, id: str) -> Iterator[tuple[Record, list[Line]]]:
        """The record to go on with, and its lines. Nothing is written unless the block succeeds."""
        record = Record(self._path(id))
        try:
            record.hold()
            lines, upgraded = self._current(id)
            record.upgraded = b"".join(map(_encoded, lines)) if upgraded else b""
            yield record, lines
        except BaseException:
            record.close()
            raise
        record.flush()

    def delete(self, id: str) -> None:
        folder = self._path(id)
        try:
            _lock(folder).release()
            shutil.rmtree(folder)
        except OSError as error:
            raise RefereeError("match-not-deleted", id=id, cause=system_cause(error)) from None

    def rewrite(self, id: str, edit: Callable[[list[Line]], list[Line]], purge: bool = False) -> None:
        """With `purge`, its sound and any record in an older version go too, as they cannot be edited."""
        folder = self._path(id)
        try:
            with self.opened(id) as (record, lines):
                edited = b"".join(map(_encoded, edit(lines)))
            with closing(record):
                record.replace(edited)
                for path in (*folder.glob("turn-*"), *folder.glob("record-*.jsonl")) if purge else ():
                    path.unlink()
        except OSError as error:
            raise RefereeError("match-not-saved", folder=self._folder, cause=system_cause(error)) from None

    def latest_first(self) -> Iterator[tuple[datetime, Summary]]:
        """With the time of each one's last change. A record is read only when it is reached."""
        changed = {}
        for path in self._folder.glob(f"*/{_RECORD}"):
            with suppress(OSError):
                changed[path.parent] = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
        return ((changed[folder], self._summary(folder)) for folder in sorted(changed, key=changed.__getitem__)[::-1])

    def summary(self, id: str) -> Summary:
        return self._summary(self._path(id))

    def _summary(self, folder: Path) -> Summary:
        id = folder.name
        try:
            _, found = self._stored(folder)
        except RefereeError as error:
            return Summary(id, problem=error.message)
        winner = listed(found.winners) if found.winners else None
        return Summary(id, found.game, found.started, found.players, found.mode, found.turns, winner, ended=found.ended)

    def _path(self, id: str) -> Path:
        """Any folder here will do, also one that a file manager has copied or renamed."""
        if id not in (folder.name for folder in self._folder.glob("*/")):
            raise RefereeError("match-unknown", id=id[:40])
        return self._folder / id

    def _stored(self, folder: Path) -> tuple[list[Line], _Outline]:
        path = folder / _RECORD
        try:
            if path.stat().st_size > LARGEST_RECORD:
                raise RefereeError("match-too-large", path=path, megabytes=LARGEST_RECORD // 10**6)
            first, *rest, _torn = path.read_bytes().split(b"\n")
            header = json.loads(first)
            check_version(path, header["version"], VERSION)
            log = [*map(json.loads, rest)]
            return [header, *log], _outline(header, log)
        except OSError as error:
            raise RefereeError("match-unreadable", path=path, cause=system_cause(error)) from None
        except _DAMAGE:
            raise RefereeError("match-damaged-file", path=path) from None

    def _current(self, id: str) -> tuple[list[Line], bool]:
        """The lines, and whether they had to be upgraded."""
        (header, *log), _ = self._stored(self._path(id))
        try:
            return (records.upgraded(header, log), True) if header["version"] < VERSION else ([header, *log], False)
        except _DAMAGE:
            raise RefereeError("match-damaged", id=id) from None

    def list(self) -> list[Summary]:
        """Newest first."""
        found = [self._summary(path.parent) for path in self._folder.glob(f"*/{_RECORD}")]
        return sorted(found, key=lambda summary: (summary.id[:15], summary.started), reverse=True)
