from contextlib import suppress
from datetime import time, timedelta
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.core.errors import RefereeError
from referee.core.garbled import ungarbled
from referee.store.sheets import MOST_COLUMNS, parse_seconds, read_sheet
from tests.workbooks import ods, xlsx, zipped

CLEAN = "card,time,player\ncolour card,83.5,João\n"
FILLED_ODS = (
    '<table:table-row table:number-rows-repeated="1000000">'
    '<table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>'
    "</table:table-row>"
)


def read(folder, content):
    path = folder / "turns.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    rows = read_sheet(path, ("card", "time", "player"), "card")
    return [(row.cells["card"], row.read("time", parse_seconds), row.cells["player"]) for row in rows]


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman")),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", " | ", ", ")),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("ã", "a\u0303"),
        'sep=;\r\nCard;Time (s);PLAYER\r\n"colour card";83,5;João\r\n;;\r\n',
        "Friday's game, with cards\n\n,notes,Player,Time,Cards\n\n,late,João,1:23.5,colour card\n# the end\n",
        CLEAN + "card,time,player\nTotal,83.5,\n",
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    assert read(tmp_path, content) == [("colour card", 83.5, "João")]


NAMES = {
    **dict.fromkeys(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"], "Weiß Олена Łukasz 太郎"),
    "cp1252": "Weiß João Zoë Gül José Søren",
    "mac_roman": "Weiß João Gül José",
    "cp850": "Weiß João Jörg",
    "cp1250": "Łukasz Dvořák",
    "cp1251": "Олена Андрій",
    "cp1253": "Γιώργος",
    "cp1254": "Işık",
    "cp932": "太郎",
}
AMBIGUOUS = {("mac_roman", "Weiß"), ("mac_roman", "Gül"), ("cp850", "Weiß"), ("cp1250", "Dvořák"), ("cp932", "太郎")}
"""One word is too little to tell these code pages by. Only those who know the name can read it."""


@pytest.mark.parametrize(("encoding", "name"), [(key, name) for key, names in NAMES.items() for name in names.split()])
def test_a_short_list_keeps_its_names(tmp_path, encoding, name):
    found = read(tmp_path, CLEAN.replace("João", name).encode(encoding))[0][2]
    assert found == name or (encoding, name) in AMBIGUOUS
    assert found == name or ungarbled(found, ["North", name]) == name


@pytest.mark.parametrize(("text", "names"), [("Олег", ["Саша"]), ("Zo‘", ["Zoë", "Zoé"]), ("Jo‹o", ["Joao", "Juão"])])
def test_a_name_is_not_taken_for_another(text, names):
    assert ungarbled(text, names) is None


@pytest.mark.every_python
@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_workbook_reads_like_the_table_on_its_fullest_sheet(tmp_path, book):
    times = [time(0, 0, 0, 800_000), 7, 12.25, timedelta(seconds=83.5), "1:30.5", timedelta(hours=1)]
    turns = [["Friday"], [], ["", "Card", "Time", "Player"], *(["", 7, at, "Joa\u0303o"] for at in times)]
    found = read(tmp_path, book([["Notes"]], [["card"], ["a deck's"]], turns))
    assert found == [("7", seconds, "João") for seconds in (0.8, 7, 12.25, 83.5, 90.5, 3600)]
    with pytest.raises(RefereeError, match='row 10: "soon" is no time'):
        read(tmp_path, book([*turns, ["", 7, "soon"]]))


@pytest.mark.parametrize("book", [xlsx, ods])
def test_minutes_and_seconds_that_a_spreadsheet_took_for_hours_and_minutes_read_as_typed(tmp_path, book):
    rows = [["card", "time", "player"], ["x", time(0, 2), ""], ["x", time(1, 23), ""]]
    assert [seconds for _, seconds, _ in read(tmp_path, book(rows))] == [2, 83]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: xlsx([["card"]], extra='<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "stray cell"),
        (lambda: ods([["card"]], extra=FILLED_ODS), "stray cell"),
        (lambda: zipped({"xl/workbook.xml": " " * 50_000_001}), "unpacks to over 50 MB"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "Save it as CSV"),
        (lambda: xlsx([["card"]], extra="<row"), "damaged"),
        (lambda: xlsx([]), "no header row"),
    ],
)
def test_a_workbook_that_is_too_much_or_is_none_is_refused(tmp_path, make, cause):
    with pytest.raises(RefereeError, match=f"turns.csv: .*{cause}"):
        read(tmp_path, make())


@pytest.mark.parametrize(
    ("times", "row", "meant"),
    [("9.25926E-06 3.47222E-05", 2, 0.8), ("0.8 3 0.000966", 4, 83.5), ("0 - 0,001389 0,0125", 4, 120)],
)
def test_times_saved_as_fractions_of_a_day_are_refused_as_such(tmp_path, times, row, meant):
    with pytest.raises(RefereeError, match=f"row {row}: .* {meant} s .* fraction of a day"):
        read(tmp_path, "card;time;player\n" + "".join(f"x;{at};\n" for at in times.split()))


@pytest.mark.parametrize("times", [[0, 0.05, 0.001], [0.0042, 0.7], [5.5e-17, 1]])
def test_small_times_are_not_taken_for_fractions_of_a_day(tmp_path, times):
    found = read(tmp_path, "card,time,player\n" + "".join(f"x,{at},\n" for at in times))
    assert [seconds for _, seconds, _ in found] == pytest.approx(times)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n", "is empty"),
        (b"PK\x03\x04", "Save it as CSV"),
        (b"\xd0\xcf\x11\xe0", "Save it as CSV"),
        ("cart,time\n", 'column "card"'),
        ("card,time,time\n", "row 1: there are two"),
        ("card,time,playr\n", 'Call it "player"'),
        ("card,player,time\n\ncolour card,North,83,5\n", "row 3: it has more cells"),
        (CLEAN.replace("83.5", "soon"), 'row 2: "soon" is no time'),
        (CLEAN + '"' + "x" * 200_000, "row 3: a cell runs on"),
        (CLEAN + "x," * 20_000, "row 3: .* 16,384 columns"),
        (CLEAN + ",,,\n" * 1000 + "x\n" * 100_000, "at most 100,000 rows"),
        (" " * 10_000_001, "over 10 MB"),
        (CLEAN.replace("83.5", "x" * 999), "row 2: .{,200}$"),
    ],
    ids=range(13),
)
def test_a_table_that_cannot_be_read_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(RefereeError, match=f"turns.csv.*{cause}"):
        read(tmp_path, content)


@pytest.mark.parametrize("text", ["83.5", "83,5", "83.50 s", "1:23.5", "00:01:23,5", "12:01:23.5 AM", "8.35E+01"])
def test_times(text):
    assert parse_seconds(text) == 83.5


@pytest.mark.parametrize("text", ["-1", "inf", "1:75", "1:2:3:4", "1.2.3"])
def test_what_is_no_time(text):
    with pytest.raises(RefereeError):
        parse_seconds(text)


@given(st.binary(max_size=60) | st.text('0123456789:.,;"\n\r\x00e -', max_size=30).map(str.encode))
def test_nothing_but_a_refusal_comes_of_rubbish(tmp_path_factory, rubbish):
    with suppress(RefereeError):
        read(tmp_path_factory.getbasetemp(), CLEAN.encode() + b"x," + rubbish)


def test_the_widest_header_is_read_in_a_moment(tmp_path):
    header = ",".join(["card", "time", "player", *(f"note {number}" for number in range(MOST_COLUMNS - 3))])
    began = process_time()
    assert read(tmp_path, f"{header}\ncolour card,83.5,North\n") == [("colour card", 83.5, "North")]
    assert process_time() - began < 3
