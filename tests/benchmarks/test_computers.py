from benchmarks.computers import duel


def test_each_level_beats_the_one_below():
    for levels in ("hard", "normal"), ("normal", "easy"):
        won, endless, _ = duel(levels, games=100, seed=0)
        assert won > 55 and endless == 0
