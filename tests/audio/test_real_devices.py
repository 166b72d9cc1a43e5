"""The real PortAudio, with devices that come and go. Each script asserts for itself, in a process of its own."""

import subprocess
import sys
import textwrap

import pytest

from referee.audio import devices

PRELUDE = """
import os, pathlib, signal
import numpy as np
from referee.audio import devices
from referee.audio.chimes import Cue, chime
from referee.audio.loudspeaker import Loudspeaker
from referee.audio.microphone import Microphone, Search
from referee.match.ears import Ears
from tests.waiting import until

alsa, events = pathlib.Path(os.environ["ALSA_CONFIG_PATH"]), []

def plug(text):
    # PortAudio aborts unless ALSA names a default, or a device that does not open.
    (new := alsa.with_suffix(".new")).write_text("pcm.none { type hw; card 99 } " + text)
    new.replace(alsa)

def sounds(ears):
    start = ears.now()
    ears.play(chime(Cue.FOUL))
    until(lambda: not ears.playing)
    end = ears.now() + 0.5
    until(lambda: ears.received > end)
    return np.abs(ears.recent(start, end)).max() > 0.1
"""


@pytest.fixture
def run(virtual_mic, pytestconfig):
    def run_(script, status=0):
        command = [*virtual_mic, sys.executable, "-c", PRELUDE + textwrap.dedent(script)]
        result = subprocess.run(command, capture_output=True, text=True, timeout=600, cwd=pytestconfig.rootpath)
        assert result.returncode == status, result.stderr
        return result.stdout

    return run_


def test_a_new_default_loudspeaker_is_followed_while_the_microphone_stays_open(run):
    run("""
        plug("pcm.speakers { type pulse }")
        microphone, speaker = Microphone(), Loudspeaker()
        with Ears(microphone, None, None, events.append, speaker) as ears:
            until(lambda: sounds(ears))
            stream = microphone._stream
            assert speaker.name == "speakers"
            plug("pcm.speakers { type pulse }\\npcm.default { type pulse }")
            until(lambda: sounds(ears) and speaker.name == "default")
            assert microphone._stream is stream and stream.active
            assert [device.name for device in devices.devices("loudspeaker")] == ["speakers"]
    """)


def test_a_first_microphone_is_found_later(run):
    run("""
        plug("")
        search = Search(None, 0)
        assert not search.finds()
        plug("pcm.default { type pulse }")
        assert search.finds()
    """)


@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"], ids=["crashes", "hangs"])
def test_a_player_whose_driver_fails_is_replaced(run, fault):
    run(f"""
        speaker = Loudspeaker()
        with Ears(Microphone(), None, None, events.append, speaker) as ears:
            until(lambda: sounds(ears))
            (program := speaker._player._program).send_signal(signal.{fault})
            ears.play(chime(Cue.FAIR))
            until(lambda: not ears.playing)
            until(lambda: sounds(ears) and not ears.warnings)
            assert program.poll() is not None
        until(lambda: speaker._player._program.poll() is not None)
    """)


def test_the_check_says_where_to_grant_a_microphone_that_gives_only_zeros(run):
    printed = run("from referee.ui.cli.main import main; raise SystemExit(main(['check']))", status=1)
    assert printed.startswith("FIX  The microphone gives only silence.\n     Unmute it")
    assert str(devices.PERMISSION) in printed
