import pytest

from referee.core.events import Heard, Kind
from referee.core.messages import to_json
from referee.core.window import Window
from referee.games.parrattle.dispute import gap_view
from referee.games.parrattle.rules.gap import gaps_between_calls, time_gap


def sound(kind, start, text=None, length=0.4, sure=True, error=0.04):
    return Heard.of(kind, "cluck" if kind is Kind.CLUCK else text, start, start + length, start + length, sure, error)


def red(start, **more):
    return sound(Kind.CALL, start, "red", **more)


def cluck(start, sure=True):
    return sound(Kind.CLUCK, start, "cluck", 0.05, sure, 0.02)


def knock(start, sure=True):
    return sound(Kind.NOISE, start, length=0.05, sure=sure)


@pytest.mark.parametrize(
    ("sounds", "to", "verdict"),
    [
        pytest.param([red(12.8)], 12.8, "fair", id="it starts in time and ends late"),
        pytest.param([red(13.03)], 13.03, "fair", id="within the error of the limit"),
        pytest.param([red(13.06)], 13.06, "foul", id="beyond the error"),
        pytest.param([red(13.1, sure=False)], 13.1, "unsure", id="an unclear call that is barely late"),
        pytest.param([red(13.5, sure=False)], 13.5, "foul", id="an unclear call that is well late"),
        pytest.param([red(9.9), red(13.5)], 13.5, "foul", id="a call that had begun is no answer"),
        pytest.param([sound(Kind.FILLER, 11), red(12)], 12, "fair", id="on time alone"),
        pytest.param([knock(11, sure=False), red(13.5)], 13.5, "foul", id="a card does not stop the clock"),
        pytest.param([knock(11), cluck(11.1, sure=False), red(13.5)], 13.5, "foul", id="nor does its settling"),
        pytest.param([cluck(11.5), red(14)], 11.5, "fair", id="a cluck is a call"),
        pytest.param([sound(Kind.OTHER, 12, sure=False)], None, "unsure", id="it may have been the call"),
        pytest.param([], None, "foul", id="no call"),
    ],
)
def test_a_gap_is_ruled_on_time_alone(sounds, to, verdict):
    line = to_json(gap_view(time_gap(Window(10, reaction=0, sounds=tuple(sounds)), 3, 20)))
    assert (line["to"], line["verdict"]) == (to, verdict)


def test_no_foul_before_the_limit_has_surely_passed_or_without_sound():
    assert time_gap(Window(10), 3, 13.05).verdict == "unsure"
    assert time_gap(Window(10, deaf=True), 3, 20).verdict == "unsure"


def test_the_error_comes_from_both_ends_and_the_other_sounds_are_listed():
    line = to_json(gap_view(time_gap(Window(10, 0.03, sounds=(sound(Kind.FILLER, 11), red(12), red(13))), 3, 20)))
    assert (line["gap"], line["error"], [other["kind"] for other in line["sounds"]]) == (2, 0.07, ["filler"])


def test_gaps_run_from_one_calls_end_to_the_next_ones_start():
    lines = [gap_view(gap) for gap in gaps_between_calls([red(1), knock(2), red(3), cluck(4, sure=False), cluck(5)])]
    assert [(line["from"], line["to"], line["verdict"]) for line in lines] == [(1.4, 3, None), (3.4, 5, None)]
