"""Reads a pack of prompts for practice: a folder, or a zip of one.

prompts.csv                 card, forbidden, and optionally other, previous and audio; or .xlsx, or .ods
pack.toml                   version, title, player and rules; without it, version 1 under the folder's name
voices/NAME/CALL.flac       a voice that has every call can be an opponent
"""

import os
import re
import tempfile
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from referee.audio.files import Recording
from referee.audio.sources import Audio
from referee.audio.takes import tidied
from referee.core.errors import RefereeError, system_cause
from referee.core.events import RATE
from referee.core.garbled import ungarbled
from referee.core.messages import Message, listed
from referee.core.players import LONGEST_NAME
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.calls import Due, right_call
from referee.games.parrattle.rules.cards import CALLS, Call, Card, Pawns, in_order
from referee.games.parrattle.rules.game import Game
from referee.games.parrattle.typed import in_english, read_card, read_pawns
from referee.store.files import about, check_version
from referee.store.sheets import Row, decoded, read_sheet
from referee.store.zips import inner_parts, unpack

VERSION = 1
SHEET, MANIFEST, VOICES = "prompts.csv", "pack.toml", "voices"
_SHEETS = (SHEET, "prompts.xlsx", "prompts.ods")
COLUMNS = ("card", "forbidden", "other", "previous", "audio")
MOST_PROMPTS = 5000
LONGEST_SOUND = 10
"""Seconds: a sentence."""
LONGEST_TITLE = 60
SOUND_FILES = (".flac", ".wav", ".ogg", ".mp3", ".m4a")
_LARGEST_MANIFEST = 10_000
_SPELLINGS = {call.replace("-", ""): call for call in CALLS}


@dataclass(frozen=True)
class Prompt:
    card: Card
    forbidden: Pawns
    other: Card | None = None
    previous: Call | None = None
    audio: Path | None = None

    @classmethod
    def of(cls, game: Game) -> "Prompt":
        """The position of the card that was just laid."""
        other = game.laid[-2] if len(game.laid) > 1 else None
        return cls(game.laid[-1], game.forbidden, other, min(game.previous, default=None))

    @property
    def cells(self) -> list[str]:
        """The position, as prompts.csv has it."""
        return [str(self.card), "+".join(in_order(self.forbidden)), str(self.other or ""), self.previous or ""]

    @property
    def key(self) -> str:
        """The same for the same position in any pack."""
        return "/".join(self.cells)

    def due(self, animals: bool = True) -> Due:
        previous = frozenset({self.previous} if self.previous else ())
        return right_call(self.card, self.other, self.forbidden, previous, animals)


Voice = Mapping[str, Path]
"""By what is said: calls, and perhaps `um` and swaps such as `blue-out`."""


@dataclass(frozen=True)
class Pack:
    title: str
    prompts: tuple[Prompt, ...]
    voices: Mapping[str, Voice]
    player: str | None = None
    """Whose voice or lost turns it holds."""
    rules: tuple[str, ...] = ()
    """The house rules that it is drilled under, as `--rule` takes them."""

    @property
    def opponents(self) -> list[Voice]:
        """The voices that have every call."""
        return [voice for voice in self.voices.values() if voice.keys() >= set(CALLS)]

    @property
    def sounds(self) -> list[Path]:
        spoken = [path for voice in self.voices.values() for path in voice.values()]
        return list(dict.fromkeys([*(prompt.audio for prompt in self.prompts if prompt.audio), *spoken]))


def parse_call(text: str) -> Call:
    if call := _SPELLINGS.get(re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", in_english(text)).casefold())):
        return call
    raise RefereeError("packs-no-call", text=text[:40], calls=listed(CALLS, "comma"))


def read_sound(path: Path) -> Audio:
    """Trimmed and levelled, so that every prompt is as loud as the next and the clock starts where it ends."""
    recording = Recording(path, end=LONGEST_SOUND + 1)
    samples = np.concatenate([np.zeros(0, np.float32), *(block.tracks[0] for block in recording)])
    if recording.flaws.keys() & {"length", "damage", "unheard"}:
        raise RefereeError("packs-cut-sound", path=path)
    if len(samples) > LONGEST_SOUND * RATE:
        raise RefereeError("packs-long-sound", path=path, seconds=LONGEST_SOUND)
    if not samples.any():
        raise RefereeError("packs-silent-sound", path=path)
    return tidied(samples)


def check_sound(path: Path) -> None:
    """Refuses a sound that is cut or damaged. A whole FLAC file, as ours are, passes without FFmpeg's slow start."""
    import soundfile

    if path.suffix == ".flac":
        with suppress(soundfile.LibsndfileError), soundfile.SoundFile(path) as file:
            if 0 < file.frames == len(file.read(LONGEST_SOUND * file.samplerate, "int16")):
                return
    read_sound(path)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


class _Folder:
    """Finds files as Windows and macOS would, whatever their letter case, and never outside itself."""

    def __init__(self, root: Path) -> None:
        self.root, self._real = root, os.path.realpath(root)
        self.listing = cache(self._listing)
        self._near = cache(lambda folder: {_folded(name): path for name, path in self.listing(folder).items()})

    def _listing(self, folder: Path) -> dict[str, Path]:
        inside = sorted(folder.iterdir()) if folder.is_dir() else []
        return {path.name: path for path in inside if not path.name.startswith(".")}

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._real)

    def find(self, name: str) -> Path | None:
        parts, path = inner_parts(name), self.root
        for part in parts or ():
            found = self.listing(path).get(part) or self._near(path).get(_folded(part))
            found = found or self.listing(path).get(ungarbled(part, self.listing(path)) or "")
            if found is None:
                return None
            if not self.holds(path := found):
                break
        if parts is None or not self.holds(path):
            raise RefereeError("packs-leads-outside", name=name[:80])
        return path

    def sound(self, name: str) -> Path:
        if (path := self.find(name)) and path.is_file():
            return path
        raise RefereeError("packs-no-file", name=name[:80])


def _manifest(path: Path | None) -> dict[str, Any]:
    if path is None or not path.is_file():
        return {}
    try:
        with path.open("rb") as file:
            text = decoded(file.read(_LARGEST_MANIFEST)).removeprefix("\ufeff").replace("\xa0", " ")
        # A word processor curls the quotes round a title, and an old Mac ends its lines its own way.
        text = re.sub(r"(?m)=\s*[“„](.*)[”“]\s*$", r'= "\1"', "\n".join(text.splitlines()))
        table = {name.lower(): value for name, value in tomllib.loads(text).items()}
    except (ValueError, RecursionError):
        raise RefereeError("packs-damaged-manifest", path=path, version=VERSION) from None
    version = re.fullmatch(r"([0-9]{1,9})(\.0)?", str(table.get("version", VERSION)))
    check_version(path, version and int(version[1]), VERSION)
    rules = table.get("rules", [])
    with about(path):
        table["rules"] = tuple(map(str, rules if isinstance(rules, list) else [rules]))
        GAME.players(["?"], table["rules"])
    return table


def _prompt(row: Row, folder: _Folder) -> Prompt:
    return Prompt(
        row.need("card", read_card, Message("packs-card-cure")),
        row.need("forbidden", read_pawns, Message("packs-forbidden-cure")),
        row.read("other", read_card),
        row.read("previous", parse_call),
        row.read("audio", folder.sound),
    )


def _voices(folder: _Folder) -> Iterator[tuple[str, Voice]]:
    top = folder.find(VOICES)
    for name, path in folder.listing(top).items() if top else ():
        files = [file for file in folder.listing(path).values() if file.suffix.lower() in SOUND_FILES]
        voice = {file.stem.lower(): file for file in files if folder.holds(file) and file.is_file()}
        if not voice.keys().isdisjoint(CALLS):
            yield name, voice


def read_pack(root: Path, name: str = "") -> Pack:
    try:
        folder = _Folder(root)
        with about(root):
            manifest, voices = folder.find(MANIFEST), dict(_voices(folder))
            sheet = next(filter(None, map(folder.find, _SHEETS)), None)
        facts = _manifest(manifest)
        title, player = str(facts.get("title") or name or root.resolve().name), str(facts.get("player", "")).strip()
        if not sheet or not sheet.is_file():
            raise RefereeError("packs-no-sheet", path=root, sheet=SHEET)
        rows = read_sheet(sheet, COLUMNS, "card", in_english)
        if not 0 < len(rows) <= MOST_PROMPTS:
            raise RefereeError("packs-count", path=sheet, count=len(rows), most=MOST_PROMPTS)
        prompts = tuple(_prompt(row, folder) for row in rows)
        return Pack(title[:LONGEST_TITLE], prompts, voices, player[:LONGEST_NAME] or None, facts.get("rules", ()))
    except OSError as error:
        raise RefereeError("packs-unreadable", path=root, cause=system_cause(error)) from None


@contextmanager
def open_pack(path: Path, name: str = "") -> Iterator[Pack]:
    """A zip's sounds can be read only while it is open. `name` is the title of a pack that states none."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long.
        raise RefereeError("packs-missing", path=path, sheet=SHEET)
    if path.is_dir() or path.name.lower() in _SHEETS:
        yield read_pack(path if path.is_dir() else path.parent, name)
        return
    with tempfile.TemporaryDirectory(prefix="referee-pack-") as scratch:
        unpack(path, root := Path(scratch))
        # Most people zip the folder, not what is in it.
        while len(inside := list(root.iterdir())) == 1 and inside[0].is_dir():
            root = inside[0]
        try:
            yield read_pack(root, name or path.stem)
        except RefereeError as error:
            raise RefereeError(error.message.replacing(str(root), str(path))) from None
