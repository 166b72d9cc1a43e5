"""Reads a table that a person typed or a spreadsheet saved: a workbook, or text with any usual separator."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from rapidfuzz.distance import OSA

from referee.core.errors import RefereeError, system_cause
from referee.core.messages import Message, Value, listed
from referee.store.files import about

LARGEST_SHEET = 10_000_000
"""Bytes: room for the million empty rows that a spreadsheet sometimes saves."""
MOST_ROWS = 100_000
"""That hold anything: twenty whole nights of turns."""
MOST_COLUMNS = 16_384
"""As many as a spreadsheet has."""
_QUOTED = 80
"""Characters of a wrong cell that a refusal repeats."""
_TITLE_ROWS = 50
"""The most rows that may stand above the header."""
_SEPARATORS = ",;\t|"
_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac_roman", "cp850", "cp1250", "cp1251", "cp1253", "cp1254", "cp932", "gb18030", "cp949"),
)
"""What editors and spreadsheets save. Among all that there are, a short list is too often taken for a rare one."""
_SMALL = re.compile(r"0?[.,]0\d*|\d([.,]\d*)?e-0?[2-6]|0", re.IGNORECASE)
"""A number under 0.1, which as a fraction of a day is under two and a half hours."""
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_BLANKS = frozenset({"", "-", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan"})
_REMARK = re.compile(r"#(?!\d+$)|```|totals?:?$", re.IGNORECASE)
_NUMBER = r"(\d{1,9}(?:[.,]\d*)?(?:e[+-]?\d{1,2})?|[.,]\d+)"

Parsed = TypeVar("Parsed")
_Translate = Callable[[str], str]
_Records = Callable[[], Iterable[Sequence[str]]]


@dataclass(frozen=True)
class Row:
    path: Path
    number: int
    """As a spreadsheet numbers it."""
    cells: Mapping[str, str]
    """By column, for the columns that the table has."""

    def refusal(self, cause: str | Message, /, **values: Value) -> RefereeError:
        """Takes a message, or a message's id and values."""
        problem = cause if isinstance(cause, Message) else Message(cause, **values)
        return RefereeError("sheets-in-row", path=self.path, row=self.number, problem=problem)

    def read(self, column: str, parse: Callable[[str], Parsed]) -> Parsed | None:
        """None for a cell with nothing in it, or with a dash or the like that `parse` makes nothing of."""
        text = self.cells.get(column, "")
        try:
            return parse(text) if text else None
        except RefereeError as error:
            if text.casefold() in _BLANKS:
                return None
            shown = text if len(text) <= _QUOTED else f"{text[:_QUOTED]}…"
            raise self.refusal(error.message.replacing(text, shown)) from None

    def need(self, column: str, parse: Callable[[str], Parsed], cure: Message) -> Parsed:
        value = self.read(column, parse)
        if value is None:
            raise self.refusal("sheets-empty-cell", column=column, cure=cure)
        return value


def parse_seconds(text: str) -> float:
    """Takes `83.5`, `83,5`, `83.5 s`, `1:23.5` and `00:01:23,5`."""
    clean = re.sub(r"[\s'’+]|(?<=[\d\s])s(ec(ond)?s?)?\.?$", "", unicodedata.normalize("NFKC", text).casefold())
    # A spreadsheet may show a length of time as a time just after midnight, or group the thousands.
    clean = re.sub(r"^12(:.*)am$", r"0\1", clean)
    clean = re.sub(r"^(\d{1,3})(?:,(\d{3}\.)|\.(\d{3},))", r"\1\2\3", clean)
    if found := re.fullmatch(rf"(?:(?:(\d{{1,3}}):)?(\d{{1,4}}):)?{_NUMBER}", clean):
        hours, minutes, seconds = (float((part or "0").replace(",", ".")) for part in found.groups())
        if (found[2] is None or seconds < 60) and (found[1] is None or minutes < 60):
            return round(hours * 3600 + minutes * 60 + seconds, 6)
    raise RefereeError("sheets-no-time", text=text[:40])


def decoded(raw: bytes) -> str:
    """Text in whichever encoding an editor or a spreadsheet chose."""
    import chardet

    encoding = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=LARGEST_SHEET)["encoding"]
    return raw.decode(encoding or "utf-8", "replace")


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE)


def _readings(path: Path) -> list[tuple[str, _Records]]:
    """The tables that the file may be: each sheet of a workbook, or its text as each separator splits it."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_SHEET + 1)
    except OSError as error:
        raise RefereeError("sheets-unreadable", cause=system_cause(error).lower()) from None
    if len(raw) > LARGEST_SHEET:
        raise RefereeError("sheets-large", megabytes=LARGEST_SHEET // 10**6)
    if raw.startswith(_OLD_WORKBOOK):
        raise RefereeError("sheets-other-workbook")
    if raw.startswith(_ZIP):
        from referee.store.workbooks import read_workbook

        return [("", partial(map, _clean_record, rows)) for rows in read_workbook(raw)]
    if not (text := _clean(decoded(raw))).strip():
        raise RefereeError("sheets-empty")
    # A table of one column has no separator, so a comma in a cell is part of it: those that the text lacks come first.
    return [(mark, partial(_records, text, mark)) for mark in sorted(_SEPARATORS, key=text.__contains__)]


def _clean_record(record: Sequence[str]) -> list[str]:
    return [cell and _clean(cell) for cell in record]


def _cell(text: str) -> str:
    # Spreadsheets guard text with ="…" or with a leading apostrophe.
    return re.sub(r"""^="(.*)"$|^["“'‘](.*)["”'’]$|^'(.*)""", r"\1\2\3", " ".join(text.split()))


def _column(cell: str) -> str:
    name = re.sub(r"[(\[].*?[)\]]", "", cell[:100].casefold()).replace("color", "colour")
    return re.sub(r"[ _](colours?|s|seconds)$", "", name.strip(" #*:_"))


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


class _Header(NamedTuple):
    number: int
    names: list[str]
    separator: str
    records: _Records


def _find_header(path: Path, columns: Collection[str], key: str, english: _Translate) -> _Header:
    """The row, in any reading of the file, under which the most known columns show. Among equals it is the first."""
    found = []
    for separator, records in _readings(path):
        with suppress(csv.Error):
            for number, record in enumerate(islice(records(), _TITLE_ROWS + 1), 1):
                names = [cell and _column(_cell(cell)) for cell in record[:MOST_COLUMNS]]
                names = [name if name in columns or english(name) not in columns else english(name) for name in names]
                names = [name.removesuffix("s") if name.removesuffix("s") in columns else name for name in names]
                if key in names:
                    found.append(_Header(number, names, separator, records))
    if not found:
        raise RefereeError("sheets-no-header", key=key, columns=listed(columns, "comma"))
    return max(
        found, key=lambda top: (len(set(top.names).intersection(columns)), len(top.names) if top.separator else 0)
    )


def _check_names(header: Row, names: list[str], columns: Collection[str]) -> None:
    missing = [column for column in columns if column not in names and len(column) > 4]
    for name, count in Counter(names).items():
        if name in columns:
            if count > 1:
                raise header.refusal("sheets-two-columns", name=name)
        elif column := next((column for column in missing if OSA.distance(name, column) == 1), None):
            raise header.refusal("sheets-misspelt-column", name=name, column=column)


def _check_not_days(rows: list[Row], column: str) -> None:
    """A time whose format was lost is a fraction of a day. Nobody times a call more finely than to 1 ms."""
    filled = [row for row in rows if row.cells[column].casefold() not in _BLANKS]
    small = [(row, float(text.replace(",", "."))) for row in filled if _SMALL.fullmatch(text := row.cells[column])]
    for row, number in small:
        if round(number, 3) != round(number, 7) and (number < 0.001 or len(small) == len(filled)):
            seconds = round(number * 86_400, 1)
            raise row.refusal("sheets-days", text=row.cells[column][:_QUOTED], seconds=seconds, column=column)


def read_sheet(path: Path, columns: Collection[str], key: str, english: _Translate = str) -> list[Row]:
    """The rows that hold anything. The header is the row with the column `key`; unknown columns are passed over.

    `english` translates a heading that may be in another language.
    """
    with about(path):
        top, names, separator, records = _find_header(path, columns, key, cache(english))
    _check_names(Row(path, top, {}), names, columns)
    places = {name: place for place, name in enumerate(names) if name in columns}
    rows: list[Row] = []
    number = filled = 0
    try:
        for number, record in enumerate(records(), 1):
            if not any(record):
                continue
            cells = {name: _cell(record[place]) if place < len(record) else "" for name, place in places.items()}
            row = Row(path, number, cells)
            if (filled := filled + 1) > MOST_ROWS or len(record) > MOST_COLUMNS:
                raise row.refusal("sheets-too-many", rows=MOST_ROWS, columns=MOST_COLUMNS)
            if (
                number <= top
                or _REMARK.match(_cell(record[0]))
                or not any(cells.values())
                or _column(cells[key]) == key
            ):
                continue
            if any(map(_cell, filter(None, record[len(names) :]))):
                raise row.refusal("sheets-more-cells", separator=separator)
            rows.append(row)
    except csv.Error:
        raise Row(path, number + 1, {}).refusal("sheets-open-quote") from None
    for column in places:
        _check_not_days(rows, column)
    return rows
