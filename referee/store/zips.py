"""Unpacks a zip that came from anywhere. All of it is checked before any of it is written."""

import io
import re
import shutil
import stat
import zipfile
import zlib
from pathlib import Path

from referee.core.errors import RefereeError, system_cause
from referee.store.files import about

LARGEST_ZIP = 50_000_000
"""Bytes, packed or unpacked: some three thousand calls as FLAC."""
MOST_FILES = 20_000
"""A sound for each of the most prompts, with the twin that macOS adds to each, and room for voices."""
DEEPEST = 20
"""Folders within folders. A pack that was zipped from its parent's parent has four."""
_ENTRY = b"PK\x01\x02"
_LITTER = ("__MACOSX", ".DS_Store", "Thumbs.db")


def inner_parts(name: str) -> list[str] | None:
    """The steps of a relative path, as any system writes it. None if it leads out of the folder where it starts."""
    if re.match(r"[/\\~]|[a-zA-Z][\w+.-]*:", name):
        return None
    parts: list[str] = []
    for part in re.split(r"[/\\]", name):
        if part == ".." and parts:
            parts.pop()
        elif part not in ("", "."):
            # Windows reads "C:" as a drive wherever it stands, and drops dots and spaces from the end of a name.
            if ":" in part or "\0" in part or not part.strip(". "):
                return None
            parts.append(part)
    return parts


def _members(archive: zipfile.ZipFile) -> dict[zipfile.ZipInfo, list[str]]:
    entries = archive.infolist()
    # A member is never read past its stated size, so a zip that lies about one is only damaged.
    if sum(entry.file_size for entry in entries) > LARGEST_ZIP:
        raise RefereeError("zips-unpacks-large", megabytes=LARGEST_ZIP // 10**6)
    members = {}
    for entry in entries:
        parts = inner_parts(entry.filename)
        if parts is None or stat.S_ISLNK(entry.external_attr >> 16):
            raise RefereeError("zips-leads-outside", name=entry.filename[:80])
        if len(parts) > DEEPEST:
            raise RefereeError("zips-deep", most=DEEPEST)
        if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise RefereeError("zips-unusual")
        if parts and not entry.filename.endswith(("/", "\\")) and not set(parts).intersection(_LITTER):
            members[entry] = parts
    return members


def unpack(path: Path, folder: Path) -> None:
    with about(path):
        try:
            with path.open("rb") as stream:
                content = stream.read(LARGEST_ZIP + 1)
            if len(content) > LARGEST_ZIP:
                raise RefereeError("zips-large", megabytes=LARGEST_ZIP // 10**6)
            # Counted before the zip is opened, which makes an object of every entry.
            if content.count(_ENTRY) > MOST_FILES:
                raise RefereeError("zips-many", most=MOST_FILES)
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                for entry, parts in _members(archive).items():
                    target = folder.joinpath(*parts)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(entry) as packed, target.open("wb") as file:
                        shutil.copyfileobj(packed, file)
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
            raise RefereeError("zips-damaged") from None
        except OSError as error:
            raise RefereeError("zips-unreadable", cause=system_cause(error)) from None
