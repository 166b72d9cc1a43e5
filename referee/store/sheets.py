"""Reads a table that a person typed or a spreadsheet saved: any usual encoding, separator, letter case or title."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rapidfuzz.distance import OSA

from referee.core.errors import RefereeError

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
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CODE_PAGES = ("cp1252", "mac_roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp850", "cp932", "gbk", "cp949")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_BLANKS = frozenset({"-", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan"})
_REMARK = re.compile(r"#(?!\d+$)|```|totals?:?$", re.IGNORECASE)
_NUMBER = r"(\d{1,9}(?:[.,]\d*)?(?:e[+-]?\d{1,2})?|[.,]\d+)"

Value = TypeVar("Value")


@dataclass(frozen=True)
class Row:
    path: Path
    number: int
    """As a spreadsheet numbers it."""
    cells: Mapping[str, str]
    """By column, for the columns that the table has."""

    def refusal(self, cause: str) -> RefereeError:
        return RefereeError(f"{self.path}, row {self.number}: {cause}")

    def read(self, column: str, parse: Callable[[str], Value]) -> Value | None:
        """None for a cell with nothing in it, or with a dash or the like that `parse` makes nothing of."""
        text = self.cells.get(column, "")
        try:
            return parse(text) if text else None
        except RefereeError as error:
            if text.casefold() in _BLANKS:
                return None
            shown = text if len(text) <= _QUOTED else f"{text[:_QUOTED]}…"
            raise self.refusal(str(error).replace(text, shown)) from None

    def need(self, column: str, parse: Callable[[str], Value], cure: str) -> Value:
        value = self.read(column, parse)
        if value is None:
            raise self.refusal(f'the column "{column}" is empty. {cure}')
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
    raise RefereeError(f'"{text[:40]}" is no time. Write seconds like 83.5, or minutes and seconds like 1:23.5.')


def decoded(raw: bytes, expected: Collection[str] = ()) -> str:
    """Text in whichever encoding an editor or a spreadsheet chose."""
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return raw.decode(encoding, "replace")
    if raw.count(0) > len(raw) // 4:
        return raw.decode("utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be", "replace")
    with suppress(UnicodeDecodeError):
        return raw.decode()
    # A short table gives statistics little to go on, so names that it should hold are the better clue.
    for name in (name.casefold() for name in expected if not name.isascii()):
        for encoding in _CODE_PAGES:
            if name in (text := raw.decode(encoding, "replace")).casefold():
                return text
    from charset_normalizer import from_bytes

    best = from_bytes(raw, cp_isolation=list(_CODE_PAGES)).best()
    return str(best) if best else raw.decode(_CODE_PAGES[0], "replace")


def _text(path: Path, expected: Collection[str]) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_SHEET + 1)
    except OSError as error:
        raise RefereeError(f"{path}: {(error.strerror or 'unreadable').lower()}. Check its name and folder.") from None
    if len(raw) > LARGEST_SHEET:
        raise RefereeError(f"{path}: it is over {LARGEST_SHEET // 10**6} MB. Split it into smaller tables.")
    if raw.startswith(_WORKBOOKS):
        raise RefereeError(f"{path}: this is a workbook. Save it as CSV.")
    text = unicodedata.normalize("NFC", decoded(raw, expected)).translate(_INVISIBLE)
    if not text.strip():
        raise RefereeError(f"{path}: the file is empty. It needs a header row and a row for each entry.")
    return text


def _cell(text: str) -> str:
    # Spreadsheets guard text with ="…" or with a leading apostrophe.
    return re.sub(r"""^="(.*)"$|^["“'‘](.*)["”'’]$|^'(.*)""", r"\1\2\3", " ".join(text.split()))


def _column(cell: str) -> str:
    name = re.sub(r"[(\[].*?[)\]]", "", cell[:100].casefold()).replace("color", "colour")
    return re.sub(r"[ _](colours?|s|seconds)$", "", name.strip(" #*:_"))


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _find_header(text: str, columns: Collection[str], key: str) -> tuple[int, str, list[str]] | None:
    """The row number, separator and column names under which the most known columns show."""
    found = []
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            for number, record in zip(range(1, _TITLE_ROWS + 2), _records(text, separator), strict=False):
                names = [cell and _column(_cell(cell)) for cell in record[:MOST_COLUMNS]]
                names = [name.removesuffix("s") if name.removesuffix("s") in columns else name for name in names]
                if key in names:
                    found.append((number, separator, names))
    # A table of one column has no separator, so a comma in a cell is part of it.
    return max(
        found, key=lambda top: (len(set(top[2]).intersection(columns)), len(top[2]), top[1] not in text), default=None
    )


def read_sheet(path: Path, columns: Collection[str], key: str, expected: Collection[str] = ()) -> list[Row]:
    """The rows that hold anything. The header is the row with the column `key`; unknown columns are passed over.

    `expected` is text that the table may hold, such as the players' names: it tells one old encoding from another.
    """
    text = _text(path, expected)
    if not (header := _find_header(text, columns, key)):
        raise RefereeError(f'{path}: no header row has a column "{key}". The columns are {", ".join(columns)}.')
    top, separator, names = header
    for name in names:
        if name in columns and names.count(name) > 1:
            raise Row(path, top, {}).refusal(f'there are two columns "{name}". Rename or remove one.')
        for column in columns:
            if column not in names and name not in columns and OSA.distance(name, column) == 1 and len(column) > 4:
                raise Row(path, top, {}).refusal(
                    f'there is no column "{name}". Call it "{column}", or something unlike it.'
                )
    places = {name: place for place, name in enumerate(names) if name in columns}
    rows: list[Row] = []
    number = filled = 0
    try:
        for number, record in enumerate(_records(text, separator), 1):
            if not any(record):
                continue
            cells = {name: _cell(record[place]) if place < len(record) else "" for name, place in places.items()}
            row = Row(path, number, cells)
            if (filled := filled + 1) > MOST_ROWS or len(record) > MOST_COLUMNS:
                raise row.refusal(f"a table has at most {MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns. Split it.")
            if (
                number <= top
                or _REMARK.match(_cell(record[0]))
                or not any(cells.values())
                or _column(cells[key]) == key
            ):
                continue
            if any(map(_cell, filter(None, record[len(names) :]))):
                raise row.refusal(
                    f'it has more cells than the header. Put quotes round a cell that holds "{separator}".'
                )
            rows.append(row)
    except csv.Error:
        raise Row(path, number + 1, {}).refusal(
            "a cell runs on and on. Look for a quote that is never closed."
        ) from None
    return rows
