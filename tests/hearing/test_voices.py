import pytest

from referee.hearing.voices import follow_shouts
from tests.rooms import add, hiss

VOICES = ("first", "second")


@pytest.fixture
def calls(clip):
    return [[clip(word, voice) for word in ("blue", "yellow", "tiger")] for voice in VOICES]


def race(clip, *starts):
    track = hiss(4)
    for voice, start in zip(VOICES, starts, strict=True):
        add(track, clip("parrattle", voice), start, 0.3)
    return track


@pytest.mark.parametrize(("starts", "seat"), [((1.5, 1.9), 1), ((1.9, 1.5), 0), ((1.4, 2.6), 1)])
def test_the_last_voice_is_known_by_its_earlier_calls(clip, calls, starts, seat):
    found = follow_shouts(race(clip, *starts), 1.0, [(1.4, 3.2)], calls)
    assert found.seat == seat
    assert found.starts == pytest.approx(sorted(starts), abs=0.2)


def test_no_name_is_given_where_it_would_be_a_guess(clip, calls):
    shouting = race(clip, 1.5, 1.9)
    assert follow_shouts(shouting, 1.0, [], [calls[0], []]).seat is None
    assert follow_shouts(shouting, 1.0, [], [calls[0], calls[0]]).seat is None
    assert follow_shouts(hiss(4), 1.0, [], calls) is None
