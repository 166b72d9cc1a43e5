import json
import subprocess
import sys
import textwrap

import numpy as np
import pytest

from referee.audio import devices, microphone
from referee.audio.files import write_audio
from referee.audio.sources import Silent
from referee.catalog import store
from referee.catalog.models import known_models
from referee.ui.cli import doctor
from referee.ui.cli.main import main
from tests.rooms import add, echoed, hiss


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A computer with no models and no PortAudio."""

    def missing():
        raise devices.NoDeviceError("sound-no-portaudio")

    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path))
    monkeypatch.setattr(devices, "portaudio", missing)


def test_the_doctor_gives_a_cure_for_each_failure(bare, capsys):
    assert main(["doctor", "--json"]) == 1
    findings = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [finding["topic"] for finding in findings if finding["cure"]] == ["portaudio", "model", "voice"]
    assert [finding["topic"] for finding in findings if finding["ok"]] == ["libraries", "songs", "matches", "cache"]


def test_the_doctor_names_a_microphone_without_permission_a_damaged_model_and_a_full_disk(
    bare, capsys, monkeypatch, home
):
    monkeypatch.setattr(microphone, "Microphone", lambda wish: Silent(start=doctor.LISTEN, trouble=None))
    monkeypatch.setattr(doctor, "SPARE", 1e18)
    store.folder_of(known_models()["whisper-base"]).mkdir(parents=True)
    (home / "file").touch()
    monkeypatch.setenv("REFEREE_HOME", str(home / "file" / "folder"))
    assert main(["doctor", "--json"]) == 1
    cures = {line["topic"]: line["cure"] for line in map(json.loads, capsys.readouterr().out.splitlines())}
    assert str(devices.PERMISSION) in cures["microphone"]
    assert "referee models verify" in cures["model"]
    assert ("REFEREE_HOME" in cures["matches"], "Make room" in cures["cache"]) == (True, True)


def test_models_are_listed_and_verified_without_fetching(bare, capsys):
    assert main(["models"]) == main(["models", "verify"]) == 0
    assert capsys.readouterr().out.count("not fetched") == 2 * len(known_models())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check"], "PortAudio is not installed"),
        (["models", "fetch", "large"], "no model called 'large'"),
        (["models", "install", "vosk-en", "nowhere"], "no such folder"),
        (["models", "install", "vosk-en", "."], "holds no whole vosk-model"),
    ],
)
def test_bad_input_is_one_line(bare, capsys, arguments, cause):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def live(virtual_mic, script, *arguments):
    command = [*virtual_mic, sys.executable, "-c", textwrap.dedent(script), *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=240, check=False)
    assert result.stdout, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_sound_check_through_a_real_microphone(virtual_mic, clip, tmp_path):
    room = hiss(14)
    for at, name in {4.2: "blue", 5.0: "yellow", 7.6: "cluck", 8.3: "cluck", 9.0: "cluck"}.items():
        add(room, echoed(clip(name)), at, 0.3)
    write_audio(tmp_path / "room.flac", room)
    script = """
        import subprocess, sys
        import referee.match.ears, rich.live, sounddevice
        from referee.ui.cli.main import main
        player = subprocess.Popen(["paplay", "--latency-msec=200", sys.argv[1]])
        main(["check", "--json"])
        player.kill()
    """
    findings = live(virtual_mic, script, tmp_path / "room.flac")
    assert {finding["topic"]: finding["ok"] for finding in findings} == dict.fromkeys(
        ["level", "noise", "clipping", "clucks"], True
    )


def test_through_real_devices_a_player_is_heard_and_the_referee_is_not(virtual_mic, recogniser, clip, tmp_path):
    write_audio(tmp_path / "room.flac", hiss(60))
    write_audio(tmp_path / "call.flac", np.pad(0.5 * clip("gorilla", "second"), 3000))
    write_audio(tmp_path / "own.flac", 0.5 * clip("blue"))
    script = """
        import argparse, json, subprocess, sys, time
        from referee.audio.files import read_audio
        from referee.core.vocabulary import load_vocabulary
        from referee.core.events import Heard, Kind
        from referee.console.options import ears_from

        def wait(seconds):
            until = ears.now() + seconds
            while ears.playing or ears.received < until:
                time.sleep(0.05)

        options = argparse.Namespace(mic=None, no_mic=False, speaker=None, engine="whisper", model=None)
        events, room = [], subprocess.Popen(["paplay", "--latency-msec=300", f"{sys.argv[1]}/room.flac"])
        with ears_from(options, load_vocabulary("parrattle"), events.append) as ears:
            wait(2)
            ears.play(read_audio(f"{sys.argv[1]}/own.flac"))
            wait(1)
            subprocess.run(["paplay", f"{sys.argv[1]}/call.flac"])
            wait(1)
        room.kill()
        print(json.dumps([event.label for event in events if type(event) is Heard and event.kind != Kind.NOISE]))
    """
    assert live(virtual_mic, script, tmp_path) == [["gorilla"]]
