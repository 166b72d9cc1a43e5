import os
import subprocess
import sys

import pytest

from referee.console.output import save_new
from referee.core.errors import RefereeError
from referee.store.files import write_whole


def test_an_export_that_fails_leaves_no_file(tmp_path):
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "referee", "packs", "--export", "starter", tmp_path / "out.zip"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "out.zip cannot be written" in done.stderr


def test_an_export_leaves_a_file_that_is_there(tmp_path):
    save_new(tmp_path / "out.csv", b"first")
    with pytest.raises(RefereeError, match="Give another name"):
        save_new(tmp_path / "out.csv", b"second")
    assert (tmp_path / "out.csv").read_bytes() == b"first"


def test_only_an_abandoned_draft_is_cleared(tmp_path):
    for name in "old.draft", "new.draft":
        (tmp_path / name).touch()
    os.utime(tmp_path / "old.draft", (0, 0))
    write_whole(tmp_path / "settings.json", b"{}")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new.draft", "settings.json"]
