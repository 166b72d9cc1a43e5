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


def test_a_device_that_windows_lists_twice_is_one_device(portaudio):
    name = "Microphone Array (Realtek High Definition Audio)"
    portaudio.plug(name[:31])
    portaudio.plug(name)
    devices.rescan()
    assert devices.choose("microphone", "realtek").number == 0


def test_no_microphone_is_not_fatal(portaudio):
    with pytest.raises(devices.NoDeviceError, match="No microphone was found"):
        devices.choose("microphone")


def test_a_missing_portaudio_is_named_with_its_cure(monkeypatch):
    def without(name, *arguments, real=builtins.__import__):
        if name == "sounddevice":
            raise OSError("PortAudio library not found")
        return real(name, *arguments)

    monkeypatch.setattr(builtins, "__import__", without)
    with pytest.raises(devices.NoDeviceError, match="libportaudio2"):
        devices.choose("microphone")
