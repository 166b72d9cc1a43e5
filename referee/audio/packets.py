"""Finds a sound track's packets from a given moment, each with the time that it has in a reading of the whole."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any

from referee.audio.timeline import TOLERANCE

LARGEST_FRAME = 2000
"""Bytes. No frame of MPEG audio is larger, nor is a timing tag between two frames of AAC."""

_INDEXED = {"wav", "w64", "aiff", "caf", "au", "flac", "ogg", "mov", "matroska", "avi", "asf", "wv"}
"""These state their length, and a seek in them is exact. In others it lands on a guess, or on a clock that restarts."""
_AAC_RATES = (96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350)
_AAC_FRAME = 1024


def is_indexed(container: Any) -> bool:
    return container.format.name.partition(",")[0] in _INDEXED


def _counted(packets: Iterator[Any], stream: Any, aac: bool) -> Iterator[Any]:
    """Bare MP3 and AAC hold no times, and FFmpeg's count misses both damaged frames and AAC's changes of rate."""
    ticks = float(1 / stream.time_base)
    clock = size = length = 0
    expected = None
    for packet in packets:
        if packet.size:
            head = bytes(memoryview(packet)[:200])
            if aac and len(head) > 2 and (index := head[2] >> 2 & 15) < len(_AAC_RATES):
                packet.duration = round(_AAC_FRAME / _AAC_RATES[index] * ticks)
            # What is no frame is passed over in AAC, and is joined to the next frame in MP3.
            stray = packet.pos - (expected or packet.pos) if aac else packet.size
            if stray <= LARGEST_FRAME:
                size, length = size + packet.size, length + (packet.duration or 0)
            elif size and b"ID3" not in head:
                clock += round(stray * length / size) - (0 if aac else packet.duration or 0)
            packet.pts = packet.dts = clock
            clock, expected = clock + (packet.duration or 0), packet.pos + packet.size
        yield packet


def packets_from(container: Any, stream: Any, moment: float | None) -> Iterator[Any]:
    """They start at or before `moment`, which is in seconds on the file's own clock. None is the very start."""
    tick = float(stream.time_base)
    packets: Iterator[Any] = container.demux(stream)
    if container.format.name in ("mp3", "aac"):
        packets = _counted(packets, stream, container.format.name == "aac")
    if moment is None:
        return packets
    # A seek in a compressed WAV file trusts its stated bytes a second, which are often wrong.
    exact = is_indexed(container) and not stream.codec_context.name.startswith(("adpcm", "gsm"))
    if exact and moment * 1e6 < (container.duration or 0):
        container.seek(int(moment / tick), stream=stream)
        if (first := next(packets)).pts is not None and first.pts * tick <= moment + TOLERANCE:
            return chain([first], packets)
        # It has landed past a hole or a jump, and only the packets before can tell which.
        container.seek(stream.start_time or 0, stream=stream)
        packets = container.demux(stream)
    # Packets are passed over undecoded, but only while each follows on from the last.
    for packet, following in pairwise(packets):
        if None in (packet.pts, following.pts) or following.pts * tick > moment:
            return chain([packet, following], packets)
        if abs(following.pts - packet.pts - (packet.duration or 0)) * tick > TOLERANCE:
            return chain([packet, following], packets)
    return packets
