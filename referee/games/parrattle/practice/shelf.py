"""The packs that the user has: the starter pack, and a folder for each that was added or made."""

import csv
import io
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from anyascii import anyascii

from referee.audio.files import write_audio
from referee.audio.sources import Audio
from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.paths import data_folder
from referee.games.parrattle.practice import packs
from referee.games.parrattle.practice.packs import Pack, Prompt, open_pack, read_pack, read_sound
from referee.store.zips import LARGEST_ZIP

STARTER = "starter"
MOST_SOUND = LARGEST_ZIP // (2 * RATE)
"""Seconds in a pack: what fits in the largest zip even if none of it compresses."""


def _files(pack: Pack, sound: Callable[[Path], Audio]) -> Iterator[tuple[str, bytes]]:
    """A pack as we lay it out. Nothing of a stranger's is copied: names are ours, and sound is encoded afresh."""
    names = {
        path: f"{packs.VOICES}/{number}/{said}.flac"
        for number, voice in enumerate(pack.voices.values(), 1)
        for said, path in voice.items()
        if re.fullmatch(r"[a-z-]{1,20}", said)
    }
    sheet = csv.writer(text := io.StringIO())
    sheet.writerow(packs.COLUMNS)
    for number, prompt in enumerate(pack.prompts, 1):
        sheet.writerow([*prompt.cells, names.setdefault(prompt.audio, f"audio/{number}.flac") if prompt.audio else ""])
    title = json.dumps("".join(filter(str.isprintable, pack.title)), ensure_ascii=False)
    yield packs.MANIFEST, f"version = {packs.VERSION}\ntitle = {title}\n".encode()
    yield packs.SHEET, text.getvalue().encode()
    seconds = 0.0
    for path, name in names.items():
        write_audio(encoded := io.BytesIO(), samples := sound(path))
        if (seconds := seconds + len(samples) / RATE) > MOST_SOUND:
            raise RefereeError(f"The pack has over {MOST_SOUND // 60} minutes of sound. Split it into smaller packs.")
        yield name, encoded.getvalue()


class Shelf:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or user_folder()) / "packs"

    def ids(self) -> list[str]:
        found = sorted(path.name for path in self._folder.glob("[!.]*") if path.is_dir())
        return list(dict.fromkeys([STARTER, *found]))

    def path(self, id: str) -> Path:
        if id not in self.ids():
            raise RefereeError(f'There is no pack "{id[:60]}". Pick one from the list of packs.')
        return data_folder("games") / "parrattle" / STARTER if id == STARTER else self._folder / id

    def read(self, id: str) -> Pack:
        return read_pack(self.path(id))

    def summaries(self) -> list[dict[str, Any]]:
        found = []
        for id in self.ids():
            try:
                pack, problem = self.read(id), None
            except RefereeError as error:
                pack, problem = Pack(id, (), {}), str(error)
            counts = {"prompts": len(pack.prompts), "voices": len(pack.voices)}
            found.append({"id": id, "title": pack.title, **counts, "problem": problem})
        return found

    def add(self, path: Path, name: str = "") -> str:
        with open_pack(path, name) as pack:
            return self._put(pack, read_sound)

    def make(
        self,
        title: str,
        prompts: Sequence[Prompt],
        sounds: Mapping[Path, Audio] | None = None,
        voice: packs.Voice | None = None,
    ) -> str:
        """`sounds` has what the paths in the prompts and in the voice stand for."""
        title = title.strip()[: packs.LONGEST_TITLE]
        if not title or not prompts:
            raise RefereeError("A pack needs a name and at least one prompt.")
        return self._put(Pack(title, tuple(prompts), {title: voice or {}}), (sounds or {}).__getitem__)

    def zipped(self, id: str) -> bytes:
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, content in _files(self.read(id), read_sound):
                archive.writestr(name, content)
        return packed.getvalue()

    def delete(self, id: str) -> None:
        if id == STARTER:
            raise RefereeError("The starter pack is part of Referee, and cannot be deleted.")
        try:
            shutil.rmtree(self.path(id))
        except OSError as error:
            raise RefereeError(f'The pack "{id}" cannot be deleted: {error.strerror}.') from None

    def _put(self, pack: Pack, sound: Callable[[Path], Audio]) -> str:
        """All or nothing, and never over another pack."""
        files = dict(_files(pack, sound))
        stem = "-".join(re.findall(r"[a-z0-9]+", anyascii(pack.title).lower()))[:40] or "pack"
        taken = self.ids()
        id = next(id for number in count(1) if (id := stem if number == 1 else f"{stem}-{number}") not in taken)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._folder, prefix=".draft-") as draft:
                for name, content in files.items():
                    (path := Path(draft, id, name)).parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content)
                Path(draft, id).rename(self._folder / id)
        except OSError as error:
            raise RefereeError(f"The pack cannot be saved in {self._folder}: {error.strerror}.") from None
        return id
