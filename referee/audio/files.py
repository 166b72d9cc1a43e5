"""Recordings: any format that FFmpeg reads as sound or video, in blocks, from any moment."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np

from referee.audio.conditioner import Conditioner
from referee.audio.packets import is_indexed, packets_from
from referee.audio.sources import Audio, Block
from referee.audio.timeline import Fault, Seam, Stamped, lay_out
from referee.core.errors import RefereeError
from referee.core.events import RATE, Silence
from referee.core.messages import Message, Value

RATES = range(4_000, 384_001)
MAX_CHANNELS = 32
BLOCK = 0.25
"""Seconds read at a time."""
RUN_UP = 0.5
"""Seconds decoded and dropped before a seek's target: lossy codecs need a few frames to settle."""
SLACK = 0.25
"""Seconds by which a whole file's sound may start late or end early, through codecs' delays, padding and rounding."""
SHORTEST_HOLE = 0.05
"""Seconds. A shorter one is a lost packet or two, or a clock that runs fast, and no call is lost in it."""

_NO_OTHER_FILES = {"protocol_whitelist": "none"}
"""FFmpeg also reads playlists, which name other files and addresses. It is left no way to open one."""
_BARE_AAC = (b"\xff\xf1", b"\xff\xf9")


class Recording:
    """A file as a source. Its clock counts from the start of the file, wherever reading starts."""

    def __init__(self, path: Path | str, *, start: float = 0.0, end: float | None = None, separate: bool = False):
        self.path = Path(path)
        self.flaws: dict[str, Message] = {}
        self.unheard: list[Silence] = []
        """The stretches read so far whose sound the file has lost. Zeros stand in for a hole."""
        self._start, self._end, self._separate = max(0.0, start), math.inf if end is None else end, separate
        with self._opened() as (container, stream):
            self.rate: int = stream.codec_context.sample_rate
            self.channels: int = stream.codec_context.layout.nb_channels
            self.duration: float | None = container.duration / 1e6 if container.duration else None
            """Seconds, as the file states or FFmpeg estimates them."""
        if self.rate not in RATES or not 1 <= self.channels <= MAX_CHANNELS:
            limits = {"most": MAX_CHANNELS, "lowest": RATES[0], "highest": RATES[-1]}
            raise self._refusal("files-past-limits", channels=self.channels, rate=self.rate, **limits)

    @property
    def warnings(self) -> list[Message]:
        return list(self.flaws.values())

    def __iter__(self) -> Iterator[Block]:
        conditioner = Conditioner(self.rate, self.channels, self._separate, self.flaws)
        first = position = round(self._start * RATE)
        sounded, self.unheard = False, []
        for frames, last in self._gathered():
            sounded = sounded or bool(frames.any())
            block = Block(position, conditioner.feed(frames, last))
            if block.stop > position:
                position = block.stop
                yield block
        if position == first and "damage" in self.flaws:
            raise self._refusal("files-damaged")
        if position == first and self._start:
            raise self._refusal("files-ends-before", moment=self._start)
        if position == first and self._end == math.inf:
            raise self._refusal("files-no-sound")
        if not sounded and not any(hole.start <= self._start and self._end <= hole.end for hole in self.unheard):
            self.flaws["zeros"] = Message("files-zeros")

    def _refusal(self, id: str, **values: Value) -> RefereeError:
        return RefereeError("common-in-file", path=self.path, problem=Message(id, **values))

    @contextmanager
    def _opened(self) -> Iterator[tuple[Any, Any]]:
        import av  # Live play does without its 30 MB.

        # Before version 19, av fails on a tag that is not UTF-8 unless it is told otherwise.
        tags: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
        header = b""
        try:
            if self.path.is_dir():
                raise self._refusal("files-folder")
            with self.path.open("rb") as file:
                if not (header := file.peek(8)):
                    raise self._refusal("files-empty")
                # FFmpeg takes a WAV file's length from its size. One that was streamed states a length of 2 GB or more.
                size = os.fstat(file.fileno()).st_size
                if header[:4] == b"RIFF" and 0 < size < int.from_bytes(header[4:8], "little") < 0x7FFF0000:
                    self.flaws["length"] = Message("files-end-missing")
                # FFmpeg's parser of bare AAC hides where each frame lies, and so how much is lost between two.
                options = _NO_OTHER_FILES | ({"fflags": "+noparse"} if header[:2] in _BARE_AAC else {})
                with av.open(file, "r", container_options=options, **tags) as container:
                    streams = [stream for stream in container.streams.audio if stream.codec_context]
                    if not streams:
                        raise self._refusal("files-no-track")
                    yield container, max(streams, key=lambda stream: stream.disposition & av.stream.Disposition.default)
        except (av.FFmpegError, OSError, ValueError) as error:
            if header:
                raise self._refusal("files-no-index" if header[4:8] == b"ftyp" else "files-damaged") from None
            causes: dict[type, str] = {FileNotFoundError: "files-missing", PermissionError: "files-forbidden"}
            raise self._refusal(causes.get(type(error), "files-damaged")) from None

    def _gathered(self) -> Iterator[tuple[Audio, bool]]:
        """The wanted frames in blocks of one size, whatever the codec's own, and whether each is the last."""
        size, wanted = round(BLOCK * self.rate), round(self._start * self.rate)
        stop = round(min(self._end * self.rate, 2**62))
        held = np.zeros((0, self.channels), np.float32)
        for position, frames in self._placed():
            held = np.concatenate([held, frames[max(0, wanted - position) : max(0, stop - position)]])
            while len(held) >= size:
                yield held[:size], False
                held = held[size:]
            if position + len(frames) >= stop:
                break
        yield held, True

    def _placed(self) -> Iterator[tuple[int, Audio]]:
        """Unbroken runs at the file's own rate, each with its position. They start at or before the wanted moment."""
        with self._opened() as (container, stream):
            end = 0
            for item in lay_out(self._decoded(container, stream), self.rate, self._start):
                if not isinstance(item, Seam):
                    end = item[0] + len(item[1])
                    yield item
                elif item.end >= self._start or item.fault is Fault.JUMP:
                    self._note(item)
                    if item.fault is Fault.HOLE:
                        yield from self._zeros(max(item.start, self._start), item.end)
            stated = _stated_length(container, stream, "damage" in self.flaws)
            if end and end / self.rate < stated - SLACK and Fault.JUMP not in self.flaws:
                self.flaws["length"] = Message("files-cut-short", found=end / self.rate, stated=stated)

    def _zeros(self, start: float, end: float) -> Iterator[tuple[int, Audio]]:
        stop = round(end * self.rate)
        for at in range(round(start * self.rate), stop, self.rate):
            yield at, np.zeros((min(self.rate, stop - at), self.channels), np.float32)

    def _note(self, seam: Seam) -> None:
        if seam.fault is Fault.JUMP:
            self.flaws.setdefault(seam.fault, Message("files-jump", at=seam.start))
        elif seam.end - seam.start >= SHORTEST_HOLE and seam.end > SLACK:
            self.unheard.append(Silence(seam.start, seam.end))
            first, more = self.unheard[0], len(self.unheard) - 1
            self.flaws["unheard"] = Message("files-unheard", start=first.start, end=first.end, more=more)

    def _decoded(self, container: Any, stream: Any) -> Iterator[Stamped]:
        """Every frame that can be decoded, at the rate and with the channels that the track begins with."""
        import av

        zero, tick, layout = (container.start_time or 0) / 1e6, float(stream.time_base), stream.codec_context.layout
        converter: Any = None
        form = None
        try:
            for packet in packets_from(
                container, stream, zero + self._start - RUN_UP if self._start > RUN_UP else None
            ):
                try:
                    stamp = packet.pts
                    for frame in packet.decode():
                        if form != (form := (frame.format.name, frame.layout.name, frame.rate)):
                            same = frame.layout.nb_channels == self.channels
                            converter = av.AudioResampler("flt", None if same else layout, self.rate)
                        stamp = stamp if frame.pts is None else frame.pts
                        time, stamp = None if stamp is None else stamp * tick - zero, None
                        for converted in converter.resample(frame):
                            yield time, converted.to_ndarray().reshape(-1, self.channels)
                            time = None
                except (av.FFmpegError, ValueError):
                    self.flaws["damage"] = Message("files-damage")
        except av.FFmpegError:
            self.flaws["damage"] = Message("files-damage")


def _stated_length(container: Any, stream: Any, damaged: bool) -> float:
    """Seconds, or 0 where FFmpeg only estimates them from the size."""
    # The header that gives an MP3's length also gives its encoder's delay, which is where it starts. With junk
    # in the file, FFmpeg sets that header aside.
    if not is_indexed(container) and not (container.format.name == "mp3" and stream.start_time and not damaged):
        return 0.0
    if stream.duration:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / 1e6 if len(container.streams) == 1 else 0.0


def read_audio(path: Path | str, start: float = 0.0, end: float | None = None) -> Audio:
    """A passage as one mono array at `RATE`."""
    blocks = [block.tracks[0] for block in Recording(path, start=start, end=end)]
    return np.concatenate([np.zeros(0, np.float32), *blocks])


def write_audio(target: Path | BinaryIO, samples: Audio, format: Literal["FLAC", "WAV"] = "FLAC") -> None:
    import soundfile

    try:
        soundfile.write(target, np.clip(samples, -1, 1), RATE, "PCM_16", format=format)
    except soundfile.LibsndfileError as error:
        raise OSError(str(Message("files-unwritten", cause=str(error)))) from error
