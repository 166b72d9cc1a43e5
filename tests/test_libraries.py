"""A Windows computer without the Visual C++ runtime. Stand-ins fail as the two libraries' own wheels do there."""

import json
import os
import subprocess
import sys

import pytest

from referee.core import libraries
from referee.core.paths import data_folder
from tests.ui.web.conftest import Table
from tests.ui.web.test_server import tab_on

CURE = "Visual C++ runtime"
GAME = str(data_folder("fixtures") / "audio" / "demo" / "game.flac")


@pytest.fixture(autouse=True)
def no_runtime(tmp_path, monkeypatch):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed while importing')")
    (tmp_path / "ctranslate2.py").write_text("raise FileNotFoundError('Could not find module ctranslate2.dll')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), os.pathsep)


def referee(*arguments):
    return subprocess.run([sys.executable, "-m", "referee", *arguments], capture_output=True, text=True, timeout=240)


@pytest.mark.parametrize("command", [["demo"], ["hear", GAME], ["dispute", GAME]], ids=lambda command: command[0])
def test_a_command_that_listens_names_the_cure_before_it_fetches_a_model(command, tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    result = referee(*command)
    [line] = result.stderr.splitlines()
    assert (result.returncode, CURE in line, (tmp_path / "cache").exists()) == (2, True, False)


def test_so_does_one_that_imports_the_other_library(tmp_path):
    (tmp_path / "model.bin").touch()
    result = referee("score", GAME, "--cards", "amor", "--model", str(tmp_path))
    [line] = result.stderr.splitlines()
    assert (result.returncode, CURE in line) == (2, True)


def test_the_doctor_names_it(tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    result = referee("doctor", "--json")
    cures = {line["topic"]: line["cure"] for line in map(json.loads, result.stdout.splitlines())}
    assert (result.returncode, CURE in cures["libraries"], "Traceback" in result.stderr) == (1, True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="the table is stopped with a POSIX signal")
def test_the_table_names_it_and_takes_tapped_calls(tmp_path):
    table = Table(tmp_path, "--no-mic")
    try:
        with tab_on(table) as tab:
            tab.ask("parrattle.start", players=["North", "East"], mode="dealt", first=0)
            tab.turn("gorilla")
            while not tab.state["play"]["match"]["turns"]:
                tab.receive()
    finally:
        [line] = table.stop().splitlines()
    assert CURE in line


def test_other_errors_pass_unchanged():
    with pytest.raises(ModuleNotFoundError):
        libraries.load("referee.nothing")
