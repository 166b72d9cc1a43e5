import os
import shutil
import subprocess
import sys

import pytest

from referee import bootstrap

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are shell scripts")


@pytest.fixture
def start(tmp_path):
    """Runs the README's command in a bare copy, where uv and the program only note how they were called."""
    checkout, tools, log = tmp_path / "my checkout", tmp_path / "tools", tmp_path / "log"
    for folder in checkout / "referee", checkout / ".venv" / "bin", tools:
        folder.mkdir(parents=True)
    for name in "referee/__init__.py", "referee/__main__.py", "referee/bootstrap.py", "uv.lock":
        shutil.copy(bootstrap.CHECKOUT / name, checkout / name)

    def run(uv, *arguments, installed=True):
        for path, body in {tools / "uv": uv, checkout / ".venv/bin/referee": "exit 7"}.items():
            path.write_text(f'#!/bin/sh\necho {path.name} "$@" >>"{log}"\n{body}\n')
            path.chmod(0o755)
        if not installed:
            (checkout / ".venv/bin/referee").unlink()
        command = [sys.executable, "-S", "-m", "referee", *arguments]
        result = subprocess.run(command, cwd=checkout, env={"PATH": str(tools)}, capture_output=True, text=True)
        return result, log.read_text().splitlines()

    return run


def test_it_installs_from_the_lock_and_becomes_the_program(start):
    result, calls = start("true", "hear", "a b.wav")
    assert result.returncode == 7
    assert calls[-2].startswith("uv sync --frozen --inexact --no-dev --quiet --extra voice")
    assert calls[-1] == "referee hear a b.wav"


def test_it_goes_on_without_a_voice_where_piper_cannot_be_installed(start):
    result, calls = start('case "$*" in *voice*) exit 1;; esac')
    assert (result.returncode, calls[-1]) == (7, "referee")


def test_a_first_start_with_no_network_says_so(start):
    result, _ = start('[ "$1" = --version ]', installed=False)
    assert result.returncode == 2
    assert "needs the internet" in result.stderr


def test_a_later_start_with_no_network_goes_on(start):
    assert start('[ "$1" = --version ]')[0].returncode == 7


def test_portaudio_is_installed_with_the_systems_package_manager(monkeypatch):
    calls = []
    monkeypatch.setattr(shutil, "which", lambda name: name == "dnf")
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: calls.append(command[-1]))
    bootstrap._install(["PortAudio"])
    bootstrap._install([])
    assert calls == ["dnf install -y portaudio"]
