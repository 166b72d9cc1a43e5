"""Whether the referee's chances mean what they say, over whole games in a measured home.

    python -m benchmarks.calibration [--tables 50] [--home family] [--part report] [--seed 0] [--engine NAME]

It stages the tables of the corpus's gamenight.py, judges them with the cards known, and counts the slips among the
turns that were given each chance of a foul. It prints that score's own rows too.
"""

import argparse
import csv
import tempfile
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.corpus import share
from benchmarks.homes import Home, add_home_options
from referee.audio.files import Recording, write_audio
from referee.console.options import add_engine_options, recogniser_from
from referee.games.parrattle import GAME
from referee.games.parrattle.judge import judge
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.soundtrack import soundtrack
from referee.games.parrattle.turn_list import read_turns
from referee.hearing.recogniser import Recogniser
from referee.match.ears import hear

EDGES = (0.0, 0.01, 0.1, 0.33, 0.67, 0.95, 0.99)
Judged = tuple[str | None, Ruling]
"""A turn's true slip, and its ruling."""


def judged(table: Any, recogniser: Recogniser, folder: Path) -> Iterator[Judged]:
    write_audio(folder / "table.flac", table.record().astype("float32"))
    with (folder / "turns.csv").open("w", newline="", encoding="utf-8") as file:
        listed = [(f"{one.time:.3f}", one.card, "+".join(one.forbidden), one.round, one.player) for one in table.turns]
        csv.writer(file).writerows([("time", "card", "forbidden", "round", "player"), *listed])
    recording = Recording(folder / "table.flac")
    track = soundtrack(hear(recording, recogniser, GAME.vocabulary), recording)
    result = judge(read_turns(folder / "turns.csv", table.players, recorded=True), GAME.seat(table.players), track)
    return ((truth.slip, turn.ruling) for truth, turn in zip(table.turns, result.turns, strict=True))


def rows(turns: Sequence[Judged]) -> dict[str, tuple[int, int]]:
    """Those of gamenight.py, each as a count and what it is out of."""
    right = [ruling.verdict for slip, ruling in turns if not slip]
    fillers = [ruling.verdict for slip, ruling in turns if slip == "filler"]
    slips = [ruling.verdict for slip, ruling in turns if slip not in (None, "filler")]
    return {
        "false fouls": (right.count(Verdict.FOUL), len(right)),
        "questions": ((right + fillers + slips).count(Verdict.UNSURE), len(turns)),
        "slips caught": (slips.count(Verdict.FOUL), len(slips)),
        "fillers caught or asked": (len(fillers) - fillers.count(Verdict.FAIR), len(fillers)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=50)
    add_home_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    home, recogniser = Home(args), recogniser_from(args, GAME.vocabulary)
    with tempfile.TemporaryDirectory() as folder:
        turns = [turn for n in range(args.tables) for turn in judged(home.table(n), recogniser, Path(folder))]
    for row, counts in rows(turns).items():
        print(f"{row:25}{share(*counts)}")
    chances = [(ruling.foul_chance, bool(slip)) for slip, ruling in turns if ruling.foul_chance is not None]
    for place, edge in enumerate(EDGES, 1):
        if own := [(chance, slip) for chance, slip in chances if bisect_right(EDGES, chance) == place]:
            mean = sum(chance for chance, _ in own) / len(own)
            print(f"from {edge:4.0%}, on average {mean:6.1%}: slips {share(sum(slip for _, slip in own), len(own))}")


if __name__ == "__main__":
    main()
