import io
import os
import platform
import shutil
import signal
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


@pytest.mark.parametrize(
    ("system", "told"),
    [
        ("aarch64-apple-darwin", "macOS 14 or later on Apple silicon"),
        ("i686-pc-windows-msvc", "64-bit x86 Python"),
        ("aarch64-pc-windows-msvc", "64-bit x86 Python"),
        ("x86_64-unknown-linux-musl", "glibc 2.28"),
        ("x86_64-pc-windows-msvc", "needs the internet"),
    ],
)
def test_a_system_with_no_wheels_is_told_so_and_not_to_connect(start, tmp_path, system, told):
    """The real uv answers the bootstrap's question, for that system. macOS is 13."""
    uv = (
        'case "$*" in --version) exit;; *--dry-run*) ;; *) exit 1;; esac\n'
        f'MACOSX_DEPLOYMENT_TARGET=13.0 UV_PROJECT_ENVIRONMENT="{tmp_path}/none" exec "{bootstrap.find_uv()}" "$@" '
        f'--project "{bootstrap.CHECKOUT}" --no-cache --python "{sys.executable}" --python-platform {system}'
    )
    result, _ = start(uv, installed=False)
    [line] = result.stderr.splitlines()
    assert (result.returncode, told in line) == (2, True)
    assert ("internet" in line) != ("not made for this system" in line)


@pytest.fixture
def commands(monkeypatch):
    """What the bootstrap would run, on a system with dnf and sudo."""
    run = []
    monkeypatch.setattr(shutil, "which", lambda name, path=None: name in ("dnf", "sudo"))
    monkeypatch.setattr(bootstrap, "_run", lambda command, **_: run.append(command))
    return run


def test_portaudio_is_installed_with_the_systems_package_manager(commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(os, "isatty", lambda _: False)
    bootstrap._install(["PortAudio"])
    bootstrap._install([])
    assert commands == [["sh", "-c", "dnf install -y portaudio"]]


@pytest.mark.parametrize("user", [0, 1000])
@pytest.mark.parametrize(("answer", "installs"), [("\n", 1), ("Y\n", 1), ("n\n", 0), ("", 0)])
def test_on_a_terminal_it_asks_first(commands, monkeypatch, capsys, user, answer, installs):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(os, "isatty", lambda _: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    bootstrap._install(["PortAudio"])
    assert "[Y/n]" in capsys.readouterr().err
    assert [command[0] for command in commands] == ["sudo" if user else "sh"] * installs


@pytest.mark.parametrize(("machine", "limited"), [("x86_64", True), ("arm64", False)])
def test_only_an_intel_mac_is_held_to_an_older_python(commands, monkeypatch, machine, limited):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(bootstrap, "_missing", lambda testing: [])
    monkeypatch.setattr(bootstrap, "find_uv", lambda: "uv")
    monkeypatch.setattr(os, "execv", lambda *_: None)
    monkeypatch.setenv("PATH", os.environ["PATH"])
    bootstrap.launch("referee", [])
    assert (bootstrap.INTEL_MAC_PYTHONS in commands[0]) == limited


def test_after_ctrl_c_a_child_may_take_its_time():
    """On Windows the bootstrap stays, as the parent of the program."""
    child = (
        "from time import sleep\nsleep(0.5)\ntry:\n print(flush=True)\n for _ in range(600): sleep(0.1)\n"
        "except KeyboardInterrupt: sleep(1); print('saved')"
    )
    parent = "import sys; from referee import bootstrap; bootstrap._run([sys.executable, '-c', sys.argv[1]])"
    command = [sys.executable, "-c", parent, child]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == ("saved\n", 0)
