"""What the page says of a real microphone that gives only zeros."""

import os
import subprocess

from playwright.sync_api import expect

from referee.audio import devices
from referee.audio.files import write_audio
from tests.rooms import hiss


def test_the_page_says_where_to_grant_the_microphone_until_sound_comes(
    start_table, open_page, virtual_mic, recogniser, tmp_path
):
    table = start_table(prefix=virtual_mic)
    strip = open_page(table.url).locator(".microphone")
    expect(strip).to_contain_text(str(devices.PERMISSION), timeout=120_000)
    write_audio(tmp_path / "room.flac", hiss(3))
    subprocess.run(["paplay", tmp_path / "room.flac"], env=os.environ | {"PULSE_SERVER": table.pulse}, check=True)
    expect(strip).to_have_text("Listening")
