"""A PortAudio that the tests work by hand: it has devices that can refuse, overflow and be unplugged."""

from types import SimpleNamespace

import numpy as np
import pytest

from referee.audio import devices, microphone, sources


class PortAudioError(Exception):
    pass


class FakePortAudio:
    PortAudioError = PortAudioError

    def __init__(self):
        self.plugged, self.listed, self.written, self.streams = [], [], [], []
        self.default = SimpleNamespace(device={"input": -1, "output": -1})
        self.now = self.wall = 1000.0
        self.stream = self.on_open = None

    def plug(self, name, rate=48_000, inputs=2, outputs=0, only=None, host=0):
        info = {"name": name, "default_samplerate": rate, "max_input_channels": inputs, "max_output_channels": outputs}
        self.plugged.append(info | {"only": only, "hostapi": host})

    def query_devices(self):
        return self.listed

    def _terminate(self):
        assert all(stream.closed for stream in self.streams), "PortAudio would free a stream that is in use"
        self.listed = []

    def _initialize(self):
        self.listed = list(self.plugged)

    def _stream(self, rate, device, channels, dtype, blocksize=0, callback=None, latency=0.1):
        info = self.listed[device]
        if info not in self.plugged or rate != info["default_samplerate"] or info["only"] not in (None, channels):
            raise PortAudioError
        stream = SimpleNamespace(rate=rate, block=blocksize, channels=channels, callback=callback, latency=latency)
        stream.closed, stream.write, stream.stop = False, self.written.append, lambda: None
        stream.close = lambda **_: setattr(stream, "closed", True)
        stream.start = self.on_open or (lambda: None)
        self.stream, stream.name = stream, info["name"]
        self.streams.append(stream)
        return stream

    InputStream = RawOutputStream = _stream

    def deliver(self, frames, overflow=False, age=0.1, late=0.0):
        """One block, whose first frame is `age` seconds old. The callback itself runs `late`."""
        self.now += len(frames) / self.stream.rate + late
        self.wall += len(frames) / self.stream.rate
        times = SimpleNamespace(currentTime=5.0 if age else 0.0, inputBufferAdcTime=5.0 - age if age else 0.0)
        self.stream.callback(frames.astype(np.float32), len(frames), times, SimpleNamespace(input_overflow=overflow))
        self.now -= late


@pytest.fixture
def portaudio(monkeypatch):
    fake = FakePortAudio()
    clock = SimpleNamespace(monotonic=lambda: fake.now, time=lambda: fake.wall, sleep=lambda seconds: None)
    monkeypatch.setattr(devices, "portaudio", lambda: fake)
    monkeypatch.setattr(devices, "_streams", [])
    monkeypatch.setattr(microphone, "time", clock)
    monkeypatch.setattr(sources, "time", clock)
    monkeypatch.setattr(microphone, "STALL", 0.01)
    monkeypatch.setattr(microphone, "RETRY", 0)
    return fake
