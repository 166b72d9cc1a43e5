"""Recordings: any format that FFmpeg reads as sound or video, in blocks, from any moment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np

from referee.audio.conditioner import Conditioner
from referee.audio.sources import Audio, Block
from referee.core.errors import RefereeError
from referee.core.events import RATE

RATES = range(4_000, 384_001)
MAX_CHANNELS = 32
MAX_LEAD = 3600.0
"""Seconds by which a video's sound may start after its picture."""
BLOCK = 0.25
"""Seconds read at a time."""
RUN_UP = 0.5
"""Seconds decoded and dropped before a seek's target: lossy codecs need a few frames to settle."""
SHORTFALL = 0.25
"""Seconds by which a whole file may fall short of its stated length, through padding and rounding."""

_FORMATS = "wav,w64,aiff,caf,au,flac,ogg,mp3,aac,mov,matroska,avi,asf,amr,mpeg,mpegts,wv"
"""FFmpeg also reads playlists, which name other files and addresses. Those are not let in."""
_UNINDEXED = ("mp3", "aac")
"""A seek in these lands on a guess, so their packets are counted off, undecoded, instead."""
_CURE = "Use a WAV, FLAC, OGG, MP3 or M4A file, or a video."


class Recording:
    """A file as a source. Its clock counts from the start of the file, wherever reading starts."""

    def __init__(self, path: Path | str, *, start: float = 0.0, end: float | None = None, separate: bool = False):
        self.path = Path(path)
        self.flaws: dict[str, str] = {}
        self._start, self._end, self._separate = max(0.0, start), end, separate
        with self._opened() as (container, stream):
            self.rate: int = stream.rate
            self.channels: int = stream.channels
            self.duration: float | None = container.duration / 1e6 if container.duration else None
            """Seconds, as the file states or FFmpeg estimates them."""
        if self.rate not in RATES or not 1 <= self.channels <= MAX_CHANNELS:
            raise self._refusal(
                f"it has {self.channels} channels at {self.rate} Hz, and the limits are {MAX_CHANNELS} channels and "
                f"{RATES[0]} to {RATES[-1]} Hz. Export it again."
            )

    @property
    def warnings(self) -> list[str]:
        return list(self.flaws.values())

    def __iter__(self) -> Iterator[Block]:
        conditioner = Conditioner(self.rate, self.channels, self._separate, self.flaws)
        first = position = round(self._start * RATE)
        sounded = False
        for frames, last in self._gathered():
            sounded = sounded or bool(frames.any())
            block = Block(position, conditioner.feed(frames, last))
            if block.stop > position:
                position = block.stop
                yield block
        if position == first and self._start:
            raise self._refusal(f"it ends before {self._start:g} s. Give an earlier moment.")
        if position == first and self._end is None:
            raise self._refusal("it holds no sound. Record it again.")
        if not sounded:
            self.flaws["zeros"] = "It is digital silence throughout: the microphone was muted, or had no permission."

    def _refusal(self, cause: str) -> RefereeError:
        return RefereeError(f"{self.path}: {cause}")

    @contextmanager
    def _opened(self) -> Iterator[tuple[Any, Any]]:
        import av  # Live play does without its 30 MB.

        try:
            if self.path.is_dir():
                raise self._refusal("this is a folder. Name a recording in it.")
            with self.path.open("rb") as file:
                if not (header := file.peek(8)):
                    raise self._refusal("the file is empty. Record or copy it again.")
                # FFmpeg takes a WAV file's length from its size. One that was streamed states a length of 2 GB or more.
                size = os.fstat(file.fileno()).st_size
                if header[:4] == b"RIFF" and 0 < size < int.from_bytes(header[4:8], "little") < 0x7FFF0000:
                    self.flaws["length"] = "It is cut short: the end of the file is missing."
                # Before version 19, av fails on a tag that is not UTF-8 unless it is told otherwise.
                tags: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
                with av.open(file, "r", options={"format_whitelist": _FORMATS}, **tags) as container:
                    streams = [stream for stream in container.streams.audio if stream.codec_context]
                    if not streams:
                        raise self._refusal(f"it has no sound track. {_CURE}")
                    yield container, streams[0]
        except FileNotFoundError:
            raise self._refusal("there is no such file. Check its name and folder.") from None
        except PermissionError:
            raise self._refusal("it may not be read. Check its permissions.") from None
        except (av.FFmpegError, OSError, ValueError):
            raise self._refusal(f"it is damaged, or is not a recording. {_CURE}") from None

    def _gathered(self) -> Iterator[tuple[Audio, bool]]:
        """The wanted frames in blocks of one size, whatever the codec's own, and whether each is the last."""
        size = round(BLOCK * self.rate)
        wanted = round(self._start * self.rate)
        stop = None if self._end is None else round(self._end * self.rate)
        held = np.zeros((0, self.channels), np.float32)
        for position, frames in self._decoded():
            cut = frames[max(0, wanted - position) : None if stop is None else max(0, stop - position)]
            held = np.concatenate([held, cut])
            while len(held) >= size:
                yield held[:size], False
                held = held[size:]
            if stop is not None and position + len(frames) >= stop:
                break
        yield held, True

    def _decoded(self) -> Iterator[tuple[int, Audio]]:
        """Frames at the file's own rate, each run with its position. They start at or before the wanted moment."""
        import av

        with self._opened() as (container, stream):
            zero = (container.start_time or 0) / 1e6
            to_float = av.AudioResampler(format="flt")
            position = None
            for packet in self._packets(container, stream, zero):
                for frame in packet.decode():
                    if position is None:
                        position = round(((frame.time or zero) - zero) * self.rate)
                        yield from self._lead_in(position)
                    for converted in to_float.resample(frame):
                        frames = np.asarray(converted.to_ndarray(), np.float32).reshape(-1, self.channels)
                        yield position, frames
                        position += len(frames)
            stated = float((stream.duration or 0) * stream.time_base)
            if position and container.format.name not in _UNINDEXED and position / self.rate < stated - SHORTFALL:
                self.flaws["length"] = f"It is cut short: {position / self.rate:.1f} s of {stated:.1f} s are there."

    def _packets(self, container: Any, stream: Any, zero: float) -> Iterator[Any]:
        target = (zero + self._start - RUN_UP) / stream.time_base
        if self._start <= RUN_UP:
            yield from container.demux(stream)
        elif self.duration is None or self._start < self.duration or container.format.name in _UNINDEXED:
            if container.format.name not in _UNINDEXED:
                container.seek(int(target), stream=stream)
            for packet in container.demux(stream):
                if packet.pts is None or packet.pts + (packet.duration or 0) >= target:
                    yield packet

    def _lead_in(self, position: int) -> Iterator[tuple[int, Audio]]:
        """Silence for the start of a video whose sound begins late."""
        if position > (self._start + MAX_LEAD) * self.rate:
            raise self._refusal(f"its times are damaged. {_CURE}")
        for at in range(round(self._start * self.rate), position, self.rate):
            yield at, np.zeros((min(self.rate, position - at), self.channels), np.float32)


def read_audio(path: Path | str, start: float = 0.0, end: float | None = None) -> Audio:
    """A passage as one mono array at `RATE`."""
    blocks = [block.tracks[0] for block in Recording(path, start=start, end=end)]
    return np.concatenate([np.zeros(0, np.float32), *blocks])


def write_audio(target: Path | BinaryIO, samples: Audio, format: Literal["FLAC", "WAV"] = "FLAC") -> None:
    import soundfile

    try:
        soundfile.write(target, np.clip(samples, -1, 1), RATE, "PCM_16", format=format)
    except soundfile.LibsndfileError as error:
        raise OSError(f"the sound could not be written: {error}") from error
