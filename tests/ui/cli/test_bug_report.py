import json
from pathlib import Path, PureWindowsPath

import pytest

from referee.ui.cli import bug_report, doctor
from referee.ui.cli.main import main


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    """A user with no models, who works in their home folder, and whose devices are left alone."""
    (folder := tmp_path / "João Silva").mkdir()
    monkeypatch.setattr(Path, "home", lambda: folder)
    monkeypatch.setenv("REFEREE_CACHE", str(folder / "cache"))
    monkeypatch.chdir(folder)
    for trial in "_microphone", "_loudspeaker":
        monkeypatch.setattr(doctor, trial, lambda wish: 1 / 0)
    return folder


def test_the_report_is_one_file_even_when_a_trial_meets_a_bug(user, home, capsys):
    (home / "referee.log.1").write_text(f"an old fault in {user / 'game.wav'}\n", "utf-8")
    (home / "settings.json").write_text('{"players": ["Олена"]}', "utf-8")
    assert main(["doctor", "--report"]) == 1
    [file] = user.glob("*.txt")
    assert str(file) in capsys.readouterr().out.splitlines()[-1]
    text = file.read_text("utf-8")
    for part in "Referee 0.", "Python 3.", "onnxruntime 1.", "PortAudio", "FIX model", "fault in ~", "ZeroDivision":
        assert part in text
    assert "João" not in text
    assert "Олена" not in text


def test_with_json_only_findings_are_printed_and_no_file_is_written_over(user, capsys):
    assert main(["doctor", "--json", "--report", "mine.txt"]) == 1
    printed = capsys.readouterr()
    assert all("topic" in json.loads(line) for line in printed.out.splitlines())
    assert str(user / "mine.txt") in printed.err
    (user / "mine.txt").write_text("mine")
    assert main(["doctor", "--report", "mine.txt"]) == 2
    assert (user / "mine.txt").read_text() == "mine"


def test_a_windows_home_folder_is_left_out_however_it_is_written(monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: PureWindowsPath(r"C:\Users\João"))
    assert bug_report._without_home(r"C:\Users\João\a 'c:\\users\\joão' C:/Users/João/b") == r"~\a '~' ~/b"
