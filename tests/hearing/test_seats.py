import numpy as np
import pytest

from referee.core.events import Heard, Kind, Reading, Voiceprint
from referee.hearing.seats import Sample, Seats, Voice

TIMBRES = [tuple(row) for row in np.eye(4)]


def heard(seats, start, timbre, level=-30.0, stranger=0.02, cluck=False):
    reading = Reading(Kind.CLUCK, "cluck", 0.99) if cluck else Reading(Kind.CALL, "red", 0.99)
    seats.note(Voiceprint(start, cluck, timbre))
    return seats.placed(Heard.read_as([reading], start, start + 0.3, start + 0.5, stranger=stranger, level=level))


def taught(levels=(-30, -30, -30), cluck=False):
    seats = Seats([Voice() for _ in levels])
    for start in range(3 * len(levels)):
        seat = start % len(levels)
        heard(seats, start, TIMBRES[seat], levels[seat], cluck=cluck)
        seats.learn(seat, start)
    return seats


def test_nothing_is_said_of_seats_until_a_call_is_ruled_fair():
    seats = Seats([Voice(), Voice()])
    assert heard(seats, 1, TIMBRES[0]).seats == heard(seats, 2, TIMBRES[0]).seats == ()


@pytest.mark.parametrize("cluck", [False, True])
def test_a_sound_goes_to_the_seat_that_it_is_like(cluck):
    sound = heard(taught(cluck=cluck), 20, TIMBRES[1], cluck=cluck)
    assert sound.seats[1] > 0.9
    assert sum(sound.seats) + sound.stranger == pytest.approx(1, abs=0.005)


def test_a_voice_that_is_like_no_seats_is_likelier_a_strangers():
    sound = heard(taught(), 20, TIMBRES[3], stranger=0.2)
    assert sound.stranger > 0.5 and not sound.sure


def test_a_quiet_child_is_no_stranger_once_her_calls_have_been_ruled_fair():
    sound = heard(taught(levels=(-30, -30, -41)), 20, TIMBRES[2], level=-41, stranger=0.5)
    assert sound.seats[2] > 0.8 and sound.sure


def test_a_print_from_another_evening_speaks_against_nobody():
    voices = [Voice(), Voice()]
    voices[0].learn([Sample(False, TIMBRES[0])])
    assert heard(Seats(voices), 1, TIMBRES[1]).seats == (0.49, 0.49)
    assert heard(Seats(voices), 1, TIMBRES[0]).seats[0] > 0.7
