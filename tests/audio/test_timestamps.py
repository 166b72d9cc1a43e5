"""Sounds keep their times in files that are damaged, joined or oddly stamped, read whole or from a moment."""

import numpy as np
import pytest

from referee.audio.files import Recording
from referee.audio.timeline import Fault, Seam, lay_out
from referee.core.events import RATE
from tests.recordings import record, without

pytestmark = pytest.mark.every_python


def beeps(rate=48_000, at=(1.0, 4.5)):
    time = np.arange(6 * rate) / rate
    noise = np.random.default_rng(0).normal(0, 0.01, len(time))
    return noise + 0.5 * np.sin(2 * np.pi * 700 * time) * sum((time >= t) & (time < t + 0.2) for t in at)


def read(path, start=0.0):
    """When each beep begins, and the recording."""
    recording = Recording(path, start=start)
    loud = np.flatnonzero(np.abs(np.concatenate([block.tracks[0] for block in recording])) > 0.2) / RATE
    return list(start + loud[np.diff(loud, prepend=-1) > 0.3]), recording


def check(path, times, flaws, within=0.03):
    found, recording = read(path)
    assert (found, set(recording.flaws)) == (pytest.approx(times, abs=within), flaws)
    assert read(path, times[-1] - 0.7)[0] == pytest.approx(found[-1:], abs=0.015)
    return recording


@pytest.mark.parametrize("kind", ["mp4", "mov", "mkv", "ts"])
def test_after_a_hole_sounds_keep_their_times(tmp_path, kind):
    path = record(tmp_path / f"a.{kind}", beeps(), stamp=without(2, 3.2), picture=True)
    recording = check(path, [1, 4.5], {"unheard"})
    [hole] = recording.unheard
    assert (hole.start, hole.end) == pytest.approx((2, 3.2), abs=0.05)
    assert "missing" in str(recording.warnings[0])
    found, from_inside = read(path, 2.7)
    assert (found, from_inside.unheard[0].end) == (pytest.approx([4.5], abs=0.03), pytest.approx(3.2, abs=0.05))


def test_zeros_between_sounds_are_no_hole(tmp_path):
    gated = np.where(np.abs(beeps()) > 0.1, beeps(), 0)
    assert check(record(tmp_path / "a.mka", gated, codec="flac"), [1, 4.5], set()).unheard == []


@pytest.mark.parametrize("kind", ["mp4", "mkv"])
def test_a_sound_track_that_starts_late(tmp_path, kind):
    path = record(tmp_path / f"a.{kind}", beeps(), stamp=lambda time: time + 2, picture=True)
    assert check(path, [3, 6.5], {"unheard"}).unheard[0].start == 0


def test_an_edit_list_trims_the_start(tmp_path):
    check(record(tmp_path / "a.mp4", beeps(), stamp=lambda time: time - 0.6, picture=True), [0.4, 3.9], set())


def test_a_clock_that_jumps_by_hours_makes_no_zeros(tmp_path):
    path = record(tmp_path / "a.mka", beeps(), codec="flac", stamp=lambda time: time + 36_000 * (time > 2))
    check(path, [1, 4.5], {"jump"})


@pytest.mark.parametrize("default", [0, 1])
def test_the_default_track_is_heard(tmp_path, default):
    path = record(tmp_path / "a.mp4", beeps(at=[2]), beeps(at=[3]), default=default)
    check(path, [2 + default], set())


@pytest.mark.parametrize(("kind", "flaws"), [("aac", set()), ("ts", {"jump"})])
def test_joined_files_may_change_their_rate_and_channels(tmp_path, kind, flaws):
    first = record(tmp_path / f"a.{kind}", beeps())
    second = record(tmp_path / f"b.{kind}", [beeps(32_000)] * 2, rate=32_000)
    first.write_bytes(first.read_bytes() + second.read_bytes())
    # Each part has its encoder's delay and padding.
    check(first, [1, 4.5, 7, 10.5], flaws, within=0.1)


@pytest.mark.parametrize(("kind", "codec"), [("m4a", "aac"), ("aac", "aac"), ("mp3", "libmp3lame"), ("mka", "flac")])
def test_a_file_that_is_cut_off_is_heard_as_far_as_it_goes(tmp_path, kind, codec):
    path = record(tmp_path / f"a.{kind}", beeps(), codec=codec, options={"movflags": "faststart"})
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    found, recording = read(path)
    assert found == pytest.approx([1], abs=0.03)
    assert "cut" in str(recording.warnings[0])


def test_junk_after_an_mp3_costs_only_a_warning(tmp_path):
    path = record(tmp_path / "a.mp3", beeps(), codec="libmp3lame")
    path.write_bytes(path.read_bytes() + b"junk" * 2000)
    check(path, [1, 4.5], {"damage"})


@pytest.mark.parametrize(("kind", "codec"), [("m4a", "aac"), ("aac", "aac"), ("mp3", "libmp3lame")])
def test_damage_in_the_middle_is_a_hole(tmp_path, kind, codec):
    path = record(tmp_path / f"a.{kind}", beeps(), codec=codec)
    data = bytearray(path.read_bytes())
    data[len(data) // 3 : len(data) // 3 + 4096] = b"junk" * 1024
    path.write_bytes(data)
    found, recording = read(path)
    assert found == pytest.approx([1, 4.5], abs=0.06)
    assert [hole.start for hole in recording.unheard] == pytest.approx([2], abs=0.2)


def laid(stamps):
    """Frames of 20 ms, each filled with its number: where each one lands, and the seams."""
    items = list(lay_out(((stamp, np.full((20, 1), n)) for n, stamp in enumerate(stamps)), 1000, 0.0))
    runs = [item for item in items if not isinstance(item, Seam) and len(item[1])]
    return {int(run[0, 0]): at / 1000 for at, run in runs}, [item for item in items if isinstance(item, Seam)]


STEADY = np.arange(500) * 0.02


@pytest.mark.parametrize(
    "stamps",
    [
        [*(STEADY + np.random.default_rng(0).uniform(-0.04, 0.04, 500))[:450], *STEADY[450:]],
        np.where(np.arange(500) == 99, 9e9, STEADY),
        np.where(np.arange(500) == 99, 0, STEADY),
        np.arange(500) // 10 * 0.2,
        [None] * 500,
    ],
    ids=["jitter", "one far ahead", "one far behind", "bursts", "none"],
)
def test_timestamps_that_only_waver_change_nothing(stamps):
    assert laid(stamps) == (pytest.approx(dict(enumerate(STEADY))), [])


def test_an_overlap_is_heard_once():
    places, [seam] = laid([*STEADY[:100], *STEADY[75:]])
    assert (seam.fault, seam.start, seam.end) == (Fault.OVERLAP, pytest.approx(1.5), 2)
    assert (110 in places, places[125]) == (False, 2)


def test_a_clock_that_runs_fast_is_followed():
    assert laid(STEADY * 1.01)[0][400] == pytest.approx(8.08, abs=0.016)


def test_many_long_holes_do_not_add_up_to_hours():
    places, _ = laid(STEADY + np.arange(500) // 50 * 500)
    assert max(places.values()) < 620
