"""Which of the catalogues' languages a person reads, going by their system or their browser."""

import locale
import os
import re
import sys
from collections.abc import Iterable

from referee.core.catalogue import written_languages

_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
"""In gettext's order. The first that is set counts."""


def first_written(tags: Iterable[str]) -> str | None:
    """Of tags such as `de`, `de-AT` and `pt_BR.UTF-8`, the first language that has a catalogue."""
    written = written_languages()
    codes = (re.split("[-_.@]", tag.strip().lower())[0] for tag in tags)
    return next((code for code in codes if code in written), None)


def system_language() -> str | None:
    tags = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if sys.platform == "win32" and not tags:
        import ctypes

        tags = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return first_written(tags.split(":"))


def browser_language(accepted: str) -> str | None:
    """From an Accept-Language header. Browsers list the languages with the favourite first."""
    return first_written(wish.partition(";")[0] for wish in accepted.split(","))
