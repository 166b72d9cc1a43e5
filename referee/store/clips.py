"""The few seconds of sound around each ruling of a match. No other sound is ever stored."""

import io
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from referee.store.files import write_whole

if TYPE_CHECKING:
    from referee.hearing.recogniser import Samples

KEPT_DAYS = 7
"""Long enough to finish a match, or an argument, at the next games night."""


class Clips:
    """Each is a FLAC file named for its turn and for the millisecond of the audio clock at which it starts."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._writer = ThreadPoolExecutor(1, "clips")

    def keep(self, turn: int, start: float, samples: "Samples") -> None:
        """Returns at once: encoding and writing stay off the game's loop."""
        if samples.any():
            self._writer.submit(self._write, turn, start, samples)

    def find(self, turn: int) -> tuple[Path, float] | None:
        """A turn's clip and the moment at which it starts."""
        path = next(self._folder.glob(f"turn-{turn}-at-*.flac"), None)
        return (path, int(path.stem.rpartition("-")[2]) / 1000) if path else None

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, turn: int, start: float, samples: "Samples") -> None:
        from referee.audio.files import write_audio

        # A full disk costs a replay and nothing more; the record is what warns the table.
        with suppress(OSError):
            if undone := self.find(turn):
                undone[0].unlink()
            write_audio(encoded := io.BytesIO(), samples)
            write_whole(self._folder / f"turn-{turn}-at-{round(start * 1000)}.flac", encoded.getvalue())


def forget_old_clips(matches: Path) -> None:
    oldest = time.time() - KEPT_DAYS * 24 * 3600
    for path in matches.glob("*/turn-*.flac"):
        with suppress(OSError):
            if path.stat().st_mtime < oldest:
                path.unlink()
