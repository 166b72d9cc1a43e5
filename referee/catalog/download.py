"""Fetches one pinned file. It is the only code in the referee that uses the internet, and is imported only for that."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import huggingface_hub
import pooch  # type: ignore[import-untyped]
from huggingface_hub import constants

from referee.catalog.models import Model, ModelFile
from referee.core.errors import RefereeError
from referee.core.messages import Message

TRIES = 3
"""Within each try, Hugging Face's client also resumes a download that is cut off."""
CHUNK = 1 << 16
"""Bytes between reports of progress. At the client's own 10 MB, the bar would stand still on a slow line."""
TIMEOUT = 30
"""Seconds to wait for a server in each try. A mirror may fetch a large file itself before it answers."""

constants.HF_HUB_DISABLE_TELEMETRY = True
constants.HF_HUB_DISABLE_XET = True  # That way of fetching keeps a cache and logs of its own in the user's home.
constants.DOWNLOAD_CHUNK_SIZE = CHUNK
constants.HF_HUB_DOWNLOAD_TIMEOUT = max(constants.HF_HUB_DOWNLOAD_TIMEOUT, TIMEOUT)
huggingface_hub.logging.set_verbosity_error()
pooch.get_logger().setLevel("ERROR")


class _Bar:
    """As much of a tqdm bar as the two libraries use."""

    def __init__(self, progress: Callable[[int], object]) -> None:
        self._progress = progress
        self.held = self.total = 0

    def update(self, count: int) -> None:
        self.held += count
        self._progress(self.held)

    def reset(self) -> None:
        self.held = 0

    def close(self, *_: object) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    __exit__ = close


def cached_copy(model: Model, file: ModelFile) -> Path | None:
    """Where Hugging Face's own tools keep the file, if they have fetched it."""
    if not model.repository:
        return None
    found = huggingface_hub.try_to_load_from_cache(model.repository, file.path, revision=model.revision)
    return Path(found) if isinstance(found, str) else None


def download(model: Model, file: ModelFile, target: Path, progress: Callable[[int], object]) -> None:
    """Returns only when `target` has the right size and checksum."""
    scratch, host = target.with_name("downloading"), urlsplit(model.url(file)).hostname or ""
    for _ in range(TRIES):
        shutil.rmtree(scratch, ignore_errors=True)  # A killed program leaves a part that no library takes up again.
        bar = _Bar(lambda held: progress(min(held, file.size)))
        try:
            fetched = Path(_fetch(model, file, scratch, bar))
            if file.matches(fetched):
                fetched.replace(target)
                return
            cause = Message("models-wrong-checksum", file=file.name)
        except Exception as error:  # The libraries pass on the errors of two HTTP clients, which share no base.
            if isinstance(error, OSError) and error.errno:
                raise  # The disk failed, and not the network.
            cause = _cause(error, host, began=bar.held > 0)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    raise RefereeError("models-not-fetched", name=model.name, cause=cause)


def _fetch(model: Model, file: ModelFile, folder: Path, bar: Any) -> str:
    if model.address:
        downloader = pooch.HTTPDownloader(progressbar=bar, chunk_size=CHUNK, timeout=TIMEOUT)
        return str(pooch.retrieve(model.url(file), None, file.name, folder, downloader=downloader))
    # Forced, because otherwise it would take a damaged file from its cache, and wait 23 s to say that it is offline.
    fetched = huggingface_hub.hf_hub_download(
        model.repository,
        file.path,
        revision=model.revision,
        local_dir=folder,
        force_download=True,
        etag_timeout=TIMEOUT,
        token=False,
        tqdm_class=lambda **_: bar,
    )
    return str(fetched)


def _cause(error: Exception, host: str, began: bool) -> Message:
    for each in error, error.__cause__:
        if (response := getattr(each, "response", None)) is not None:
            return Message("models-refused", host=host, status=response.status_code)
    return Message("models-cut-off") if began else Message("models-unreachable", host=host)
