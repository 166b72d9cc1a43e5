"""The gate on following real cards by ear. Its games are seeded, and from the half of the corpus that is for tuning.

They are hard ones. Today two right calls are punished, each after a swap that was followed by a break, and 65
of 101 go to the right player. Another processor's rounding can shift a whole round by a seat.
"""

from argparse import Namespace
from collections import Counter

from benchmarks.games import heard, scored
from benchmarks.homes import Home
from benchmarks.parrattle_scene import Scene

GAMES = 3


def test_whole_games_with_real_cards_are_followed_as_well_as_ever(shared, recogniser, clip):
    home, counts = Home(Namespace(home="family", part="tune", seed=5)), Counter()
    for _ in range(GAMES):
        scene = Scene(home, lambda _: clip("your-turn"))
        counts.update(row for row, _, _ in scored(scene, heard(scene, recogniser)))
    assert counts["false fouls", True] <= 2, counts
    assert not counts["games with a wrong winner", True], counts
    assert counts["right calls fair, and the right player's", True] >= 55, counts
    assert counts["questions", True] <= 5, counts
    assert counts["slips caught in time", True] >= 1, counts
