"""Every answer that was given in practice: JSON, one object a line, under a header with the version."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from filelock import FileLock
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError, system_cause
from referee.core.messages import Message
from referee.core.players import same_name
from referee.store.files import check_version, write_whole
from referee.store.upgrade.progress import upgraded_answer

VERSION = 2
_HEADER = json.dumps({"version": VERSION}).encode()
_PATIENCE = 2
"""Seconds to wait for another copy of the program, which holds the file only to add a line."""
_NOT_TEXT = re.compile(r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I)
"""What a spreadsheet would take for a formula, a number, a truth value or a date."""


class Attempt(BaseModel):
    """One answer that counted. An unsure hearing is none."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    game: str
    player: str
    when: AwareDatetime
    sitting: AwareDatetime
    """When its lesson, drill or game began."""
    exercise: str
    """`drill`, `game`, or `lesson` and the rule."""
    rule: str
    """One of the topics in the game's syllabus."""
    position: str
    right: bool
    reason: str | None = None
    heard: str | None = None
    seconds: Annotated[float, Field(ge=0)] | None = None
    """To the start of the answer."""
    slow: bool = False
    spoken: bool = True
    """Not tapped or typed."""


class Progress:
    def __init__(self, folder: Path | None = None, game: str | None = None) -> None:
        """With a `game`, the answers of other games are passed over, and kept as they are."""
        self._game = game
        self._path = (folder or user_folder()) / "progress.jsonl"

    def players(self) -> list[str]:
        return list(self.by_player())

    def by_player(self) -> dict[str, list[Attempt]]:
        """Whoever practised last comes first, under the name as they last spelled it. Attempts are oldest first."""
        attempts, names = self.attempts(), {}
        found: dict[str, list[Attempt]] = {}
        for spelling in dict.fromkeys(attempt.player for attempt in reversed(attempts)):
            names[spelling] = next((name for name in found if same_name(name, spelling)), spelling)
            found.setdefault(names[spelling], [])
        for attempt in attempts:
            found[names[attempt.player]].append(attempt)
        return found

    def attempts(self, player: str | None = None) -> list[Attempt]:
        """Oldest first. A damaged line costs only itself."""
        found = [attempt for line in self._lines() if (attempt := self._parsed(line))]
        return [attempt for attempt in found if player is None or same_name(attempt.player, player)]

    def add(self, attempt: Attempt) -> None:
        try:
            with self._lock():
                with self._path.open("a+b") as file:
                    file.seek(0)
                    header = file.readline()
                if not header or self._version(header) < VERSION:
                    self._write(self._lines())
                with self._path.open("ab") as file:
                    # The line break comes first, so that a line which a crash cut short does not spoil the next.
                    file.write(b"\n" + attempt.model_dump_json().encode())
        except OSError as error:
            raise self._unsaved(error) from None

    def forget(self, player: str) -> None:
        self.rename(player, None)

    def rename(self, old: str, new: str | None) -> None:
        """With no new name, their answers are deleted."""

        def edited(line: bytes) -> bytes | None:
            if not (attempt := self._parsed(line)) or not same_name(attempt.player, old):
                return line
            return attempt.model_copy(update={"player": new}).model_dump_json().encode() if new else None

        try:
            with self._lock():
                if lines := self._lines():
                    self._write(filter(None, map(edited, lines)))
        except OSError as error:
            raise self._unsaved(error) from None

    def _write(self, lines: Iterable[bytes]) -> None:
        write_whole(self._path, b"\n".join([_HEADER, *lines]))

    def _lock(self) -> FileLock:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(self._path.with_suffix(".lock"), timeout=_PATIENCE)

    def _unsaved(self, error: OSError) -> RefereeError:
        return RefereeError(
            "progress-unsaved", folder=self._path.parent, cause=error.strerror or Message("progress-in-use")
        )

    def _version(self, header: bytes) -> int:
        version = None
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            version = json.loads(header)["version"]
        check_version(self._path, version, VERSION)
        return version or 0

    def _lines(self) -> list[bytes]:
        """Those under the header, in the present version."""
        try:
            lines = self._path.read_bytes().splitlines()
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise RefereeError("progress-unreadable", path=self._path, cause=system_cause(error)) from None
        return [*map(upgraded_answer, lines[1:])] if lines and self._version(lines[0]) < VERSION else lines[1:]

    def _parsed(self, line: bytes) -> Attempt | None:
        try:
            attempt = Attempt.model_validate_json(line)
        except ValidationError:
            return None
        return attempt if self._game in (None, attempt.game) else None


def _text(cell: str | None) -> str:
    return f"'{cell}" if cell and _NOT_TEXT.match(cell) else cell or ""


def as_csv(attempts: Iterable[Attempt], position: Sequence[str]) -> bytes:
    """`position` names the columns that a position is split into.

    It has the mark by which Excel knows UTF-8. All text is quoted, for spreadsheets that split at semicolons.
    """
    sheet = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(["player", "when", "exercise", "rule", *position, "verdict", "reason", "heard", "seconds", "by"])
    for one in attempts:
        cells = [*one.position.split("/"), *[""] * len(position)][: len(position)]
        words = [one.exercise, one.rule, *cells, "fair" if one.right else "foul", one.reason, one.heard]
        when, by = f"{one.when:%Y-%m-%d %H:%M:%S}", "voice" if one.spoken else "hand"
        sheet.writerow([_text(one.player), when, *map(_text, words), one.seconds, by])
    return text.getvalue().encode("utf-8-sig")
