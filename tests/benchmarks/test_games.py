import re
import subprocess
import sys
from pathlib import Path


def test_a_short_game_from_real_speakers_is_mostly_judged_right(shared, recogniser):
    command = [sys.executable, "-m", "benchmarks.games", "--turns", "100", "--shared", shared]
    report = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True).stdout

    def share(row):
        count, among = re.search(rf"{row}\D*(\d+) of (\d+)", report).groups()
        return int(count) / int(among)

    assert share("verdicts right") >= 0.85
    assert share("false fouls") <= 0.03
