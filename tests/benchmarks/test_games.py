"""The gate on following real cards by ear. Its games are seeded, and from the half of the corpus that is for tuning."""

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
    assert not counts["false fouls", True] and not counts["games with a wrong winner", True], counts
    assert counts["right calls fair, and the right player's", False] <= 0, counts
