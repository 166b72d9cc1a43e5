import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from referee.catalog.folders import native_path
from referee.core.errors import RefereeError

FOLDER = Path(r"C:\Users\João\model")


@pytest.fixture
def windows(monkeypatch):
    """Stands in for the two calls to Windows, as its documentation describes them."""

    def start(short_name, code_page=1252):
        def shorten(path, buffer, size):
            buffer.value = short_name
            return len(short_name)

        kernel32 = SimpleNamespace(GetACP=lambda: code_page, GetShortPathNameW=shorten)
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
        monkeypatch.setattr("referee.catalog.folders.sys", SimpleNamespace(platform="win32"))

    return start


@pytest.mark.skipif(sys.platform == "win32", reason="Windows shortens such a path")
def test_other_systems_take_any_path():
    assert native_path(FOLDER) == str(FOLDER)


def test_windows_gets_the_short_name(windows):
    windows(r"C:\Users\JOO~1\model")
    assert native_path(FOLDER) == r"C:\Users\JOO~1\model"


def test_a_path_that_windows_reads_rightly_is_left_alone(windows):
    windows("")
    assert native_path(Path(r"C:\Users\Joan of Arc")) == r"C:\Users\Joan of Arc"
    windows("", code_page=65001)
    assert native_path(FOLDER) == str(FOLDER)


@pytest.mark.parametrize("answer", [str(FOLDER), ""])
def test_a_drive_without_short_names_is_named_as_the_cause(windows, answer):
    windows(answer)
    with pytest.raises(RefereeError, match=r"João.*A to Z.*short names.*C:\\Referee.*REFEREE_CACHE"):
        native_path(FOLDER)
