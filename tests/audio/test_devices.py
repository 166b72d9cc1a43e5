import builtins

import pytest

from referee.audio import devices
from referee.core.errors import RefereeError


@pytest.fixture
def desk(portaudio):
    portaudio.plug("Speakers", inputs=0, outputs=2)
    for name in "Built-in Microphone", "USB Mic", "USB Mic Pro", "Mikrofon (Weiß)":
        portaudio.plug(name)
    portaudio.default.device["input"] = 2
    devices.rescan()


@pytest.mark.parametrize(("wish", "number"), [(None, 2), ("1", 1), (" built-IN ", 1), ("usb mic", 2), ("WEISS", 4)])
def test_a_device_is_chosen_by_number_or_part_of_its_name(desk, wish, number):
    assert devices.choose("microphone", wish).number == number


@pytest.mark.parametrize(("wish", "cause"), [("usb", "More than one"), ("Speakers", "No micro"), ("0", "No micro")])
def test_a_wish_that_fits_no_one_device_lists_the_choices(desk, wish, cause):
    with pytest.raises(RefereeError, match=rf"{cause}.*2 \(USB Mic\)") as caught:
        devices.choose("microphone", wish)
    assert not isinstance(caught.value, devices.NoDeviceError)


@pytest.fixture
def windows(portaudio):
    """One microphone and one loudspeaker, as MME, DirectSound, WASAPI and WDM-KS name them."""
    microphone, speaker = "Microphone Array (Realtek High Definition Audio)", "Speakers (Realtek High Definition Audio)"
    for host, length in enumerate([31, None, None]):
        portaudio.plug(microphone[:length], host=host)
        portaudio.plug(speaker[:length], inputs=0, outputs=2, host=host)
    portaudio.plug("Microphone Array (Realtek HD Audio Mic input)", host=3)
    portaudio.plug("Stereo Mix (Realtek HD Audio Stereo input)", host=3)
    portaudio.plug("Speakers (Realtek HD Audio output)", inputs=0, outputs=2, host=3)
    devices.rescan()


@pytest.mark.parametrize(
    ("role", "wish", "number"),
    [("microphone", "realtek", 0), ("loudspeaker", "realtek", 1), ("microphone", "definition audio", 2)],
)
def test_a_device_that_windows_lists_four_times_is_one_device(windows, role, wish, number):
    assert devices.choose(role, wish).number == number


def test_two_devices_whose_names_windows_cuts_alike_are_two_devices(portaudio):
    for _ in range(2):
        portaudio.plug("Microphone (USB PnP Sound Devic")
    devices.rescan()
    with pytest.raises(RefereeError, match="More than one"):
        devices.choose("microphone", "usb")
    assert devices.choose("microphone", devices.choose("microphone", "1")).number == 1


def test_a_chosen_device_keeps_its_sound_system_when_the_numbers_change(windows, portaudio):
    chosen = devices.choose("microphone", "4")
    del portaudio.plugged[1]
    devices.rescan()
    again = devices.choose("microphone", chosen)
    assert (again.number, again.host) == (3, 2)


def test_no_scan_pulls_an_open_stream_away(desk, portaudio):
    stream = devices.open_stream("InputStream", devices.choose("microphone"), 1)
    portaudio.plug("Webcam")
    devices.rescan()
    assert len(devices.devices("microphone")) == 4
    devices.close_stream(stream)
    devices.rescan()
    assert devices.choose("microphone", "webcam").number == 5


def test_a_portaudio_that_fails_to_start_is_started_by_the_next_scan(desk, portaudio):
    def fail():
        raise portaudio.PortAudioError

    with pytest.MonkeyPatch.context() as patch:
        for name in "_terminate", "_initialize", "query_devices":
            patch.setattr(portaudio, name, fail)
        devices.rescan()
        assert devices.devices("microphone") == []
    portaudio._terminate = fail
    portaudio.plug("Webcam")
    devices.rescan()
    assert devices.choose("microphone", "webcam")


def test_no_microphone_is_not_fatal(portaudio):
    with pytest.raises(devices.NoDeviceError, match="No microphone was found"):
        devices.choose("microphone")


def test_a_missing_portaudio_is_named_with_its_cure(monkeypatch):
    def without(name, *arguments, real=builtins.__import__):
        if name == "sounddevice":
            raise OSError("PortAudio library not found")
        return real(name, *arguments)

    devices.portaudio.cache_clear()
    monkeypatch.setattr(builtins, "__import__", without)
    with pytest.raises(devices.NoDeviceError, match="libportaudio2"):
        devices.choose("microphone")
