"""Commands, swaps and the other phrases that no real speaker in the corpus says, in synthetic voices.

    uv run --group train python -m benchmarks.commands [--engine NAME] [--takes 3] [--misses]

Eight Kokoro voices that training never hears speak 360 random lines, a third of them with an accent. Each line is
heard in several `table` rooms. The first run takes a few minutes to make the speech.
"""

import argparse
from collections import Counter

import numpy as np

from benchmarks.corpus import add_work_option, lay_out, load_sounds, share
from models.training.signals import levelled
from models.training.speak import speak
from models.training.takes import FILLER, TALK
from models.training.work import Work, load_all
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Heard, Kind
from referee.core.vocabulary import load_vocabulary
from referee.hearing.listener import Listener

SHARDS = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--takes", type=int, default=3, help="how many rooms each line is put in")
    add_work_option(parser)
    parser.add_argument("--misses", action="store_true")
    add_engine_options(parser)
    args = parser.parse_args()
    takes = load_all(speak(Work(args.work), "held-out", shard) for shard in range(SHARDS))
    vocabulary, sounds, rng = load_vocabulary("parrattle"), load_sounds(), np.random.default_rng(0)
    recogniser = recogniser_from(args, vocabulary)
    counts: Counter[tuple[str, str]] = Counter()
    for take in takes * args.takes:
        wanted: tuple[Kind, str | None] | None = None if take.label == TALK else vocabulary.phrases.get(take.words)
        if take.label == FILLER:
            wanted = Kind.FILLER, None
        if wanted is None and take.label != TALK:
            continue
        track = lay_out([(0.8, levelled(take.samples))], 1.8 + len(take.samples) / RATE)
        wet = sounds.yardstick.in_room(track, "table", sounds.rooms[rng.integers(len(sounds.rooms))], rng)
        listener = Listener(recogniser, vocabulary)
        heard = [e for e in listener.feed(wet.astype(np.float32)) + listener.finish() if isinstance(e, Heard)]
        sure = [(e.kind, e.label) for e in heard if e.sure and e.kind not in (Kind.OTHER, Kind.NOISE)]
        row = "talk" if not wanted else "parra-, parrattle" if "parra" in take.words[0] else wanted[0].value
        outcome = "right" if sure == [wanted] * bool(wanted) else "wrong" if sure else "not sure"
        counts[row, outcome] += 1
        counts[row, "all"] += 1
        if args.misses and outcome != "right":
            print(outcome, take.voice, take.words, [(e.kind.value, e.label, e.sure) for e in heard])
    for row in sorted({row for row, _ in counts}):
        right, wrong = (share(counts[row, outcome], counts[row, "all"]) for outcome in ("right", "wrong"))
        print(f"{row:20}right {right:20}wrong {wrong}")


if __name__ == "__main__":
    main()
