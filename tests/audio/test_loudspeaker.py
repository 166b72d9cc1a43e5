import threading

import numpy as np
import pytest

from referee.audio import devices, loudspeaker
from referee.audio.loudspeaker import Loudspeaker
from referee.audio.player import Player
from referee.core.events import RATE
from tests.waiting import until

SECOND = np.full(RATE, 0.25, np.float32)


@pytest.fixture
def open_speaker(portaudio, monkeypatch):
    """The player runs within the test, where the fake PortAudio is."""
    monkeypatch.setattr(Player, "kill", Player.close, raising=False)
    monkeypatch.setattr(loudspeaker, "RemotePlayer", Player)
    monkeypatch.setattr(devices, "LATEST_SCAN", 0.01)
    opened = []

    def open_(*wish, **options):
        devices.rescan()
        opened.append(Loudspeaker(*wish, **options))
        return opened[-1]

    yield open_
    for speaker in opened:
        speaker.close()
        speaker._scans.wait(60)


@pytest.fixture
def speaker(portaudio, open_speaker):
    portaudio.plug("Speakers", rate=44_100, inputs=0, outputs=2)
    return open_speaker()


def wait(speaker):
    until(lambda: not speaker.playing)


def test_a_sound_is_played_whole_at_the_devices_rate_on_both_channels(speaker, portaudio):
    starts = []
    speaker.play(SECOND, starts.append)
    wait(speaker)
    frames = np.frombuffer(b"".join(portaudio.written), np.float32).reshape(-1, 2)
    assert (frames > 0.125).sum(axis=0) == pytest.approx([44_100, 44_100], abs=3)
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
    assert "would not play" in str(speaker.trouble)
    portaudio.plugged.append(unplugged)
    speaker.play(SECOND, print)
    wait(speaker)
    assert speaker.trouble is None


def test_a_loudspeaker_that_hangs_does_not_hold_the_game_up(speaker, monkeypatch):
    monkeypatch.setattr(loudspeaker, "OVERDUE", 0)
    freed = threading.Event()
    speaker.play(SECOND[:100], lambda moment: freed.wait())
    wait(speaker)
    assert "would not play" in str(speaker.trouble)
    freed.set()


@pytest.mark.parametrize(("wish", "sounding"), [(None, "Headphones"), ("speak", "Speakers")])
def test_new_headphones_are_followed_unless_a_loudspeaker_was_named(portaudio, open_speaker, wish, sounding):
    portaudio.plug("Speakers", inputs=0, outputs=2)
    speaker = open_speaker(wish)
    portaudio.plug("Headphones", inputs=0, outputs=2)
    portaudio.default.device["output"] = 1
    until(lambda: len(portaudio.listed) == 2)
    speaker.play(SECOND, print)
    wait(speaker)
    assert (portaudio.stream.name, speaker.name, speaker.trouble) == (sounding, sounding, None)


def test_the_sound_just_after_headphones_are_pulled_out_is_not_lost(portaudio):
    portaudio.plug("Headphones", inputs=0, outputs=2)
    portaudio.plug("Speakers", inputs=0, outputs=2)
    (player := Player()).scan()
    del portaudio.plugged[0]
    assert player.call("open", None)[0].name == "Speakers"


def test_a_first_loudspeaker_is_found_later(portaudio, open_speaker):
    with pytest.raises(devices.NoDeviceError, match="No loudspeaker"):
        open_speaker()
    speaker = open_speaker(wait=True)
    assert not speaker.present
    portaudio.plug("Bluetooth", inputs=0, outputs=2)
    until(lambda: speaker.present)


def test_an_unexpected_error_is_logged_and_the_next_sound_plays(speaker, portaudio, caplog):
    starts = []
    speaker.play(SECOND, lambda moment: 1 / 0)
    speaker.play(SECOND, starts.append)
    wait(speaker)
    assert (len(starts), speaker.trouble, portaudio.streams[0].closed) == (1, None, True)
    assert "ZeroDivisionError" in caplog.text
