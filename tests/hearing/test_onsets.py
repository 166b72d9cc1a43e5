import numpy as np
import pytest

from referee.core.events import RATE
from referee.hearing.features import HOP
from referee.hearing.gate import ONSET
from referee.hearing.onsets import LEAST_ERROR, RUN_UP, onset
from tests.rooms import hiss


def found(word, marked, murmur=1):
    """A word of 0.5 s, in seconds after the rough start. Before it the room is that many times as loud as usual."""
    rough, start = (round((RUN_UP + seconds) * RATE) for seconds in (0, word))
    samples = hiss((start + RATE // 2) / RATE, 0.002)
    samples[rough:start] *= murmur
    samples[start:] *= 30
    marks = np.zeros((len(samples) // HOP, 4), np.float32)
    marks[[round((RUN_UP + mark) * RATE / HOP) for mark in marked], ONSET] = 0.7
    return onset(samples, marks, -1)


@pytest.mark.parametrize("word", [-0.08, 0, 0.06])
def test_a_clear_start_is_placed_exactly(word):
    assert found(word, [word])[0] == pytest.approx(word, abs=0.015)


def test_the_error_is_least_where_the_gate_and_the_recogniser_agree():
    assert found(0, [0])[1] == pytest.approx(LEAST_ERROR, abs=0.02)


def test_far_talk_that_runs_into_a_word_is_not_its_start():
    assert found(0.35, [0, 0.35], murmur=2.5)[0] == pytest.approx(0.35, abs=0.02)


def test_where_either_of_two_moments_may_be_the_start_the_error_covers_both():
    start, error = found(0.1, [0, 0.1], murmur=4)
    assert start - error <= 0.01 and start + error >= 0.09


def test_a_sound_that_is_cut_off_at_once_keeps_its_rough_start():
    frames = round(RUN_UP * RATE / HOP) + 1
    assert onset(hiss(frames * HOP / RATE), np.zeros((frames, 4), np.float32), -1)[0] == 0
