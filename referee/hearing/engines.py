"""The recognisers, by name."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from referee.catalog import store
from referee.catalog.models import WRITER, Progress, known_models
from referee.core import libraries
from referee.core.errors import RefereeError
from referee.core.languages import languages
from referee.core.messages import listed, verbatim
from referee.core.vocabulary import Vocabulary

if TYPE_CHECKING:
    from referee.hearing.recogniser import Recogniser

ENGINES = ("whisper", "vosk")
"""The first is the default."""
MODELS = {"whisper": "whisper-base", "vosk": "vosk-en"}
_READY = {"whisper": (WRITER,), "vosk": ("am/final.mdl", "final.mdl")}
"""A folder with one of these files is a model that the engine can load as it stands."""


def ready_in(given: Path, names: tuple[str, ...]) -> Path | None:
    """The folder that holds one of these files. Unzipping by hand often leaves the model one folder down."""
    folders = (given, *sorted(given.glob("*/")))
    return next((folder for folder in folders if any((folder / name).is_file() for name in names)), None)


def would_not_load(found: Path, error: Exception, given: bool) -> RefereeError:
    return RefereeError("engines-would-not-load", folder=found, cause=verbatim(str(error).strip()), given=given)


def _folder(engine: str, given: Path | None, progress: Progress | None, name: str | None = None) -> Path:
    model = known_models()[name or MODELS[engine]]
    if given is None:
        return store.ensure(model, progress)
    if not given.exists():
        raise RefereeError("engines-no-folder", folder=given)
    if folder := ready_in(given, _READY[engine]):
        return folder
    if (older := ready_in(given, (store.MANIFEST,))) and store.is_whole(model, older):
        return store.ensure(model, progress, source=older)
    download = model.files[-1].name
    if given.name != download and not (given / download).is_file():
        raise RefereeError("engines-no-model", folder=given, engine=engine, ready=_READY[engine][0], download=download)
    return store.ensure(model, progress, source=given)


def _language_named(path: Path) -> str | None:
    """That of a file or folder with a name such as `de`, `vosk-de` or `vosk-model-small-de-0.15.zip`."""
    words = re.split(r"[-_.]", path.name.lower())
    return next((word for word in words if word in languages()), None) if "vosk" in words or not words[1:] else None


def vosk_folder(language: str, given: Path | None, progress: Progress | None, only: str) -> Path:
    """`given` is a model, or holds one for each language. A model whose name tells none is `only` for that one."""
    if given and given.exists():
        inside = [path for path in sorted(given.glob("*")) if _language_named(path)]
        own = next((path for path in (*inside, given) if _language_named(path) == language), None)
        if not own and (inside or _language_named(given) or language != only):
            raise RefereeError("vosk-no-model-in", folder=given, language=language)
        given = own or given
    if (name := f"vosk-{language}") in known_models():
        return _folder("vosk", given, progress, name)
    if not (folder := given and ready_in(given, _READY["vosk"])):
        raise RefereeError("vosk-no-download", language=language)
    return folder


def open_recogniser(
    vocabulary: Vocabulary, engine: str = ENGINES[0], folder: Path | None = None, progress: Progress | None = None
) -> "Recogniser":
    """Loads the engine's model from `folder`, or else from the store, which fetches it the first time."""
    if engine not in ENGINES:
        raise RefereeError("engines-unknown", name=engine, engines=listed(ENGINES, "or"))
    # Hearing needs it with either engine, and its lack is better told before a download than after.
    libraries.load("onnxruntime")
    if engine == "vosk":
        from referee.hearing.polyglot import Polyglot
        from referee.hearing.vosk import VoskRecogniser

        def open_one(words: Vocabulary) -> VoskRecogniser:
            return VoskRecogniser(vosk_folder(words.language, folder, progress, vocabulary.language), words)

        return Polyglot(vocabulary, open_one)
    from referee.hearing.whisper import WhisperRecogniser

    found = _folder(engine, folder, progress)
    try:
        return WhisperRecogniser(found, vocabulary)
    except (ValueError, KeyError, OSError, MemoryError) as error:
        raise would_not_load(found, error, given=folder is not None) from error
