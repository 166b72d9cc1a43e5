import pytest

from benchmarks.pug_party import outcome, referee
from benchmarks.pug_scene import Truth
from referee.core.events import Heard, Kind
from referee.games.pug_party.rules.cards import parse_play


def call(text, at=0.0, sure=True):
    return Heard.of(Kind.CALL, text, at, at + 0.5, at + 1, sure)


@pytest.mark.parametrize(
    ("wanted", "sounds", "result"),
    [
        (["7 7"], [call("7 7")], "right"),
        (["7 7"], [call("7")], "wrong"),
        (["7"], [call("7", sure=False)], "unsure"),
        (["7"], [], "lost"),
        ([], [call("7")], "wrong"),
        ([], [Heard.of(Kind.OTHER, "7", 0, 1, 1, sure=False)], "right"),
    ],
)
def test_a_clip_is_right_only_if_it_surely_gives_what_was_said(wanted, sounds, result):
    assert outcome(wanted, sounds) == result


def test_each_slip_costs_one_correction_and_does_not_spoil_the_plays_after_it():
    truths = [Truth(parse_play(str(number)), 5 * number, 5 * number + 0.5, []) for number in range(1, 7)]
    lost, misheard, talk_that_fits, talk_that_does_not = [], [call("9", 15)], call("10", 22), call("1", 27)
    sounds = [call("1", 5), *lost, *misheard, call("4", 20), talk_that_fits, call("5", 25), talk_that_does_not]
    scored = [(mended, objections) for _, mended, objections, _ in referee(truths, [*sounds, call("6", 30)])]
    assert scored == [(False, 0), (True, 0), (True, 0), (True, 0), (False, 1), (False, 0)]
