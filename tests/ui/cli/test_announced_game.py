"""A dealt game goes on after the announcer has spoken, which takes Piper, a file of speech and a loudspeaker."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import soundfile

from referee.catalog.folders import cache_folder
from referee.ui.cli.main import main

FOULS = 3


@pytest.mark.every_python
@pytest.mark.skipif(sys.platform != "linux", reason="the loudspeaker is made with ALSA")
def test_cards_still_turn_after_each_foul_is_announced(tmp_path, monkeypatch):
    assert main(["models", "fetch", "voice-en"]) == 0
    # The voice comes from the user's cache, and what it says is rendered afresh.
    shutil.copytree(cache_folder() / "models", tmp_path / "models", copy_function=os.symlink)
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path))
    played = tmp_path / "played.raw"
    (tmp_path / "alsa.conf").write_text(
        f'pcm.default {{ type file; file "|cat >>{played}"; format raw; slave.pcm {{ type null }} }}'
    )
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'no-server'}")

    game = ["play", "--players", "North,East", "--seed", "1", "--rule", "limit=30", "--pace", "0", "--no-mic"]
    result = subprocess.run(
        [sys.executable, "-m", "referee", *game, "--announce", "full", "--json"],
        input="um gorilla\n" * FOULS + "quit\n",
        capture_output=True,
        encoding="utf-8",
        timeout=240,
    )
    last = json.loads(result.stdout.splitlines()[-1])
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr
    assert ([turn["verdict"] for turn in last["turns"]], last["phase"]) == (["foul"] * FOULS, "listening")
    assert any(soundfile.info(phrase).duration > 0.3 for phrase in tmp_path.glob("speech/*.wav"))
    assert any(played.read_bytes())
