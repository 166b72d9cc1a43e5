"""The program that holds the loudspeaker, and the handle through which the referee calls it.

PortAudio finds new headphones only by a restart, which would cut off the microphone in the middle of a turn. So the
loudspeaker has a PortAudio of its own, in a small program. A driver that hangs or crashes takes only that program.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from typing import Any, Literal

from referee.audio import devices
from referee.audio.devices import Device, NoDeviceError
from referee.core.errors import RefereeError
from referee.core.paths import PACKAGE
from referee.core.workers import NO_WINDOW

BUFFER = 0.15
"""Seconds. A deep buffer rides out a busy moment: a gap in the sound would put it out of step with its reference."""

Method = Literal["scan", "open", "start", "write", "stop", "close"]


class Player:
    def __init__(self) -> None:
        self._stream: Any = None

    def call(self, method: Method, *arguments: object) -> Any:
        try:
            return getattr(self, method)(*arguments)
        except devices.portaudio().PortAudioError:
            raise NoDeviceError("sound-player-failed") from None

    def scan(self) -> tuple[bool, float]:
        """Whether there is any loudspeaker, and the seconds until the next scan."""
        interval = devices.rescan()
        return bool(devices.devices("loudspeaker")), interval

    def open(self, wish: Device | None) -> tuple[Device, int]:
        """Gives the device, and how many channels to write."""
        self.close()
        with suppress(RefereeError, devices.portaudio().PortAudioError):
            return self._open(wish)
        # It may have been unplugged since the last scan.
        devices.rescan()
        return self._open(wish)

    def start(self) -> None:
        self._stream.start()

    def write(self, frames: bytes) -> None:
        self._stream.write(frames)

    def stop(self) -> None:
        """Returns once all that was written has sounded."""
        self._stream.stop()

    def close(self) -> None:
        devices.close_stream(self._stream)

    def _open(self, wish: Device | None) -> tuple[Device, int]:
        device = devices.choose("loudspeaker", wish)
        channels = min(2, device.channels)
        self._stream = devices.open_stream("RawOutputStream", device, channels, latency=BUFFER)
        return device, channels


class RemotePlayer:
    """Calls a `Player` in another program, which is started whenever it is needed and not running."""

    def __init__(self) -> None:
        self._program: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def call(self, method: Method, *arguments: object) -> Any:
        with self._lock:
            if not self._program or self._program.poll() is not None:
                if method not in ("scan", "open"):
                    raise NoDeviceError("sound-player-failed")
                self._program = subprocess.Popen(
                    [sys.executable, "-m", __name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    cwd=PACKAGE.parent,
                    creationflags=NO_WINDOW,
                )
            assert self._program.stdin and self._program.stdout
            try:
                pickle.dump((method, *arguments), self._program.stdin)
                self._program.stdin.flush()
                answer = pickle.load(self._program.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self.kill()
                raise NoDeviceError("sound-player-failed") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def kill(self) -> None:
        """Any thread may call it. A call that hangs then fails."""
        if program := self._program:
            program.kill()
            with suppress(subprocess.TimeoutExpired):
                program.wait(timeout=1)


def _serve() -> None:
    """Until the referee closes the pipe, which it also does by being killed."""
    answers, player = os.fdopen(os.dup(sys.stdout.fileno()), "wb"), Player()
    # What a driver prints must not get among the answers.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(EOFError):
        while request := pickle.load(sys.stdin.buffer):
            try:
                answer = player.call(*request)
            except RefereeError as error:
                answer = error
            except Exception:
                answer = RuntimeError(traceback.format_exc())
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
