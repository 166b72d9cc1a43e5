"""The few seconds of sound around each ruling of a match. No other sound is ever stored."""

import io
import json
import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from referee.core.events import Heard, Playback
from referee.store.files import write_whole
from referee.store.upgrade.sounds import upgraded_labels

if TYPE_CHECKING:
    from referee.hearing.recogniser import Samples

KEPT_DAYS = 7
"""Long enough to finish a match, or an argument, at the next games night."""


class Labels(BaseModel):
    version: Literal[2] = 2
    sounds: tuple[Heard, ...] = ()
    playback: tuple[Playback, ...] = ()


def _report(job: Future[None]) -> None:
    if error := job.exception():
        logging.getLogger(__name__).error("A ruling's sound could not be kept.", exc_info=error)


class Clips:
    """Each is a FLAC file named for its turn and for the millisecond of the audio clock at which it starts.

    A JSON file of the same name says what was heard in it. A turn that was undone keeps its clip, as undo can bring the
    turn back. So one number may have several.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._writer = ThreadPoolExecutor(1, "clips")

    def keep(self, turn: int, start: float, samples: "Samples", replacing: float | None = None) -> None:
        """Returns at once: encoding and writing stay off the game's loop. `replacing` is another clip's start."""
        if samples.any():
            self._writer.submit(self._write, turn, start, samples, replacing).add_done_callback(_report)

    def find(self, turn: int, moment: float | None = None) -> tuple[Path, float] | None:
        """A turn's clip and the moment at which it starts: the last to start by that `moment`, or else the newest."""
        found = []
        for path in self._folder.glob(f"turn-{turn}-at-*.flac"):
            with suppress(ValueError, OSError):  # A file manager's "… copy.flac".
                start = int(path.stem.rpartition("at-")[2]) / 1000
                found.append(
                    (start if moment is not None and start <= moment else -1, path.stat().st_mtime, path, start)
                )
        return max(found)[2:] if found else None

    def label(self, turn: int, start: float, labels: Labels) -> None:
        """Returns at once. A turn with no clip gets no labels."""
        self._writer.submit(self._write_labels, self._path(turn, start), labels).add_done_callback(_report)

    def labels(self, clip: Path) -> Labels:
        """Labels that are damaged, or from a newer release, count as none: the clip still plays."""
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            stored = json.loads(clip.with_suffix(".json").read_bytes())
            return Labels.model_validate(upgraded_labels(stored) if stored["version"] == 1 else stored)
        return Labels()

    def close(self) -> None:
        self._writer.shutdown()

    def _path(self, turn: int, start: float) -> Path:
        return self._folder / f"turn-{turn}-at-{round(start * 1000)}.flac"

    def _write(self, turn: int, start: float, samples: "Samples", replacing: float | None) -> None:
        from referee.audio.files import write_audio

        # A full disk costs a replay and nothing more; the record is what warns the table.
        with suppress(OSError):
            for old in self._folder.glob(f"{self._path(turn, replacing).stem}.*") if replacing is not None else ():
                old.unlink()
            write_audio(encoded := io.BytesIO(), samples)
            write_whole(self._path(turn, start), encoded.getvalue())

    def _write_labels(self, clip: Path, labels: Labels) -> None:
        with suppress(OSError):
            if clip.exists():
                write_whole(clip.with_suffix(".json"), labels.model_dump_json().encode())


def forget_old_clips(matches: Path) -> None:
    oldest = time.time() - KEPT_DAYS * 24 * 3600
    for path in matches.glob("*/turn-*-at-*"):
        with suppress(OSError):
            if path.stat().st_mtime < oldest:
                path.unlink()
