import numpy as np
import pytest

from referee.core.events import DROWNING, RATE
from referee.hearing.presence import Presence, loudness
from tests.rooms import hiss


def table(players=-30.0, room=0.001, calls=6):
    presence = Presence()
    for seed in range(12):
        presence.hear_room(hiss(0.5, room, seed))
    for _ in range(calls):
        presence.hear_call(players, 2.0)
    return presence


def test_a_word_from_across_the_room_is_a_strangers_and_a_soft_one_at_the_table_is_not():
    presence = table()
    assert presence.stranger(-30, 2) < 0.02
    assert presence.stranger(-35, 2) < 0.1
    assert presence.stranger(-42, -7) > 0.8


def test_a_knock_that_is_faint_or_barely_stands_out_is_a_strangers():
    presence = table()
    assert presence.stranger_knocked(-42, 35) < 0.05
    assert min(presence.stranger_knocked(-60, 24), presence.stranger_knocked(-47, 8)) > 0.75


def test_only_the_levels_against_each_other_matter():
    assert table(-50, 0.0001).stranger(-58, 0) == pytest.approx(table().stranger(-38, 0), abs=0.01)


def test_a_next_table_that_calls_as_often_stays_a_stranger():
    presence = table(calls=0)
    for level, nearness in [(-42, -7), (-30, 2)] * 8:
        presence.hear_call(level, nearness)
    assert presence.stranger(-42, -7) > 0.75 > 0.05 > presence.stranger(-30, 2)


def test_noise_as_loud_as_the_players_is_a_din_and_mains_buzz_is_not():
    assert 0 == table().din < table(room=0.007).din < table(room=0.03).din == DROWNING
    presence, time = table(), np.arange(RATE // 2) / RATE
    buzz = sum(0.01 * np.sin(2 * np.pi * 50 * harmonic * time) for harmonic in range(1, 6))
    for _ in range(12):
        presence.hear_room(buzz.astype(np.float32))
    assert not presence.din


def test_loudness_is_against_full_scale():
    tone = np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE).astype(np.float32)
    assert loudness(0.1 * tone) == pytest.approx(-23, abs=0.3)
