"""How often a dispute is ruled rightly, and how honest its ± is, on real speakers in a measured home.

    python -m benchmarks.dispute [--gaps 400] [--home family] [--part report] [--seed 0] [--engine NAME] [--misses]

Each case is a file with an earlier call, a moment, and a real word or cluck 0.6 to 4.5 s after it; half of the gaps
are within 0.4 s of the limit, and half hold a real card's noise. It goes the way of `referee dispute --from`.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.corpus import share
from benchmarks.homes import Home, add_home_options
from referee.audio.files import write_audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE
from referee.core.vocabulary import load_vocabulary
from referee.games.parrattle.dispute import examine, gap_view
from referee.games.parrattle.rules.cards import Animal, Colour
from referee.games.parrattle.rules.gap import gaps_between_calls
from referee.hearing.recogniser import Recogniser

LIMIT, MOMENT, CLEAR = 3.0, 3.0, 0.1
CLUCK_SHARE = 0.1


def measure(home: Home, recogniser: Recogniser, path: Path, args: argparse.Namespace) -> None:
    rng, vocabulary, cases = np.random.default_rng(args.seed), load_vocabulary("parrattle"), args.gaps
    words = [(clip.name, home.dry(clip)) for clip in home.words() if clip.label in (*Colour, *Animal)]
    clucks = [(clip.name, home.dry(clip)) for clip in home.clips if clip.kind in ("cluck", "tsk")]
    cards = home.sounds.of["card"]
    tally: Counter[str] = Counter()
    errors = []
    for _ in range(cases):
        pool = clucks if rng.random() < CLUCK_SHARE else words
        (name, call), (_, earlier) = pool[rng.integers(len(pool))], words[rng.integers(len(words))]
        true = LIMIT + rng.uniform(-0.4, 0.4) if rng.random() < 0.5 else rng.uniform(0.6, 4.5)
        ended = MOMENT - rng.uniform(0.1, 0.4)
        placed = [("North", max(0.0, ended - len(earlier) / RATE), earlier), ("East", MOMENT + true, call)]
        if rng.random() < 0.5:
            card = cards[rng.integers(len(cards))][: RATE // 2] * 10 ** (rng.uniform(-12, -3) / 20)
            placed.append(("table", MOMENT + rng.uniform(0, true - 0.4), card))
        write_audio(path, home.record(placed, MOMENT + 7.5))
        evidence = examine(path, MOMENT, LIMIT, recogniser, vocabulary)
        gap = evidence.gap(MOMENT, LIMIT)
        covered = gap.call is not None and abs(gap.call.start - MOMENT - true) <= gap.error
        errors += [gap.error] * bool(gap.call)
        tally["covered"] += covered
        tally["words"] += pool is words
        tally["words covered"] += covered and pool is words
        for listed in gaps_between_calls(evidence.sounds):
            if covered and listed.call and listed.call is gap.call and listed.start < MOMENT + CLEAR:
                tally["listed"] += 1
                tally["listed covered"] += (
                    abs(listed.call.start - listed.start - (MOMENT + true - ended)) <= listed.error
                )
        wanted = "fair" if true <= LIMIT else "foul"
        if clear := abs(true - LIMIT) >= CLEAR:
            tally["clear"] += 1
            tally["right" if gap.verdict == wanted else f"false {gap.verdict}"] += 1
        if args.misses and (not covered or (clear and gap.verdict != wanted)):
            print(f"  {name} after {true:.3f} s: {gap_view(gap)}")
    print(
        f"true gap within the ±: {share(tally['covered'], cases)} (no call found: {cases - len(errors)}); "
        f"median ± {1000 * np.median(errors):.0f} ms, mean {1000 * np.mean(errors):.0f} ms; words alone "
        f"{share(tally['words covered'], tally['words'])}\n"
        f"verdicts {1000 * CLEAR:.0f} ms or more from the limit: {share(tally['right'], tally['clear'])} right, "
        f"{tally['false unsure']} unsure, {tally['false fair']} missed fouls, {tally['false foul']} false fouls\n"
        f"without --from, where the call was timed right: {share(tally['listed covered'], tally['listed'])} "
        "within the ±"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--gaps", type=int, default=400)
    parser.add_argument("--misses", action="store_true", help="list every case that was not right")
    add_home_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    home, recogniser = Home(args), recogniser_from(args, load_vocabulary("parrattle"))
    with tempfile.TemporaryDirectory() as folder:
        measure(home, recogniser, Path(folder) / "case.flac", args)


if __name__ == "__main__":
    main()
