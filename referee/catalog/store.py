"""The model store: each model is fetched, checked and prepared once, and then used with no network.

A model's folder appears by one rename, with a manifest of its files, so it is either whole or absent. Work on it is
done under a lock, in a folder beside it that keeps a broken-off download for the next try.
"""

import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from referee.catalog.folders import cache_folder
from referee.catalog.models import Model, ModelFile, Progress, checksum
from referee.core.errors import RefereeError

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
            raise RefereeError(f"{folder} was stored by a newer Referee. Update this one, or delete that folder.")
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
    folder = folder_of(model)
    if not is_whole(model, thorough=thorough):
        with _locked(model) as work:
            # Another copy of the program may have done it while this one waited.
            if not is_whole(model, thorough=thorough):
                _install(model, work, progress or (lambda done, total: None), source)
    return folder


def remove(model: Model) -> None:
    with _locked(model) as work:
        for folder in folder_of(model), work:
            if folder.exists():
                shutil.rmtree(folder)


@contextmanager
def _locked(model: Model) -> Iterator[Path]:
    from filelock import FileLock

    folder = folder_of(model)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            yield folder.with_name(f"{folder.name}.partial")
    except OSError as error:
        raise RefereeError(
            f"{model.name} could not be stored in {folder.parent}: {error.strerror or error}. "
            "Make room there, or name another folder in REFEREE_CACHE."
        ) from error


def _install(model: Model, work: Path, progress: Progress, source: Path | None) -> None:
    raw, ready = work / "raw", work / "ready"
    shutil.rmtree(ready, ignore_errors=True)
    raw.mkdir(parents=True, exist_ok=True)
    if source and is_whole(model, source, thorough=True):
        shutil.copytree(source, ready)
    else:
        needed = ROOM * model.size - sum(file.stat().st_size for file in raw.iterdir())
        if shutil.disk_usage(raw).free < needed:
            raise OSError(f"it needs {needed / 1e6:.0f} MB of free space")
        done = 0
        for file in model.files:
            _obtain(model, file, raw / file.name, source, progress, done)
            done += file.size
            progress(done, model.size)
        _prepare(model, raw, ready)
    files = {
        file.relative_to(ready).as_posix(): (file.stat().st_size, file.stat().st_mtime_ns, checksum(file))
        for file in ready.rglob("*")
        if file.is_file() and file.name != MANIFEST
    }
    manifest = {"version": VERSION, "edition": model.edition, "files": files}
    (ready / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
    shutil.rmtree(folder_of(model), ignore_errors=True)
    ready.rename(folder_of(model))
    shutil.rmtree(work, ignore_errors=True)


def _obtain(model: Model, file: ModelFile, target: Path, source: Path | None, progress: Progress, done: int) -> None:
    copies = (source, source / file.name, source / file.path) if source else (model.hub_copy(file),)
    if copy := next(filter(file.matches, copies), None):
        shutil.copyfile(copy, target)
        return
    if source:
        raise RefereeError(f"{source} holds no whole {file.name}. Copy it there from {model.url(file)}")
    from referee.catalog.download import DownloadError, download

    progress(done, model.size)
    try:
        download(model.url(file), file, target, lambda held: progress(done + held, model.size))
    except DownloadError as error:
        raise RefereeError(
            f"{model.name} could not be fetched: {error}. Connect to the internet and try again, "
            f"or use `referee models install {model.name} FOLDER`."
        ) from error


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
        command = [sys.executable, "-m", f"referee.catalog.{model.prepare}", str(raw), str(ready)]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if result.returncode:
            cause = (result.stderr.strip().splitlines() or ["it was stopped"])[-1]
            raise RefereeError(
                f"{model.name} could not be converted: {cause}. It needs 1 GB of memory; close other programs, "
                "and try again."
            )
