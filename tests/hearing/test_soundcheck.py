import numpy as np
import pytest

from referee.hearing.soundcheck import STEPS, examine
from tests.rooms import add, echoed, hiss


@pytest.fixture
def passages(clip):
    def make(noise=0.001, call=0.2, cluck=0.2, third="cluck"):
        quiet, calls, clucks = (hiss(step.seconds, noise, seed) for seed, step in enumerate(STEPS))
        for at, name in enumerate(["blue", "yellow", "red"]):
            add(calls, echoed(clip(name)), 0.6 + 0.8 * at, call)
            add(clucks, echoed(clip(third)), 0.6 + 0.8 * at, cluck)
        return [np.clip(passage, -1, 1)[None] for passage in (quiet, calls, clucks)]

    return make


def faults(passages, flaws=None):
    report = examine(*passages, flaws or {})
    found = {finding.topic: finding for finding in report.findings if not finding.ok}
    assert report.ok == (not found)
    assert all(finding.cure and str(finding.cure) and str(finding.text) for finding in found.values())
    return found


def test_it_takes_ten_seconds():
    assert sum(step.seconds for step in STEPS) == 10


def test_a_good_room_passes_with_every_cluck_counted(passages):
    report = examine(*passages(), {})
    assert report.ok
    assert [finding.topic for finding in report.findings] == ["level", "noise", "clipping", "clucks"]
    assert "3 heard" in str(report.findings[-1].text)


@pytest.mark.parametrize(
    ("room", "topic"),
    [
        ({"noise": 0.00005, "call": 0.005, "cluck": 0.005}, "level"),
        ({"noise": 0.012, "cluck": 0.8}, "noise"),
        ({"call": 3, "cluck": 0.9, "noise": 0.003}, "clipping"),
        ({"call": 0}, "level"),
        ({"cluck": 0}, "clucks"),
        ({"third": "blue"}, "clucks"),
        ({"noise": 0, "call": 0, "cluck": 0}, "microphone"),
    ],
)
def test_each_fault_is_found_alone(passages, room, topic):
    assert list(faults(passages(**room))) == [topic]


@pytest.mark.parametrize("left", [0, 0.001], ids=["a gate", "40 dB of suppression"])
def test_a_filter_that_removes_clucks_is_named(passages, left):
    finding = faults(passages(noise=left / 100, cluck=left))["clucks"]
    assert "filter on this computer removes clucks" in str(finding.text)
    assert "noise suppression" in str(finding.cure)


def test_a_players_dead_microphone_is_named(passages):
    found = faults([np.vstack([each, 0 * each, each]) for each in passages()])
    assert "Microphone 2" in str(found["channel"].text)


def test_what_the_source_found_is_passed_on(passages):
    assert list(faults(passages(), {"channel": "Channel 1 is silent.", "rate": "Only 8 kHz."})) == ["channel", "rate"]


def test_no_sound_at_all_is_no_crash():
    assert list(faults([np.zeros((1, 0), np.float32)] * 3)) == ["microphone"]
