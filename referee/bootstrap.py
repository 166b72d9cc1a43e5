"""Sets a checkout up on a machine that has nothing but Python, for `python3 -m referee` and `python3 -m tests`.

It runs before any dependency is there, perhaps on an older Python than the referee's, so it keeps to the standard
library. uv does the real work: it finds or fetches a Python, and installs what the lock file pins into .venv.
"""

from __future__ import annotations

import ctypes.util
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

CHECKOUT = Path(__file__).resolve().parents[1]
_TOOLS = CHECKOUT / "build" / "uv"
_IN_FULL = ["--extra", "voice", "--python", ">=3.11,<3.14"]
"""A Python that is too new may have no wheels yet."""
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
    if os.geteuid():
        if not shutil.which("sudo") or (sys.stdin.isatty() and not _agrees(needs, manager)):
            return
        command = ["sudo", *([] if sys.stdin.isatty() else ["-n"]), *command]
    _tell(f"installing {', '.join(needs)} with {manager}")
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
        _tell(f"{', '.join(needs)} could not be installed; going on without")


def _agrees(needs: list[str], manager: str) -> bool:
    _tell(f"install {', '.join(needs)} with sudo {manager}? [Y/n]")
    return sys.stdin.readline().strip().lower() in ("", "y", "yes")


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
        subprocess.call([shutil.which("python", path=places) or sys.executable, *pip], stdout=sys.stderr)
    else:
        # Debian ships Python without venv's installer, and at first without pip.
        shutil.rmtree(_TOOLS, ignore_errors=True)
        if not _works(sys.executable, "-m", "pip", "--version"):
            _install(["pip"])
        subprocess.call([sys.executable, *pip, "--target", str(_TOOLS)], stdout=sys.stderr)
    return shutil.which("uv", path=places) or _give_up("uv could not be fetched")


def _give_up(cause: str) -> NoReturn:
    _tell(f"{cause}. The first start needs the internet: connect, and try again.")
    raise SystemExit(2)


def launch(program: str, arguments: list[str], testing: bool = False) -> NoReturn:
    """Sets everything up, which takes a moment when it is already done, and becomes one of .venv's programs."""
    try:
        _install(_missing(testing))
        sync = [find_uv(), "sync", "--frozen", "--inexact", *([] if testing else ["--no-dev"])]
        venv = CHECKOUT / ".venv"
        scripts = str(venv / ("Scripts" if os.name == "nt" else "bin"))
        if installed := shutil.which(program, path=scripts):
            sync.append("--quiet")
        environment = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
        environment["UV_PROJECT_ENVIRONMENT"] = str(venv)
        # Piper has no wheel for some computers, and the referee needs no voice, nor quite these Pythons.
        if all(subprocess.call(sync + extra, cwd=CHECKOUT, env=environment) for extra in (_IN_FULL, [])):
            if not installed:
                _give_up("the libraries could not be installed")
            _tell("the libraries could not be brought up to date; going on with those that are here")
        os.environ["PATH"] = scripts + os.pathsep + os.environ.get("PATH", "")
        command = [shutil.which(program) or program, *arguments]
        if os.name == "nt":
            raise SystemExit(subprocess.call(command))
        os.execv(command[0], command)
    except KeyboardInterrupt:
        raise SystemExit(130) from None
