import numpy as np

from referee.hearing.knocks import Knocks, Sort

CLUCK, CARD, TAP, NEW = np.eye(4)


def table():
    knocks = Knocks()
    for turn in range(8):
        knocks = knocks.heard(3 * turn, CARD, -30).heard(3 * turn + 1, CLUCK, -30).heard(3 * turn + 2, TAP, -30)
        knocks = knocks.sorted(3 * turn, Sort.CARD).sorted(3 * turn + 1, Sort.CLUCK)
    return knocks


def test_nothing_is_known_at_first_and_a_knock_is_no_proof_of_itself():
    assert Knocks().cluck_odds(0, CLUCK, -30) == 1
    assert Knocks().heard(0, CLUCK, -30).sorted(0, Sort.CLUCK).cluck_odds(0, CLUCK, -30) == 1


def test_a_knock_counts_by_what_those_like_it_turned_out_to_be():
    cluck, card, tap, new = (table().cluck_odds(99, timbre, -30) for timbre in (CLUCK, CARD, TAP, NEW))
    assert cluck > 1 > new > max(card, tap)


def test_a_clucks_timbre_from_across_the_room_is_no_cluck():
    assert table().cluck_odds(99, CLUCK, -60) < 1
