"""Reads the sheets of an .xlsx or .ods workbook, with each cell as the text that a CSV file would hold."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from xml.parsers import expat

from referee.core.errors import RefereeError

MOST_UNPACKED = 50_000_000
"""Bytes: room for the most rows that a table may have."""
MOST_CELLS = 2_000_000
"""From the first cell of each sheet to its farthest, empty or not. Calamine holds them all, at 32 bytes each."""
MOST_TEXT = 500_000_000
"""Characters, if every cell held the longest text. A workbook stores a repeated text once, and calamine each time."""


class _Extent:
    """Measures a workbook's sheets from their XML, since calamine aborts the program on one that it cannot hold."""

    def __init__(self) -> None:
        self.row = self.column = self.bottom = self.right = self.earlier = self.longest = 0

    def element(self, name: str, attributes: dict[str, str]) -> None:
        match name.rpartition(":")[2]:
            case "sheetData" | "table":
                self.earlier += self.bottom * self.right
                self.row = self.bottom = self.right = 0
            case "row" | "table-row":
                self.row = int(attributes.get("r") or self.row + int(attributes.get("table:number-rows-repeated", 1)))
                self.column = 0
            case "c" if letters := attributes.get("r", "").rstrip("0123456789"):
                self.row = int(attributes["r"][len(letters) :])
                self.column = sum((ord(letter) & 31) * 26**place for place, letter in enumerate(letters[:-9:-1]))
            case "c" | "table-cell" | "covered-table-cell":
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                if "office:value-type" in attributes:
                    self._filled()
            case "v" | "is":
                self._filled()

    def text(self, text: str) -> None:
        self.longest = max(self.longest, len(text))

    def _filled(self) -> None:
        self.bottom, self.right = max(self.bottom, self.row), max(self.right, self.column)
        if self.cells > MOST_CELLS:
            raise RefereeError("sheets-too-wide", most=MOST_CELLS)

    @property
    def cells(self) -> int:
        return self.earlier + self.bottom * self.right


def _check_size(raw: bytes) -> None:
    extent, too_large = _Extent(), RefereeError("sheets-unpacks-large", megabytes=MOST_UNPACKED // 10**6)
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
            raise too_large
        if not {"xl/workbook.xml", "content.xml"}.intersection(archive.namelist()):
            raise RefereeError("sheets-other-workbook")
        for entry in archive.infolist():
            if entry.filename.endswith(".xml") and entry.file_size:
                parser = expat.ParserCreate()
                parser.buffer_text, parser.buffer_size = True, entry.file_size
                parser.StartElementHandler, parser.CharacterDataHandler = extent.element, extent.text
                with archive.open(entry) as part:
                    parser.Parse(part.read(entry.file_size), True)
    if extent.cells * extent.longest > MOST_TEXT:
        raise too_large


def _seconds(cell: object) -> float | None:
    """Of a cell that is typed as a time of day or a duration."""
    if isinstance(cell, time):
        return (datetime.combine(datetime.min, cell) - datetime.min).total_seconds()
    return cell.total_seconds() if isinstance(cell, timedelta) else None


def _column_text(cells: tuple[object, ...]) -> Iterator[str]:
    times = list(map(_seconds, cells))
    # A spreadsheet takes a typed 1:23 for hours and minutes. No game is timed in whole minutes, so it meant 83 s.
    scale = 1 if any(seconds and round(seconds, 3) % 60 for seconds in times) else 60
    for cell, seconds in zip(cells, times, strict=True):
        value = cell if seconds is None else round(seconds / scale, 3)
        yield f"{value:.15g}" if isinstance(value, float) else str(value)


def read_workbook(raw: bytes) -> list[list[tuple[str, ...]]]:
    """The rows of each sheet that is not hidden, from row 1."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _check_size(raw)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names]
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, ValueError, RuntimeError):
        raise RefereeError("sheets-damaged-workbook") from None
    return [list(zip(*map(_column_text, zip(*rows, strict=True)), strict=True)) for rows in sheets]
