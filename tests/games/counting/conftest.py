import os
from pathlib import Path

import pytest

from tests.ui.web.conftest import browser, open_page, start_table  # noqa: F401


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """The programs that a test starts find the game as they would find any installed package."""
    (info := tmp_path / "counting-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: counting\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[referee.games]\ncounting = counting:GAME\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (tmp_path, Path(__file__).parent))))
