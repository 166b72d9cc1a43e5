"""The model store: each model is fetched, checked and prepared once, and then used with no network.

A model's folder appears by one rename, with a manifest of its files, so it is either whole or absent. Work on it is
done under a lock, in a folder beside it that keeps the files that have arrived for the next try.
"""

import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.catalog.folders import cache_folder
from referee.catalog.models import TOKENIZER, WRITER, Model, ModelFile, Progress, checksum
from referee.core import libraries
from referee.core.errors import RefereeError, system_cause
from referee.core.messages import Message

MANIFEST = "referee-manifest.json"
VERSION = 1
ROOM = 1.5
"""Free space needed, as a multiple of a model's download: the files, and what is made of them."""


def folder_of(model: Model) -> Path:
    return cache_folder() / "models" / f"{model.name}-{model.edition}"


def is_whole(model: Model, folder: Path | None = None, thorough: bool = False) -> bool:
    """Unless `thorough`, only files that were touched since they were stored are read through."""
    folder = folder or folder_of(model)
    try:
        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        if manifest["version"] > VERSION:
            raise RefereeError("models-newer", folder=folder)
        for name, (size, changed, sha256) in manifest["files"].items():
            status = (folder / name).stat()
            if status.st_size != size:
                return False
            if (thorough or status.st_mtime_ns != changed) and checksum(folder / name) != sha256:
                return False
        return bool(manifest["edition"] == model.edition)
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return False


def ensure(model: Model, progress: Progress | None = None, source: Path | None = None, thorough: bool = False) -> Path:
    """The model's folder, ready to use. If it is missing or damaged, it is fetched, or taken from `source`."""
    folder, progress = folder_of(model), progress or (lambda done, total: None)
    if not is_whole(model, thorough=thorough):
        with _locked(model) as work:
            # Another copy of the program may have done it while this one waited.
            if not is_whole(model, thorough=thorough):
                _install(model, work, progress, source)
    elif _is_outdated(model, folder):
        # If the disk is full or read-only, the song model still works as it is, though it starts more slowly.
        with suppress(*[RefereeError] if model.prepare == "convert" else []), _locked(model) as work:
            if _is_outdated(model, folder):
                _install(model, work, progress, source=folder)
    return folder


def remove(model: Model) -> None:
    with _locked(model) as work:
        for folder in folder_of(model), work:
            if folder.exists():
                shutil.rmtree(folder)


def _is_outdated(model: Model, folder: Path) -> bool:
    newest = {"graphs": WRITER, "convert": TOKENIZER}.get(model.prepare)
    return newest is not None and not (folder / newest).exists()


def _not_stored(model: Model, cause: Message | str) -> RefereeError:
    return RefereeError("models-not-stored", name=model.name, folder=folder_of(model).parent, cause=cause)


@contextmanager
def _locked(model: Model) -> Iterator[Path]:
    from filelock import FileLock

    folder = folder_of(model)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            yield folder.with_name(f"{folder.name}.partial")
    except OSError as error:
        raise _not_stored(model, system_cause(error)) from error


def _install(model: Model, work: Path, progress: Progress, source: Path | None) -> None:
    ready, replaced = work / "ready", work / "replaced"
    for folder in ready, replaced:
        shutil.rmtree(folder, ignore_errors=True)
    try:
        if source and is_whole(model, source, thorough=True):
            progress(model.size, model.size)
            shutil.copytree(source, ready)
            if _is_outdated(model, ready):
                _convert(model, "upgrade", ready)
        else:
            if model.prepare == "convert":
                libraries.load("ctranslate2")  # Its lack is better told before a large download than after.
            _gather(model, work / "raw", progress, source)
            _prepare(model, work / "raw", ready)
        _write_manifest(model, ready)
        if folder_of(model).exists():
            folder_of(model).rename(replaced)
        ready.rename(folder_of(model))
    finally:
        shutil.rmtree(ready, ignore_errors=True)
    shutil.rmtree(work, ignore_errors=True)


def _write_manifest(model: Model, folder: Path) -> None:
    files = {
        file.relative_to(folder).as_posix(): (file.stat().st_size, file.stat().st_mtime_ns, checksum(file))
        for file in folder.rglob("*")
        if file.is_file() and file.name != MANIFEST
    }
    manifest = {"version": VERSION, "edition": model.edition, "files": files}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")


def _gather(model: Model, raw: Path, progress: Progress, source: Path | None) -> None:
    raw.mkdir(parents=True, exist_ok=True)
    room = ROOM + (model.prepare == "kokoro")  # Its weights are written again at their full size.
    needed = room * model.size - sum(file.stat().st_size for file in raw.rglob("*") if file.is_file())
    if shutil.disk_usage(raw).free < needed:
        raise _not_stored(model, Message("models-no-room", megabytes=round(needed / 1e6)))
    done = 0
    for file in model.files:
        progress(done, model.size)
        if not file.matches(raw / file.name):
            _obtain(model, file, raw / file.name, source, progress, done)
        done += file.size
    progress(done, model.size)


def _obtain(model: Model, file: ModelFile, target: Path, source: Path | None, progress: Progress, done: int) -> None:
    if source:
        copy = next(filter(file.matches, (source, source / file.name, source / file.path)), None)
        if not copy:
            raise RefereeError("models-not-in-folder", folder=source, file=file.name, url=model.url(file))
        shutil.copyfile(copy, target)
        return
    from referee.catalog.download import cached_copy, download

    if (copy := cached_copy(model, file)) and file.matches(copy):
        shutil.copyfile(copy, target)
    else:
        download(model, file, target, lambda held: progress(done + held, model.size))


def _prepare(model: Model, raw: Path, ready: Path) -> None:
    if model.prepare == "copy":
        raw.rename(ready)
    elif model.prepare == "unzip":
        # The archive has passed its checksum, so what it holds is known: one folder.
        unpacked = ready.with_name("unpacked")
        shutil.rmtree(unpacked, ignore_errors=True)
        with zipfile.ZipFile(raw / model.files[0].name) as archive:
            archive.extractall(unpacked)
        next(unpacked.iterdir()).rename(ready)
    else:
        _convert(model, model.prepare, raw, ready)


def _convert(model: Model, module: str, *folders: Path) -> None:
    """In a process of its own, so that the memory it needs is given back."""
    command = [sys.executable, "-m", f"referee.catalog.{module}", *map(str, folders)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if result.returncode:
        lines = result.stderr.strip().splitlines()
        cause = lines[-1] if lines else Message("models-stopped")
        raise RefereeError("models-not-converted", name=model.name, cause=cause)
