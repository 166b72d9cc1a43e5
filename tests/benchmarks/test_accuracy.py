"""The gate on accuracy. Its tables are seeded, and from the half of the corpus that is for tuning.

Each bound is within a turn or two of today's count, which leaves room only for another processor's rounding.
"""

from argparse import Namespace

from benchmarks.calibration import judged, rows
from benchmarks.homes import Home

TABLES = 8


def test_whole_games_in_a_family_home_are_judged_as_well_as_ever(shared, recogniser, tmp_path):
    home = Home(Namespace(home="family", part="tune", seed=61))
    counts = rows([turn for number in range(TABLES) for turn in judged(home.table(number), recogniser, tmp_path)])
    missed = {row: among - count for row, (count, among) in counts.items()}
    assert counts["false fouls"][0] == 0, counts
    assert counts["questions"][0] <= 13, counts
    assert missed["slips caught"] <= 6, counts
    assert missed["fillers caught or asked"] <= 1, counts
