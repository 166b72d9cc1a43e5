import numpy as np

from referee.core.events import RATE
from referee.hearing.foreground import in_the_foreground
from referee.hearing.recogniser import FILLER, OTHER, Word
from tests.rooms import hiss


def kept(levels, room):
    """Each word lasts half a second, at its level."""
    words = [Word(text, index, index + 0.5, True) for index, text in enumerate(levels)]
    passage = np.concatenate([np.pad(hiss(0.5, level), (0, RATE // 2)) for level in levels.values()])
    return [(word.text, word.sure) for word in in_the_foreground(words, passage, room)]


def test_what_is_no_louder_than_the_room_is_not_the_players():
    levels = {FILLER: 0.015, "red": 0.04, OTHER: 0.015}
    assert kept(levels, hiss(3, 0.01)) == [("red", True)]
    assert kept(levels, hiss(3, 0.001)) == [(FILLER, True), ("red", True), (OTHER, True)]


def test_a_call_that_is_no_louder_than_the_room_is_kept_in_doubt():
    assert kept({"red": 0.015}, hiss(3, 0.01)) == [("red", False)]


def test_the_calls_before_do_not_raise_the_rooms_level():
    assert kept({"red": 0.015}, np.concatenate([hiss(1.5, 0.001), hiss(2, 0.1)])) == [("red", True)]


def test_a_recording_that_starts_with_the_word_has_no_room_to_go_by():
    assert kept({"red": 0.01}, hiss(0.1, 0.01)) == [("red", True)]


def test_talk_far_under_a_call_is_left_out():
    assert kept({"red": 0.1, OTHER: 0.02}, hiss(3, 0.001)) == [("red", True)]
