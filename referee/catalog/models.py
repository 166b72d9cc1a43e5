"""The list of models that can be fetched: models/models.toml."""

import hashlib
import json
import os
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from referee.core.messages import Message
from referee.core.paths import data_folder

TOKENIZER = "tokenizer.json"
"""In a Whisper model's folder. One that lacks it is read by referee/catalog/upgrade.py."""
WRITER = "writer.onnx"
"""In the folder of the model that hears calls. One that lacks it is upgraded there too."""
Progress = Callable[[int, int], object]
"""Is given the bytes that are there, and the bytes in all. When they are equal, the model is being prepared."""


def checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@dataclass(frozen=True)
class ModelFile:
    path: str
    """Within the model's repository or address."""
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    def matches(self, file: Path) -> bool:
        return file.is_file() and file.stat().st_size == self.size and checksum(file) == self.sha256


@dataclass(frozen=True)
class Model:
    name: str
    licence: str
    prepare: Literal["convert", "graphs", "unzip", "copy", "kokoro"]
    files: tuple[ModelFile, ...]
    repository: str = ""
    revision: str = ""
    """Both on Hugging Face, unless there is an `address`."""
    address: str = ""

    @property
    def title(self) -> Message:
        return Message("models-title", name=self.name)

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def edition(self) -> str:
        """Changes whenever a pinned file does, or the kind of thing that is made of them."""
        parts = self.prepare, *(file.sha256 for file in self.files)
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:8]

    def url(self, file: ModelFile) -> str:
        hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
        return f"{self.address or f'{hub}/{self.repository}/resolve/{self.revision}'}/{file.path}"


def known_models() -> dict[str, Model]:
    table = tomllib.loads((data_folder("models") / "models.toml").read_text(encoding="utf-8"))
    return {
        name: Model(name=name, **entry | {"files": tuple(ModelFile(**file) for file in entry["files"])})
        for name, entry in table["models"].items()
    }


def kokoro_voices() -> dict[str, dict[str, Any]]:
    """By language, the announcer's accent for eSpeak, and its style and speed for Kokoro."""
    return dict(json.loads((data_folder("models") / "announcers.json").read_text(encoding="utf-8"))["voices"])


def voice_model(language: str) -> str:
    """A language that has no voice of its own gets the English one."""
    return "voice-kokoro" if language in kokoro_voices() else "voice-en"
