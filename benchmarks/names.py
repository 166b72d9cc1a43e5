"""Commands with the players' names, in synthetic voices, and real calls at a table of awkward names.

    python -m benchmarks.names [--home family] [--part report] [--attention WORD] [--calls 300] [--misses]

Each command is heard in one breath, and again with a pause of 0.2 to 0.6 s after "referee". The first run takes a few
minutes to make the speech.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.corpus import add_work_option, share
from benchmarks.homes import Home, add_home_options
from benchmarks.synthetic import spoken
from models.training.signals import levelled
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Heard, Kind
from referee.core.vocabulary import ATTENTION, Vocabulary, load_vocabulary
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser

TABLES = {
    "tune": (("Anna", "Ben", "Chloe", "Dad"),),
    "report": (("Liam", "Grandma", "Olivia", "Raj"), ("Emma", "Anne Marie", "Björn", "Yusuf", "Sue", "Fred")),
}
AWKWARD = ("Red", "Fred", "Sue", "Bella", "Tiger Lily", "Jean", "🦜", "מיה")
LINES = 28
"""At each table."""
TALK = (
    "the referee is wrong", "{} takes_it every time", "I_think {} was slowest", "is_it {}'s turn", "red and green",
    "referee that is not fair", "{} wins", "ask_the referee again", "referee {} is cheating", "{} next",
    "really {} takes_it", "we_need a_better referee",
)  # fmt: skip
GAP = 2.5
"""Seconds between lines."""


def heard_in_turn(home: Home, lines: Sequence[Audio], recogniser: Recogniser, words: Vocabulary) -> list[list[Heard]]:
    """What is heard of each of the lines, which are said one after another in one room."""
    starts = np.cumsum([GAP, *(len(line) / RATE + GAP for line in lines)])
    track = home.record([(f"seat{at % 4}", starts[at], line) for at, line in enumerate(lines)], starts[-1])
    listener = Listener(recogniser, words)
    heard = [event for event in listener.feed(track) + listener.finish() if isinstance(event, Heard)]
    ends = starts[1:] - GAP
    return [
        [one for one in heard if one.end > start and one.start < end] for start, end in zip(starts, ends, strict=False)
    ]


def _commands(args: argparse.Namespace, home: Home, model: Recogniser) -> Iterator[tuple[str, str]]:
    for names in TABLES["tune" if args.part == "tune" else "report"]:
        words = load_vocabulary("parrattle").with_real_cards().for_table(names, args.attention)
        recogniser, rng = model.knowing(words), random.Random(names[0])
        kinds: dict[str, list[tuple[str, ...]]] = {}
        for said, (kind, text) in words.phrases.items():
            if kind is Kind.COMMAND and "player " not in said[1]:
                kinds.setdefault(text.split()[0] if said in words.own else "", []).append(said)
        chosen = [rng.choice([*kinds.values()][at % len(kinds)]) for at in range(LINES)]
        talk = [line.replace(ATTENTION, args.attention).format(rng.choice(names)) for line in TALK]
        texts = [" ".join(word.replace(" ", "_") for word in said) for said in chosen]
        takes = spoken(texts + talk, args.part, args.work)
        trials = []
        for said, take in zip([*chosen, *[()] * len(talk)], takes, strict=True):
            samples, wanted = levelled(take.samples), words.phrases[said][1] if said else None
            row = "talk" if not said else "the match's own" if said in words.own else "usual"
            trials.append((row, wanted, samples, take))
            if said:
                pause = np.zeros(round(rng.uniform(0.2, 0.6) * RATE), np.float32)
                trials.append((f"{row}, paused", wanted, np.insert(samples, take.spans[1].start, pause), take))
        trials *= args.takes
        rng.shuffle(trials)
        for at in range(0, len(trials), 8):
            some = trials[at : at + 8]
            found = heard_in_turn(home, [samples for _, _, samples, _ in some], recogniser, words)
            for (row, wanted, _, take), heard in zip(some, found, strict=True):
                counted = (Kind.COMMAND, Kind.CALL, Kind.SWAP) if wanted else (Kind.COMMAND,)
                sure = [one.label for one in heard if one.sure and one.kind in counted]
                outcome = "right" if sure == [wanted] * bool(wanted) else "wrong" if sure else "not sure"
                if args.misses and outcome != "right":
                    seen = [(one.label, round(one.readings[0].chance, 2), one.stranger, one.overlap) for one in heard]
                    print(outcome, row, take.voice, [span.text for span in take.spans], seen)
                yield row, outcome


def _calls(args: argparse.Namespace, home: Home, model: Recogniser) -> Iterator[tuple[str, str]]:
    plain = load_vocabulary("parrattle")
    clips = [clip for clip in home.words() if (clip.label,) in plain.phrases]
    clips = home.rng.sample(clips, min(args.calls, len(clips)))
    named, state = plain.with_real_cards().for_table(AWKWARD, args.attention), home.rng.getstate()
    for row, words in ("calls, no names", plain), ("calls, with names", named):
        recogniser = model.knowing(words)
        home.rng.setstate(state)
        for at in range(0, len(clips), 12):
            some = clips[at : at + 12]
            for clip, heard in zip(some, heard_in_turn(home, [*map(home.dry, some)], recogniser, words), strict=True):
                sure = [one.label for one in heard if one.sure and one.kind in (Kind.CALL, Kind.COMMAND)]
                yield row, "right" if sure == [clip.label] else "wrong" if sure else "not sure"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--attention", default=ATTENTION)
    parser.add_argument("--takes", type=int, default=1, help="how many rooms each line is put in")
    parser.add_argument("--calls", type=int, default=300, help="how many real calls are heard")
    add_work_option(parser)
    parser.add_argument("--misses", action="store_true")
    add_home_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    home, model = Home(args), recogniser_from(args, load_vocabulary("parrattle"))
    counts = Counter([*_commands(args, home, model), *_calls(args, home, model)])
    for row in sorted({row for row, _ in counts}):
        total = sum(count for (own, _), count in counts.items() if own == row)
        right, wrong = (share(counts[row, outcome], total) for outcome in ("right", "wrong"))
        print(f"{row:28}right {right:20}wrong {wrong}")


if __name__ == "__main__":
    main()
