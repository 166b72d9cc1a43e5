from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.core.errors import RefereeError
from referee.store.sheets import parse_seconds, read_sheet

CLEAN = "card,time,player\ncolour card,83.5,João\n"


def read(folder, content, names=("João",)):
    path = folder / "turns.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    rows = read_sheet(path, ("card", "time", "player"), "card", names)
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


def test_the_players_names_tell_the_encoding(tmp_path):
    assert read(tmp_path, CLEAN.replace("João", "Олена").encode("cp1251"), ["Олена"])[0][2] == "Олена"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n", "is empty"),
        (b"PK\x03\x04", "Save it as CSV"),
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
    ids=range(12),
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
