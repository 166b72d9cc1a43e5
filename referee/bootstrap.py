"""Sets a checkout up on a machine that has nothing but Python, for `python3 -m referee` and `python3 -m tests`.

It runs before any dependency is there, perhaps on an older Python than the referee's, so it keeps to the standard
library. uv does the real work: it finds or fetches a Python, and installs what the lock file pins into .venv.
"""

from __future__ import annotations

import ctypes.util
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, NoReturn

CHECKOUT = Path(__file__).resolve().parents[1]
_TOOLS = CHECKOUT / "build" / "uv"
INTEL_MAC_PYTHONS = ">=3.11,<3.14"
"""ONNX Runtime's last release for those has no wheel for a later Python. Elsewhere `requires-python` decides."""
SYSTEMS = (
    "Windows 10 or later with a 64-bit x86 Python, macOS 14 or later on Apple silicon, macOS 13 or later on Intel, "
    "or 64-bit Linux with glibc 2.28 or later"
)
_WHEELS_ONLY = ["--dry-run", "--offline", "--no-build", "--no-install-project", "--no-install-package", "srt"]
"""These make `uv sync` say, from the lock alone, whether every library is built for this system. srt needs no build."""
_INTERRUPTED = 130
_CONNECT = "The first start needs the internet: connect, and try again."
_PULSE = ("pulseaudio", "paplay")
_MANAGERS = {
    # How each installs, and its packages for each need. Wheels for macOS and Windows bring their own PortAudio.
    "apt-get": (
        "apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends",
        {
            "PortAudio": "libportaudio2",
            "pip": "python3-pip",
            "PulseAudio": "pulseaudio pulseaudio-utils libasound2-plugins",
            "Chromium": "chromium",
        },
    ),
    "dnf": (
        "dnf install -y",
        {"PortAudio": "portaudio", "pip": "python3-pip", "Chromium": "chromium"},
    ),
    "pacman": (
        "pacman -S --needed --noconfirm",
        {"PortAudio": "portaudio", "pip": "python-pip", "Chromium": "chromium"},
    ),
}


def _tell(message: str) -> None:
    print(f"referee: {message}", file=sys.stderr, flush=True)


def _run(command: list[str], **options: Any) -> int:
    """Ctrl+C reaches the child too, and it may take its time to stop. `subprocess.call` would kill it after 0.25 s."""
    child = subprocess.Popen(command, **options)
    try:
        return child.wait()
    except KeyboardInterrupt:
        raise SystemExit(child.wait() and _INTERRUPTED) from None


def _install(needs: list[str]) -> None:
    """Through the system's package manager, after asking if there is anyone to ask. The referee copes without."""
    manager = next(filter(shutil.which, _MANAGERS), None)
    if sys.platform != "linux" or manager is None:
        return
    line, packages = _MANAGERS[manager]
    needs = [need for need in needs if need in packages]
    if not needs:
        return
    command = ["sh", "-c", " ".join([line, *(packages[need] for need in needs)])]
    terminal = os.isatty(0)
    if os.geteuid():
        if not shutil.which("sudo"):
            return
        command = ["sudo", *command] if terminal else ["sudo", "-n", *command]
        manager = f"sudo {manager}"
    if terminal and not _agrees(f"install {', '.join(needs)} with {manager}?"):
        return
    _tell(f"installing {', '.join(needs)} with {manager}")
    if _run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
        _tell(f"{', '.join(needs)} could not be installed; going on without")


def _agrees(question: str) -> bool:
    _tell(f"{question} [Y/n]")
    answer = sys.stdin.readline()
    # Enter alone agrees, and the end of the input does not.
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def _missing(testing: bool) -> list[str]:
    present = {"PortAudio": bool(ctypes.util.find_library("portaudio"))}
    if testing:
        present["Chromium"] = any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
        # The tests' virtual microphone. A desktop that runs PipeWire must not have it replaced.
        plugin = any(Path("/usr/lib").glob("*/alsa-lib/libasound_module_pcm_pulse.so"))
        present["PulseAudio"] = bool(shutil.which("pipewire") or (plugin and all(map(shutil.which, _PULSE))))
    return [need for need, there in present.items() if not there]


def _works(*command: str) -> bool:
    return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0


def find_uv() -> str:
    """The user's own, or else one that is put inside the checkout."""
    places = os.pathsep.join(str(_TOOLS / folder) for folder in ("bin", "Scripts"))
    for uv in shutil.which("uv", path=places), shutil.which("uv"):
        if uv and _works(uv, "--version"):
            return uv
    _tell("fetching uv, which sets up the rest")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    if _works(sys.executable, "-m", "venv", str(_TOOLS)):
        _run([shutil.which("python", path=places) or sys.executable, *pip], stdout=sys.stderr)
    else:
        # Debian ships Python without venv's installer, and at first without pip.
        shutil.rmtree(_TOOLS, ignore_errors=True)
        if not _works(sys.executable, "-m", "pip", "--version"):
            _install(["pip"])
        _run([sys.executable, *pip, "--target", str(_TOOLS)], stdout=sys.stderr)
    return shutil.which("uv", path=places) or _give_up(f"uv could not be fetched. {_CONNECT}")


def _give_up(message: str) -> NoReturn:
    _tell(message)
    raise SystemExit(2)


def _why_not(sync: list[str], **options: Any) -> str:
    trial = subprocess.run(sync + _WHEELS_ONLY, capture_output=True, encoding="utf-8", errors="replace", **options)
    if lacking := re.search(r"`([\w.-]+)==.* can't be installed because", trial.stderr):
        system = f"{platform.platform(terse=True)}, {platform.machine()}, {platform.architecture()[0]} Python"
        return f"the library {lacking[1]} is not made for this system ({system}). Referee needs {SYSTEMS}."
    return f"the libraries could not be installed. {_CONNECT}"


def launch(program: str, arguments: list[str], testing: bool = False) -> NoReturn:
    """Sets everything up, which takes a moment when it is already done, and becomes one of .venv's programs."""
    try:
        _install(_missing(testing))
        sync = [find_uv(), "sync", "--frozen", "--inexact", *([] if testing else ["--no-dev"])]
        if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
            sync += ["--python", INTEL_MAC_PYTHONS]
        venv = CHECKOUT / ".venv"
        scripts = str(venv / ("Scripts" if os.name == "nt" else "bin"))
        if installed := shutil.which(program, path=scripts):
            sync.append("--quiet")
        environment = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
        environment["UV_PROJECT_ENVIRONMENT"] = str(venv)
        # Piper has no wheel for some computers, and the referee needs no voice.
        if all(_run(sync + extra, cwd=CHECKOUT, env=environment) for extra in (["--extra", "voice"], [])):
            if not installed:
                _give_up(_why_not(sync, cwd=CHECKOUT, env=environment))
            _tell("the libraries could not be brought up to date; going on with those that are here")
        os.environ["PATH"] = scripts + os.pathsep + os.environ.get("PATH", "")
        command = [shutil.which(program) or program, *arguments]
        if os.name == "nt":
            raise SystemExit(_run(command))
        os.execv(command[0], command)
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
