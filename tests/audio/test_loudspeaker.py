import threading
import time

import numpy as np
import pytest

from referee.audio import devices, loudspeaker
from referee.audio.loudspeaker import Loudspeaker
from referee.core.events import RATE

SECOND = np.full(RATE, 0.25, np.float32)


@pytest.fixture
def speaker(portaudio):
    portaudio.plug("Speakers", rate=44_100, inputs=0, outputs=2)
    devices.rescan()
    speaker = Loudspeaker()
    yield speaker
    speaker.close()


def wait(speaker):
    while speaker.playing:
        time.sleep(0.005)


def test_a_sound_is_played_whole_at_the_devices_rate_on_both_channels(speaker, portaudio):
    starts = []
    speaker.play(SECOND, starts.append)
    wait(speaker)
    assert (np.concatenate(portaudio.written) > 0.125).sum(axis=0) == pytest.approx([44_100, 44_100], abs=3)
    assert len(starts) == 1
    assert portaudio.stream.closed


def test_a_hush_stops_the_sound_and_drops_those_behind_it(speaker, portaudio):
    starts, hushed = [], threading.Event()
    speaker.play(SECOND, lambda moment: hushed.wait())
    speaker.play(SECOND, starts.append)
    speaker.hush()
    hushed.set()
    wait(speaker)
    assert (starts, portaudio.written) == ([], [])


def test_an_unplugged_loudspeaker_is_reported_and_tried_again(speaker, portaudio):
    unplugged = portaudio.plugged.pop()
    speaker.play(SECOND, print)
    wait(speaker)
    assert "would not play" in speaker.trouble
    portaudio.plugged.append(unplugged)
    speaker.play(SECOND, print)
    wait(speaker)
    assert speaker.trouble is None


def test_a_loudspeaker_that_hangs_does_not_hold_the_game_up(speaker, monkeypatch):
    monkeypatch.setattr(loudspeaker, "OVERDUE", 0)
    freed = threading.Event()
    speaker.play(SECOND[:100], lambda moment: freed.wait())
    wait(speaker)
    assert "would not play" in speaker.trouble
    freed.set()
