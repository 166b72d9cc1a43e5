from itertools import takewhile

import numpy as np
import pytest

from referee.audio import devices, microphone
from referee.audio.microphone import Microphone
from referee.audio.sources import Block
from referee.core.errors import RefereeError
from referee.core.events import RATE, Break
from referee.core.messages import Message


class Session:
    """Delivers blocks, and collects what the microphone makes of them, all on one thread."""

    def __init__(self, portaudio, **options):
        devices.rescan()
        self.portaudio, self.mic = portaudio, Microphone(**options)
        self.items, self._iterator = [], iter(self.mic)

    def hiss(self, blocks=1, **how):
        for _ in range(blocks):
            stream = self.portaudio.stream
            self.give(np.full((stream.block, stream.channels), 0.01), **how)

    def zeros(self, seconds):
        for _ in range(round(seconds * 25)):
            self.give(np.zeros((640, 2)))

    def give(self, frames, **how):
        self.portaudio.deliver(frames, **how)
        self.take()

    def take(self):
        self.items.append(next(self._iterator))
        return self.items[-1]

    @property
    def breaks(self):
        return [item.cause for item in self.items if isinstance(item, Break)]


@pytest.fixture
def session(portaudio):
    portaudio.plug("USB Mic", rate=RATE)
    return Session(portaudio, wish="usb")


@pytest.mark.parametrize("rate", [8_000, 44_100, 48_000])
def test_a_device_is_opened_at_its_own_rate_and_its_silent_channel_left_out(portaudio, rate):
    portaudio.plug("Stereo only", rate=rate, only=2)
    devices.rescan()
    mic = Microphone()
    frames = np.zeros((2 * rate, 2))
    frames[:, 1] = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)
    for block in np.split(frames, 50):
        portaudio.deliver(block)
    heard = np.concatenate([block.tracks[0] for block in takewhile(lambda item: isinstance(item, Block), mic)])
    assert np.abs(np.fft.rfft(heard[:RATE])).argmax() == 440
    assert np.abs(heard[RATE // 2 :]).max() == pytest.approx(0.5, abs=0.01)
    assert "Channel 1 is silent" in str(mic.flaws["channel"])
    assert ("rate" in mic.flaws) == (rate == 8_000)


def test_a_device_that_takes_only_all_its_channels_still_opens(portaudio):
    portaudio.plug("Array", inputs=4, only=4)
    assert Session(portaudio).portaudio.stream.channels == 4


def test_a_busy_device_is_named_with_a_cure(portaudio):
    portaudio.plug("Busy", only=9)
    with pytest.raises(devices.NoDeviceError, match=r"Busy would not open.*Close other programs"):
        Session(portaudio)


def test_each_player_has_a_track(portaudio):
    portaudio.plug("Desk", rate=RATE, inputs=4, only=4)
    session = Session(portaudio, players=3)
    session.give(np.tile([0.1, 0.2, 0.3, 0.4], (640, 1)))
    assert session.items[0].tracks[:, 0] == pytest.approx([0.1, 0.2, 0.3])
    with pytest.raises(RefereeError, match="4 inputs, and there are 5 players"):
        Microphone(players=5)


@pytest.mark.parametrize("age", [0.1, 0], ids=["the driver's clock", "a driver with no clock"])
def test_a_moment_is_placed_with_the_input_delay_taken_off_however_late_the_callbacks(session, age):
    session.hiss(age=age)
    for late in np.random.default_rng(0).choice([0, 0, 0.03, 0.2], 100):
        session.hiss(age=age, late=late)
    # The last block's first sample was in the room 0.1 s ago.
    assert session.mic.at(session.portaudio.now - 0.1) == pytest.approx(session.items[-1].first / RATE, abs=0.001)
    assert not session.breaks


def test_the_clock_follows_a_sound_card_that_runs_slow(session):
    for _ in range(5000):
        session.portaudio.now += 0.04 * 0.0005
        session.hiss()
    assert session.mic.at(session.portaudio.now - 0.1) == pytest.approx(session.items[-1].first / RATE, abs=0.002)
    assert not session.breaks


def test_an_overflow_is_a_break_and_the_clock_skips_what_was_lost(session):
    session.hiss(10)
    session.portaudio.now += 0.5
    session.hiss(overflow=True)
    session.hiss()
    before, gap, after = session.items[-3:]
    assert gap == Break(before.stop / RATE, microphone.DROPPED)
    assert (after.first - before.stop) / RATE == pytest.approx(0.54, abs=0.001)


def test_samples_dropped_without_a_word_are_a_break(session):
    session.hiss(10)
    session.portaudio.now += 0.5
    session.hiss(microphone.PATIENCE + 5)
    assert session.breaks == [microphone.DROPPED]


def test_sleep_is_a_break(session):
    session.hiss(3)
    session.portaudio.wall += 600
    session.hiss()
    assert list(map(str, session.breaks)) == ["the computer slept"]


def test_a_backlog_past_the_limit_is_a_break(session):
    session.hiss()
    session.portaudio.deliver(np.zeros((640, 2)))
    session.portaudio.now += microphone.BACKLOG
    assert session.take().cause == microphone.OVERRUN


def test_an_unplugged_microphone_breaks_once_keeps_time_and_is_found_again(session):
    portaudio = session.portaudio
    session.hiss(3)
    old = portaudio.stream
    portaudio.plugged.clear()
    assert session.take().cause == microphone.STOPPED
    for _ in range(3):
        assert not session.take().tracks.any()
        portaudio.now += 0.04
    assert old.closed
    assert "USB Mic has stopped" in str(session.mic.trouble)

    portaudio.plug("Webcam")
    portaudio.plug("USB Mic", rate=RATE)
    portaudio.on_open = lambda: portaudio.deliver(np.full((640, 2), 0.01))
    assert session.take().tracks.any()
    assert (session.mic.trouble, str(session.mic.name), session.breaks) == (None, "USB Mic", [microphone.STOPPED])
    firsts = [item.first for item in session.items if isinstance(item, Block)]
    assert firsts == sorted(set(firsts))


def reopening(session, value):
    session.portaudio.on_open = lambda: session.portaudio.deliver(np.full((640, 2), value))


def test_a_denied_microphone_pauses_once_says_where_to_grant_it_and_recovers_with_its_first_sound(session):
    reopening(session, 0)
    session.zeros(microphone.ONLY_ZEROS - 0.2)
    assert (session.mic.trouble, session.breaks) == (None, [])
    session.zeros(2 * microphone.REOPEN + 2)
    assert (session.mic.trouble, session.breaks) == (microphone.NO_SOUND, [microphone.MUTE])
    assert str(devices.PERMISSION) in str(microphone.NO_SOUND) and str(devices.PERMISSION) in str(microphone.MUTE)
    assert len(session.portaudio.streams) == 4
    session.hiss(5)
    assert (session.mic.trouble, session.breaks) == (None, [microphone.MUTE])


@pytest.mark.parametrize(("system", "place"), [("darwin", "System Settings > Privacy"), ("win32", "desktop apps")])
def test_each_system_has_its_own_place_to_grant_it(system, place):
    assert place in str(Message("sound-permission", system=system))


def test_a_noise_gate_is_not_taken_for_a_denied_microphone(session):
    session.zeros(5)
    session.hiss()
    session.zeros(3 * microphone.ONLY_ZEROS)
    assert (session.mic.trouble, session.breaks) == (None, [])


def test_a_dead_input_gives_way_to_a_microphone_that_becomes_the_default(portaudio):
    portaudio.plug("Empty jack", rate=RATE)
    session = Session(portaudio)
    portaudio.plug("USB Mic", rate=RATE)
    portaudio.default.device["input"] = 1
    reopening(session, 0.01)
    session.zeros(microphone.ONLY_ZEROS + 0.2)
    assert (session.mic.trouble, str(session.mic.name)) == (None, "USB Mic")


def test_a_search_finds_a_microphone_only_once_it_opens_and_leaves_it_free(portaudio):
    search = microphone.Search(None, 0)
    assert not search.finds()
    portaudio.plug("Denied by Windows", only=9)
    assert not search.finds()
    portaudio.plugged[0]["only"] = None
    assert search.finds() and portaudio.stream.closed


def test_closing_ends_the_stream_and_frees_the_device(session):
    session.hiss()
    session.mic.close()
    with pytest.raises(StopIteration):
        session.take()
    assert session.portaudio.stream.closed


def test_one_shout_is_not_warned_of_all_night(session):
    session.give(np.ones((640, 2)))
    assert "clipping" in session.mic.flaws
    session.hiss(round(microphone.FORGIVE * 25) + 5)
    assert not session.mic.flaws


def test_it_naps_in_a_still_room_and_never_just_after_a_sound():
    napper = microphone._Napper()
    naps = [napper.may_nap(peak) for peak in [0.01] * 30 + [0.2] + [0.01] * 30]
    assert naps[29] and not any(naps[30:55]) and naps[-1]
