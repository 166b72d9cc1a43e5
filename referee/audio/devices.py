"""PortAudio's devices, by number or by part of their names."""

import sys
import threading
from dataclasses import dataclass
from typing import Any, Literal

from referee.core.errors import RefereeError

Role = Literal["microphone", "loudspeaker"]

in_use = threading.Lock()
"""Held while a loudspeaker is open, because `rescan` would pull the stream from under it."""

_DIRECTION = {"microphone": "input", "loudspeaker": "output"}
PERMISSION = {
    "darwin": "allow the terminal in System Settings > Privacy & Security > Microphone",
    "win32": "allow desktop apps in Settings > Privacy & security > Microphone",
}.get(sys.platform, "choose the right input in the system's sound settings")


class NoDeviceError(RefereeError):
    """The computer has nothing to listen or to play with. A game can go on without."""


@dataclass(frozen=True)
class Device:
    number: int
    name: str
    channels: int
    rate: int


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError:
        raise NoDeviceError(
            "PortAudio is not installed. Install it with `sudo apt install libportaudio2`, or as your system does."
        ) from None
    return sounddevice


def rescan() -> None:
    """PortAudio lists devices only as it starts, so one that was plugged in again needs a restart."""
    if in_use.acquire(blocking=False):
        try:
            portaudio()._terminate()
            portaudio()._initialize()
        finally:
            in_use.release()


def devices(role: Role) -> list[Device]:
    return [
        Device(number, info["name"], channels, round(info["default_samplerate"]))
        for number, info in enumerate(portaudio().query_devices())
        if (channels := info[f"max_{_DIRECTION[role]}_channels"]) > 0
    ]


def choose(role: Role, wish: str | None = None) -> Device:
    """The system's default, or the device that `wish` gives the number of or part of the name of."""
    present = devices(role)
    if wish is None:
        if not present:
            raise NoDeviceError(f"No {role} was found. Plug one in, and start again.")
        default = portaudio().default.device[_DIRECTION[role]]
        return next((device for device in present if device.number == default), present[0])
    text = wish.strip().casefold()
    if text.isdecimal():
        matches = [device for device in present if str(device.number) == text]
    else:
        matches = [device for device in present if text == device.name.strip().casefold()]
        matches = matches or [device for device in present if text in device.name.casefold()]
    # Windows lists a device once for each of its sound systems, one of which cuts names at 31 characters.
    if len({device.name[:31] for device in matches}) == 1:
        return matches[0]
    choices = ", ".join(f"{device.number} ({device.name})" for device in matches or present)
    cure = f"Choose by number: {choices}." if choices else "Plug one in."
    raise RefereeError(f"{'More than one' if matches else 'No'} {role} matches {wish!r}. {cure}")
