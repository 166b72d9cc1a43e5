"""The recognisers for songs, by name."""

from pathlib import Path
from typing import TYPE_CHECKING

from referee.catalog import store
from referee.catalog.models import Progress, known_models
from referee.core import libraries
from referee.core.errors import RefereeError
from referee.core.messages import listed
from referee.hearing.engines import ENGINES, ready_in, would_not_load

if TYPE_CHECKING:
    from referee.hearing.song import SongReader

MODELS = {"whisper": "whisper-small", "vosk": "vosk-en"}
_READY = {"whisper": ("model.bin",), "vosk": ("am/final.mdl", "final.mdl")}
"""A folder with one of these files is a model that the engine can load as it stands."""


def _given(engine: str, folder: Path) -> Path:
    if found := ready_in(folder, _READY[engine]):
        return found
    # A table has one --model, and Whisper's for calls is not the one for songs.
    model = known_models()[MODELS[engine]]
    if engine == "whisper" and (folder / "encoder.onnx").is_file() and store.is_whole(model):
        return store.folder_of(model)
    raise RefereeError(
        "songs-no-model", folder=folder, engine=engine, exists=folder.is_dir(), file=_READY[engine][0], name=model.name
    )


def open_song_reader(
    engine: str = ENGINES[0], folder: Path | None = None, progress: Progress | None = None
) -> "SongReader":
    """Loads the engine's model from `folder`, or else from the store, which fetches it the first time."""
    if engine not in MODELS:
        raise RefereeError("engines-unknown", name=engine, engines=listed(MODELS, "or"))
    if engine == "whisper":
        libraries.load("ctranslate2")
    found = _given(engine, folder) if folder else store.ensure(known_models()[MODELS[engine]], progress)
    if engine == "vosk":
        from referee.hearing.song_vosk import VoskSongReader

        return VoskSongReader(found, english=folder is None)
    from referee.hearing.song_whisper import WhisperSongReader

    try:
        return WhisperSongReader(found)
    except (RuntimeError, ValueError, KeyError, OSError, MemoryError) as error:
        raise would_not_load(found, error, given=folder is not None) from error
