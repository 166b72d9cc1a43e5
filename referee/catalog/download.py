"""Fetches one pinned file. It is the only code in the referee that uses the internet."""

import time
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests

from referee.catalog.models import ModelFile

TRIES = 3
"""Tries in a row that get no further, before giving up. One that gets further is not counted."""
PAUSE = 1.0
"""Seconds between tries."""
TIMEOUT = (15, 120)
"""Seconds to connect, and between bytes: a mirror may fetch a large file itself before it answers."""
CHUNK = 1 << 16


class DownloadError(Exception):
    """Its message is the cause alone, to be put into a sentence."""


def download(url: str, wanted: ModelFile, target: Path, progress: Callable[[int], object]) -> None:
    """Goes on from what `target` already holds, and returns only when it has the right size and checksum."""
    target.touch()
    failures = furthest = 0
    while True:
        try:
            if target.stat().st_size < wanted.size:
                _append(url, wanted.size, target, progress)
            if target.stat().st_size < wanted.size:
                raise DownloadError("the download was cut off")
            if wanted.matches(target):
                return
            target.write_bytes(b"")
            raise DownloadError(f"{wanted.name} came with the wrong checksum")
        except DownloadError:
            failures += target.stat().st_size <= furthest
            furthest = max(furthest, target.stat().st_size)
            if failures == TRIES:
                raise
        time.sleep(PAUSE)


def _append(url: str, size: int, target: Path, progress: Callable[[int], object]) -> None:
    held, host = target.stat().st_size, urlsplit(url).hostname
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    try:
        with requests.get(url, headers=headers, stream=True, timeout=TIMEOUT) as response:
            if not response.ok:
                raise DownloadError(f"{host} answered {response.status_code}")
            with target.open("ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
                for chunk in response.iter_content(CHUNK):
                    file.write(chunk)
                    if file.tell() > size:
                        return
                    progress(file.tell())
    except requests.ConnectionError as error:
        raise DownloadError(f"{host} could not be reached") from error
    except requests.RequestException as error:
        raise DownloadError("the download was cut off") from error
