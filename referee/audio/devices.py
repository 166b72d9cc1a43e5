"""PortAudio's devices, by number or by part of their names.

PortAudio lists the devices only as it starts, and a restart frees every open stream under its owner's feet. So all use
of it passes through here, under one lock, and it is restarted only while no stream is open.
"""

import atexit
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from referee.core.errors import RefereeError
from referee.core.messages import Message, listed

Role = Literal["microphone", "loudspeaker"]

PERMISSION = Message("sound-permission", system=sys.platform)
"""Where the microphone is granted on this system, as the end of a sentence."""
SOONEST_SCAN, LATEST_SCAN = 2.0, 20.0
"""Seconds between scans for new devices: from hardly a wait, to about as long as someone gives new headphones."""
SCAN_SHARE = 0.02
"""The share of the time that may go on scanning. A scan takes longer with each driver that a system has."""

lock = threading.RLock()
"""Hold it from choosing a device until its stream is open, because a scan renumbers the devices."""
_streams: list[Any] = []
_DIRECTION = {"microphone": "input", "loudspeaker": "output"}


class NoDeviceError(RefereeError):
    """The computer has nothing to listen or to play with. A game can go on without."""


@dataclass(frozen=True)
class Device:
    number: int
    name: str
    channels: int
    rate: int
    host: int
    """PortAudio's number for the sound system that lists it, such as MME or WASAPI. The most forgiving comes first."""


@cache
def portaudio() -> Any:
    try:
        import sounddevice
    except OSError:
        raise NoDeviceError("sound-no-portaudio") from None
    # This runs before sounddevice stops PortAudio, so that no other thread is inside it then, or enters it afterwards.
    atexit.register(lock.acquire, timeout=SOONEST_SCAN)
    return sounddevice


def rescan() -> float:
    """Lists the devices afresh, unless a stream is open. Gives the seconds that whoever polls should wait."""
    library = portaudio()
    with lock:
        began = time.monotonic()
        if not _streams:
            # A start can fail while a device is half plugged in, and then the next scan has nothing to stop.
            with suppress(library.PortAudioError):
                library._terminate()
            with suppress(library.PortAudioError):
                library._initialize()
        return min(max(SOONEST_SCAN, (time.monotonic() - began) / SCAN_SHARE), LATEST_SCAN)


def open_stream(kind: Literal["InputStream", "RawOutputStream"], device: Device, channels: int, **options: Any) -> Any:
    """A stream of float samples at the device's own rate, which is not yet started."""
    with lock:
        make = getattr(portaudio(), kind)
        _streams.append(make(device.rate, device=device.number, channels=channels, dtype="float32", **options))
        return _streams[-1]


def close_stream(stream: Any) -> None:
    with lock:
        if stream in _streams:
            _streams.remove(stream)
            stream.close(ignore_errors=True)


def devices(role: Role) -> list[Device]:
    library = portaudio()
    with lock, suppress(library.PortAudioError):
        return [
            Device(number, info["name"], channels, round(info["default_samplerate"]), info["hostapi"])
            for number, info in enumerate(library.query_devices())
            if (channels := info[f"max_{_DIRECTION[role]}_channels"]) > 0
        ]
    return []


def choose(role: Role, wish: str | Device | None = None) -> Device:
    """The system's default, a device by its number or part of its name, or one that was chosen before a scan."""
    with lock:
        present = devices(role)
        if wish is None:
            if not present:
                raise NoDeviceError("sound-no-device", role=role)
            default = portaudio().default.device[_DIRECTION[role]]
            return next((device for device in present if device.number == default), present[0])
    matches = _same(wish, present) if isinstance(wish, Device) else _named(wish, present)
    if len(matches) == 1:
        return matches[0]
    choices = [Message("sound-device", number=device.number, name=device.name) for device in matches or present]
    cure = Message("sound-choose", choices=listed(choices, "comma")) if choices else Message("sound-plug-in")
    name = wish.name if isinstance(wish, Device) else wish
    raise RefereeError("sound-no-match", role=role, wish=name, several=bool(matches), cure=cure)


def _same(chosen: Device, present: list[Device]) -> list[Device]:
    namesakes = [device for device in present if (device.name, device.host) == (chosen.name, chosen.host)]
    return [chosen] if chosen in namesakes else namesakes[:1]


def _named(wish: str, present: list[Device]) -> list[Device]:
    text = wish.strip().casefold()
    if text.isdecimal():
        return [device for device in present if str(device.number) == text]
    matches = [device for device in present if text == device.name.strip().casefold()]
    matches = matches or [device for device in present if text in device.name.casefold()]
    # Windows lists a device once for each sound system, under names that differ: MME cuts them at 31 characters, and
    # WDM-KS has its own. Only within one system do two entries mean two devices.
    return [device for device in matches if device.host == matches[0].host]
