import logging
import secrets
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from referee.store import logfile

log = logging.getLogger("referee.test")


@pytest.fixture
def faults(monkeypatch):
    """The log is kept as it is for a user. This counts how often they are told of a fault."""
    monkeypatch.delenv("REFEREE_TRACEBACKS")
    return []


def die_in_a_thread():
    thread = threading.Thread(target=lambda: 1 / 0, name="announcer")
    thread.start()
    thread.join()


def test_threads_that_die_are_logged_and_the_user_is_told_once(faults, capsys, caplog):
    with logfile.kept(lambda: faults.append(1)):
        die_in_a_thread()
        die_in_a_thread()
    assert (faults, capsys.readouterr().err) == ([1], "")
    assert logfile.read().count("The thread announcer died\nTraceback") == 2
    assert {(record.name.partition(".")[0], record.levelname) for record in caplog.records} == {("referee", "ERROR")}


def test_tests_and_developers_see_the_traceback(capsys):
    with logfile.kept(pytest.fail):
        die_in_a_thread()
    assert "Traceback" in capsys.readouterr().err


def test_it_holds_no_token_and_no_sound(faults, home):
    token = f"A{secrets.token_urlsafe(16)[1:]}"
    with logfile.kept(lambda: None):
        log.error("/socket?seat=%s", token, exc_info=ConnectionRefusedError(token, bytes(range(256)) * 100))
    assert token not in logfile.read()
    assert "ConnectionRefusedError" in logfile.read()
    assert len(logfile.read()) < 2 * logfile.LONGEST_LINE
    assert sys.platform == "win32" or (home / "referee.log").stat().st_mode & 0o077 == 0


def test_two_programs_share_one_small_log(home):
    script = (
        "import logging\nfrom referee.store import logfile\nwith logfile.kept(print):\n"
        "    for count in range(2000): logging.getLogger('referee').info('%s %d', 'x' * 300, count)"
    )
    programs = [subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) for _ in range(2)]
    assert [(program.communicate()[1], program.returncode) for program in programs] == [(b"", 0)] * 2
    assert sorted(file.name for file in home.iterdir()) == ["referee.log", "referee.log.1"]
    assert len(logfile.read()) < 2.1 * logfile.MAX_BYTES
    assert logfile.read().endswith(" 1999\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has a device that is always full")
@pytest.mark.parametrize("disk", ["full", "unwritable"])
def test_a_disk_that_takes_nothing_costs_only_the_record(disk, faults, home, capsys, monkeypatch):
    file = home / "referee.log"
    if disk == "full":
        monkeypatch.setattr(Path, "touch", lambda *_, **__: None)
        file.symlink_to("/dev/full")
    else:
        file.symlink_to(home / "nowhere" / "log")
    with logfile.kept(lambda: faults.append(1)):
        die_in_a_thread()
        file.unlink()
        log.warning("room again")
    assert (faults, capsys.readouterr().err) == ([1], "")
    assert logfile.read().endswith("room again\n")
