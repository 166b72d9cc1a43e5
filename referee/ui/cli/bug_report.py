"""The file that `referee doctor --report` writes. It is for whoever mends Referee, so its headings are no messages."""

import os
import platform
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from referee.store import logfile

if TYPE_CHECKING:
    from referee.hearing.soundcheck import Finding


def _without_home(text: str) -> str:
    """The home folder's name is often the user's own. An error may quote a Windows path with each backslash doubled."""
    home = Path.home()
    if not home.name:
        return text
    return re.sub(r"[\\/]+".join(map(re.escape, re.split(r"[\\/]", str(home)))) + r"(?!\w)", "~", text, flags=re.I)


def bug_report(findings: Iterable["Finding"]) -> str:
    """It reads no match, setting or sound, and no environment variable's value."""
    from importlib.metadata import distributions, version

    sections = {
        "System": [
            f"Referee {version('referee')} in {Path(__file__).parents[2]}",
            f"Python {sys.version}",
            f"{platform.platform()}, {platform.machine()}, {os.cpu_count()} processors",
        ],
        "Findings": [f"{'ok' if one.ok else 'FIX'} {one.topic}: {one.text} {one.cure or ''}" for one in findings],
        "Libraries": sorted({f"{library.name} {library.version}" for library in distributions()}, key=str.lower),
        "Log": [logfile.read()],
    }
    return _without_home("\n".join("\n".join([f"== {title}", *lines, ""]) for title, lines in sections.items()))
