"""`referee shortcut`: makes an icon that opens the table with no terminal.

pyshortcuts is not used: it leaves a path with a space unquoted on Linux and macOS, and its app for macOS does not say
why it wants the microphone, without which the system refuses it.
"""

import argparse
import re
import shlex
import shutil
import sys
from pathlib import Path

import platformdirs

from referee.console.options import Commands
from referee.console.output import say, words
from referee.core.errors import RefereeError, system_cause
from referee.core.messages import Message

NAME = "Referee"
ARGUMENTS = ["-P", "-m", "referee", "table", "--reuse"]
"""For Python. With -P it imports nothing from the folder in which it happens to start."""
_ICON = Path(__file__).with_name("icons") / "referee"
"""The page's whistle, with a suffix for each system."""


def register(commands: Commands) -> None:
    commands.add_parser("shortcut", help=words("main-shortcut")).set_defaults(run=run)


def _exec_word(word: str) -> str:
    """The Desktop Entry Specification quotes as a shell does, and then doubles each backslash and per cent sign."""
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", word)
    return f'"{quoted}"'.replace("\\", "\\\\").replace("%", "%%")


def _desktop_entry(folder: Path) -> Path:
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Comment": Message("shortcut-about"),
        # Desktops look for the program before they undo a %%, so the program is env.
        "Exec": " ".join(["env", _exec_word(sys.executable), *ARGUMENTS]),
        "Icon": str(_ICON.with_suffix(".png")).replace("\\", "\\\\"),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
    }
    entry = folder / "referee.desktop"
    entry.write_text("[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in fields.items()), "utf-8")
    entry.chmod(0o755)
    return entry


def _mac_app(folder: Path) -> Path:
    import plistlib

    app = folder / f"{NAME}.app"
    script, icon = app / "Contents/MacOS/referee", app / "Contents/Resources/referee.icns"
    for file in script, icon:
        file.parent.mkdir(parents=True, exist_ok=True)
    # The app ends at once, since macOS does not start one again while it runs, and a second click must do so.
    script.write_text(f"#!/bin/sh\nnohup {shlex.join([sys.executable, *ARGUMENTS])} >/dev/null 2>&1 &\n", "utf-8")
    script.chmod(0o755)
    shutil.copyfile(_ICON.with_suffix(".icns"), icon)
    info = {
        "CFBundleName": NAME,
        "CFBundleIdentifier": "local.referee.table",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": script.name,
        "CFBundleIconFile": icon.name,
        # A script is otherwise taken for an Intel program, and macOS asks for Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
        "LSUIElement": True,
        "NSMicrophoneUsageDescription": str(Message("shortcut-microphone")),
        "NSLocalNetworkUsageDescription": str(Message("shortcut-network")),
    }
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(info))
    return app


def _windows_link(folder: Path) -> Path:
    import pythoncom
    from win32com.shell import shell

    path = folder / f"{NAME}.lnk"
    link = pythoncom.CoCreateInstance(shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink)
    link.SetPath(str(Path(sys.executable).with_name("pythonw.exe")))
    link.SetArguments(" ".join(ARGUMENTS))
    link.SetDescription(str(Message("shortcut-about")))
    link.SetIconLocation(str(_ICON.with_suffix(".ico")), 0)
    try:
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(path), True)
    except pythoncom.com_error as error:
        raise OSError(error.strerror) from error
    return path


def run(args: argparse.Namespace) -> None:
    # uvx runs a program from uv's cache, which bears this tag. An environment may bear one itself, and is no cache.
    if any((folder / "CACHEDIR.TAG").is_file() for folder in Path(sys.prefix).parents):
        raise RefereeError("shortcut-in-cache")
    make = {"win32": _windows_link, "darwin": _mac_app}.get(sys.platform, _desktop_entry)
    menu, desktop = platformdirs.user_applications_path(), platformdirs.user_desktop_path()
    # Where there is no desktop, Linux names the home folder as one.
    for folder in [menu, desktop] if desktop.is_dir() and desktop != Path.home() else [menu]:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            made = make(folder)
        except OSError as error:
            raise RefereeError("shortcut-cannot-write", folder=folder, cause=system_cause(error)) from error
        say("shortcut-made", path=made)
