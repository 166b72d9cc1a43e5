import os
import shutil
import signal
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from referee.audio.files import read_audio
from referee.core.vocabulary import load_vocabulary
from referee.hearing.engines import open_recogniser

ROOT = Path(__file__).resolve().parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")

# An unexpected error must fail a test, in this process or in a program that it starts.
os.environ["REFEREE_TRACEBACKS"] = "1"
# They expect English, whatever the system's language.
os.environ["LANGUAGE"] = "en"
# Tests stop programs with Ctrl+C. A shell's background job ignores it, and would pass that on to each of them.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _never_the_users_folder(tmp_path_factory):
    """For fixtures that outlive one test, and so are made before `home`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFEREE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has its own matches and settings. Models stay in the user's cache, to be fetched only once."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("REFEREE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def vocabulary():
    return load_vocabulary("parrattle")


@pytest.fixture(scope="session")
def recogniser(vocabulary):
    return open_recogniser(vocabulary)


@pytest.fixture(scope="session")
def clip():
    """`clip("blue")` is a synthetic voice saying it."""
    read = cache(read_audio)
    return lambda name, voice="first": read(ROOT / "fixtures" / "audio" / "words" / voice / f"{name}.flac").copy()


@pytest.fixture(scope="session")
def shared():
    folder = Path(os.environ.get("REFEREE_SHARED") or ROOT.parent / "shared")
    if not folder.is_dir():
        pytest.skip("there is no shared folder beside the checkout")
    return folder


@pytest.fixture(scope="session")
def virtual_mic(shared):
    """Goes before a command, to give it a microphone that hears whatever is played."""
    if not (shared / "virtual-mic").is_file() or not all(map(shutil.which, ("pulseaudio", "pactl", "paplay"))):
        pytest.skip("a virtual microphone needs virtual-mic and PulseAudio")
    return ["bash", str(shared / "virtual-mic")]


@pytest.fixture(scope="session")
def chromium():
    names = os.environ.get("REFEREE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    return next(filter(None, map(shutil.which, (*names, mac))), None) or pytest.skip("Chromium is not installed")
