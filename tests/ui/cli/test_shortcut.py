import os
import plistlib
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import MagicMock

import platformdirs
import pytest

from referee.ui.cli import shortcut
from referee.ui.cli.main import main

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Python is a shell script")


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A home folder with an awkward name, and in it a Python that only notes its arguments."""
    folder = tmp_path / """João d'Ávila & "Co" 100% $HOME"""
    (folder / "Desktop").mkdir(parents=True)
    (folder / "python").write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/draft; mv {tmp_path}/draft {tmp_path}/started\n')
    (folder / "python").chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(folder / "python"))
    monkeypatch.setattr(sys, "prefix", str(folder / ".venv"))
    monkeypatch.setattr(platformdirs, "user_applications_path", lambda: folder / "Menu")
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: folder / "Desktop")
    return folder


def make_on(system, monkeypatch):
    monkeypatch.setattr(shortcut, "sys", MagicMock(platform=system, executable=sys.executable, prefix=sys.prefix))
    return main(["shortcut"])


def written(file):
    deadline = time.monotonic() + 60
    while not (file.exists() and file.read_text()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return file.read_text().split()


@pytest.mark.skipif(not shutil.which("gio"), reason="GLib's launcher is not installed")
def test_a_linux_desktop_can_start_the_icon(user, tmp_path, monkeypatch, capsys):
    assert make_on("linux", monkeypatch) == make_on("linux", monkeypatch) == 0
    menu, desktop = user / "Menu/referee.desktop", user / "Desktop/referee.desktop"
    assert {f"Made {menu}", f"Made {desktop}"} == set(capsys.readouterr().out.splitlines())
    fields = dict(line.split("=", 1) for line in menu.read_text("utf-8").splitlines()[1:])
    assert (fields["Terminal"], Path(fields["Icon"]).is_file()) == ("false", True)
    subprocess.run(["gio", "launch", desktop], check=True)
    assert written(tmp_path / "started") == shortcut.ARGUMENTS


def test_the_mac_app_starts_the_table_and_asks_for_the_microphone(user, tmp_path, monkeypatch):
    assert make_on("darwin", monkeypatch) == make_on("darwin", monkeypatch) == 0
    contents = user / "Menu/Referee.app/Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert "listens" in info["NSMicrophoneUsageDescription"]
    assert (contents / "Resources" / info["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    subprocess.run([contents / "MacOS" / info["CFBundleExecutable"]], check=True)
    assert written(tmp_path / "started") == shortcut.ARGUMENTS


def test_the_windows_link_starts_a_python_that_has_no_console(user, monkeypatch):
    com = MagicMock()
    for name in "pythoncom", "win32com", "win32com.shell":
        monkeypatch.setitem(sys.modules, name, com)
    assert make_on("win32", monkeypatch) == 0
    link = com.CoCreateInstance()
    link.SetPath.assert_called_with(str(user / "pythonw.exe"))
    link.QueryInterface().Save.assert_called_with(str(user / "Desktop/Referee.lnk"), True)
    assert Path(link.SetIconLocation.call_args[0][0]).is_file()


@pytest.mark.parametrize(("obstacle", "told"), [("CACHEDIR.TAG", "uv tool install"), ("Menu", "cannot be put in")])
def test_a_copy_in_a_cache_and_a_menu_that_cannot_be_written_get_one_line(user, obstacle, told, capsys):
    (user / obstacle).touch()
    assert main(["shortcut"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert told in line
    assert not any((user / "Desktop").iterdir())


@pytest.fixture
def click(tmp_path):
    """Does what the icon does, on any free port. The browser only notes each address."""
    browser, tables = tmp_path / "browser", []
    browser.write_text(f'#!/bin/sh\necho "$1" >>{tmp_path}/opened\n')
    browser.chmod(0o755)

    def start(arguments=shortcut.ARGUMENTS):
        command = [sys.executable, *arguments, "--port", "0", "--no-mic", "--announce", "off"]
        environment = os.environ | {"BROWSER": str(browser)}
        tables.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
        return tables[-1]

    yield start
    for table in tables:
        table.send_signal(signal.SIGINT)
        table.communicate(timeout=60)


def address(table):
    return table.stdout.readline().split()[-1]


def test_a_second_click_brings_up_the_table_that_runs(click, tmp_path):
    first = address(table := click())
    assert written(tmp_path / "opened") == [first]
    assert (address(second := click()), second.wait(60), table.poll()) == (first, 0, None)
    assert written(tmp_path / "opened") == [first, first]
    assert address(click(["-m", "referee", "table"])) != first


def test_two_clicks_at_once_after_a_crash_start_one_table(click):
    dead = address(table := click())
    table.kill()
    table.wait()
    one, other = map(address, [click(), click()])
    assert one == other != dead


def test_a_data_folder_that_cannot_be_written_still_gives_a_table(click, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("REFEREE_HOME", str(home / "file" / "folder"))
    assert address(click()).startswith("http://127.0.0.1:")
