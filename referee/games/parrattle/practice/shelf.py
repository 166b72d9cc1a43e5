"""The packs that the user has: the starter pack, and a folder for each that was added or made."""

import csv
import io
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from anyascii import anyascii
from filelock import FileLock

from referee.audio.files import write_audio
from referee.audio.sources import Audio
from referee.catalog.folders import user_folder
from referee.core.errors import RefereeError, system_cause
from referee.core.events import RATE
from referee.core.messages import Message
from referee.core.players import same_name
from referee.games.parrattle import GAME
from referee.games.parrattle.practice import packs
from referee.games.parrattle.practice.packs import Pack, check_sound, open_pack, read_pack, read_sound
from referee.store.files import write_whole
from referee.store.zips import LARGEST_ZIP

STARTER = "starter"
MOST_SOUND = LARGEST_ZIP // (2 * RATE)
"""Seconds in a pack: what fits in the largest zip even if none of it compresses."""
_DRAFT = ".draft-"
_PATIENCE = 60
"""Seconds to wait for another copy of the program, which holds the shelf only while it writes a pack's files."""


@dataclass(frozen=True)
class Summary:
    id: str
    title: str
    prompts: int = 0
    voices: int = 0
    problem: Message | None = None
    player: str | None = None


def _manifest(pack: Pack) -> bytes:
    def quoted(text: str) -> str:
        return json.dumps("".join(filter(str.isprintable, text)), ensure_ascii=False)

    lines = [f"version = {packs.VERSION}", f"title = {quoted(pack.title)}"]
    lines += [f"player = {quoted(pack.player)}"] if pack.player else []
    lines += [f"rules = [{', '.join(map(quoted, pack.rules))}]"] if pack.rules else []
    return "".join(f"{line}\n" for line in lines).encode()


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
    yield packs.MANIFEST, _manifest(pack)
    yield packs.SHEET, text.getvalue().encode()
    seconds = 0.0
    for path, name in names.items():
        write_audio(encoded := io.BytesIO(), samples := sound(path))
        if (seconds := seconds + len(samples) / RATE) > MOST_SOUND:
            raise RefereeError("packs-too-much-sound", minutes=MOST_SOUND // 60)
        yield name, encoded.getvalue()


def voiced_in(pack: Pack, language: str) -> Pack:
    """With the starter pack's voices in that language, if they speak it. A recording of the user's stays as it is."""
    starter = GAME.folder / STARTER

    def spoken(path: Path) -> Path:
        own = starter / language / path.relative_to(starter) if path.is_relative_to(starter) else path
        return own if own.is_file() else path

    prompts = tuple(replace(prompt, audio=prompt.audio and spoken(prompt.audio)) for prompt in pack.prompts)
    voices = {name: {said: spoken(path) for said, path in voice.items()} for name, voice in pack.voices.items()}
    return replace(pack, prompts=prompts, voices=voices)


class Shelf:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or user_folder()) / "packs"

    def ids(self) -> list[str]:
        found = sorted(path.name for path in self._folder.glob("[!.]*") if path.is_dir())
        return list(dict.fromkeys([STARTER, *found]))

    def path(self, id: str) -> Path:
        if id not in self.ids():
            raise RefereeError("packs-unknown", pack=id[:60])
        return GAME.folder / STARTER if id == STARTER else self._folder / id

    def read(self, id: str) -> Pack:
        """The starter pack's title is ours to translate. Any other is its owner's."""
        pack = read_pack(self.path(id))
        return replace(pack, title=str(Message("packs-starter"))) if id == STARTER else pack

    def summaries(self) -> list[Summary]:
        if any(self._folder.glob(f"{_DRAFT}*")):
            with suppress(OSError), self._lock(0):
                self._clear_drafts()
        return list(map(self._summary, self.ids()))

    def _summary(self, id: str) -> Summary:
        try:
            pack = self.read(id)
            for path in pack.sounds if id != STARTER else ():
                check_sound(path)
        except RefereeError as error:
            return Summary(id, id, problem=error.message)
        return Summary(id, pack.title, len(pack.prompts), len(pack.opponents), player=pack.player)

    def add(self, path: Path, name: str = "") -> str:
        with open_pack(path, name) as pack:
            return self._put(pack, read_sound)

    def make(self, pack: Pack, sounds: Mapping[Path, Audio] | None = None) -> str:
        """`sounds` has what the pack's paths stand for. A pack with none that is on the shelf is not made again."""
        pack = replace(pack, title=pack.title.strip()[: packs.LONGEST_TITLE])
        if not pack.title or not pack.prompts:
            raise RefereeError("packs-incomplete")
        same = (id for id, other in self._own().items() if not sounds and other == pack)
        return next(same, None) or self._put(pack, (sounds or {}).__getitem__)

    def rename_player(self, old: str, new: str | None) -> None:
        """With no new name, their packs are deleted."""
        for id, pack in self._own().items():
            if pack.player and same_name(pack.player, old):
                if new is None:
                    self.delete(id)
                    continue
                renamed = replace(pack, player=new, title=pack.title.replace(pack.player, new)[: packs.LONGEST_TITLE])
                try:
                    write_whole(self.path(id) / packs.MANIFEST, _manifest(renamed))
                except OSError as error:
                    raise RefereeError("packs-unsaved", folder=self._folder, cause=system_cause(error)) from None

    def _own(self) -> dict[str, Pack]:
        """The user's packs that can be read."""
        found = {}
        for id in self.ids()[1:]:
            with suppress(RefereeError):
                found[id] = self.read(id)
        return found

    def zipped(self, id: str) -> bytes:
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, content in _files(self.read(id), read_sound):
                archive.writestr(name, content)
        return packed.getvalue()

    def delete(self, id: str) -> None:
        if id == STARTER:
            raise RefereeError("packs-starter-stays")
        try:
            shutil.rmtree(self.path(id))
        except OSError as error:
            raise RefereeError("packs-undeleted", pack=id, cause=system_cause(error)) from None

    def _put(self, pack: Pack, sound: Callable[[Path], Audio]) -> str:
        """All or nothing, and never over another pack."""
        files = dict(_files(pack, sound))
        stem = "-".join(re.findall(r"[a-z0-9]+", anyascii(pack.title).lower()))[:40] or "pack"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._lock(_PATIENCE):
                self._clear_drafts()
                taken = self.ids()
                id = next(id for number in count(1) if (id := stem if number == 1 else f"{stem}-{number}") not in taken)
                with tempfile.TemporaryDirectory(dir=self._folder, prefix=_DRAFT) as draft:
                    for name, content in files.items():
                        (path := Path(draft, id, name)).parent.mkdir(parents=True, exist_ok=True)
                        path.write_bytes(content)
                    Path(draft, id).rename(self._folder / id)
        except OSError as error:
            raise RefereeError("packs-unsaved", folder=self._folder, cause=system_cause(error)) from None
        return id

    def _lock(self, seconds: float) -> FileLock:
        return FileLock(self._folder.with_suffix(".lock"), timeout=seconds)

    def _clear_drafts(self) -> None:
        """Whoever writes a draft holds the lock. So one that is found under the lock was left by a killed program."""
        for draft in self._folder.glob(f"{_DRAFT}*"):
            shutil.rmtree(draft, ignore_errors=True)
