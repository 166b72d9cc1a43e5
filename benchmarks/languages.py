"""Calls in German, French and Portuguese, in a measured home, at a table of one language and of two.

    uv run --group train python -m benchmarks.languages --lang de [--voices real] [--beside en] [--takes 5] [--misses]

The real voices are the corpus's: its `train` rows with `--part tune`, and otherwise the words that its wordcheck.py
scores, staged and scored in the same way. The synthetic ones are in natives.py. With `--beside`, a second language is
listened for too, and each word is counted twice: as it is heard from anybody, and in its speaker's turn.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.corpus import add_work_option, share
from benchmarks.homes import Home, add_home_options
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Heard, Kind
from referee.core.speakers import in_turn_of
from referee.core.vocabulary import Vocabulary, load_vocabulary, mixed
from referee.hearing.listener import Listener

GAMES = ("parrattle", "pug-party")
_APART, _IN_A_ROOM, _MOST_OTHERS = 3.5, 30, 80
_LINES = {"call": 90, "parra-call": 48, "race": 18, "several cards": 36, "command": 36, "filler": 12, "other word": 72}
"""How many of each the synthetic voices say in a game that has any."""


class Trial(NamedTuple):
    row: str
    name: str
    wanted: str | None
    """The label, or `filler`. Other words have none."""
    samples: Audio


def _row(said: Sequence[str], kind: Kind, text: str) -> str:
    if kind is not Kind.CALL:
        return "command"
    if text.startswith("parra"):
        return "race" if text == "parrattle" else "parra-call"
    return "several cards" if len(said) > 1 else "call"


def synthetic(words: Vocabulary, args: argparse.Namespace) -> list[Trial]:
    from wordfreq import top_n_list

    from benchmarks.natives import spoken
    from models.training.signals import levelled

    rng, pools = random.Random(args.part), defaultdict[str, list[tuple[str, str | None]]](list)
    for said, (kind, text) in words.phrases.items():
        pools[_row(said, kind, text)].append((" ".join(said), text))
    pools["call"] += [(f"{own[0]} {word}", words.phrases[word,][1]) for word, own in words.articles.items()]
    pools["filler"] = [(filler, "filler") for filler in words.fillers[:2]]
    spelt = {*words.words, *words.fillers, *(way for ways in words.written.values() for way in ways)}
    common = (word for word in top_n_list(words.language, 1500) if len(word) > 3 and word.isalpha())
    pools["other word"] = [(word, None) for word in common if spelt.isdisjoint({word, word[:-1]})]
    lines = [(row, *line) for row, pool in pools.items() for line in (rng.sample(pool, len(pool)) * 99)[: _LINES[row]]]
    rng.shuffle(lines)
    takes = zip(lines, spoken([line for _, line, _ in lines], words.language, args.part, args.work), strict=True)
    return [Trial(row, f"{line} by {voice}", wanted, levelled(take)) for (row, line, wanted), (voice, take) in takes]


def real(game: str, home: Home, args: argparse.Namespace) -> list[Trial]:
    check = import_module("wordcheck")
    texts = dict(zip(check.WORDS[game][args.lang].split(), check.TEXTS[game], strict=True))
    texts |= {f"{a} {word}": text for word, text in texts.items() for a in ("der", "le", "un") if game == "parrattle"}
    use, shared = "train" if args.part == "tune" else "measure", Path(str(check.__file__)).parent
    clips = [clip for name in ("corpus", "household") for clip in check.y.load(shared / name)]
    clips = [one for one in clips if (one.kind, one.lang, one.use) == ("word", args.lang, use)]
    others = [one for one in clips if one.label not in (*texts, *check.NEITHER) and " " not in one.label]
    chosen = [one for one in clips if one.label in texts] + home.rng.sample(others, min(len(others), _MOST_OTHERS))
    rows = ("call" if one.label in texts else "other word" for one in chosen)
    return [
        Trial(row, one.name, texts.get(one.label), home.dry(one)[: 2 * RATE])
        for row, one in zip(rows, chosen, strict=True)
    ]


def staged(trials: Sequence[Trial], home: Home) -> Iterator[tuple[list[tuple[Trial, float]], Audio]]:
    """Recordings of a room each, with when each trial starts."""
    trials = home.rng.sample(trials, len(trials))
    for first in range(0, len(trials), _IN_A_ROOM):
        own = trials[first : first + _IN_A_ROOM]
        timed = [(one, 4 + place * _APART + home.rng.random() / 2) for place, one in enumerate(own)]
        yield timed, home.record([("seat", start, one.samples) for one, start in timed], timed[-1][1] + 4)


def outcome(trial: Trial, sounds: Sequence[Heard]) -> str:
    sounds = [sound for sound in sounds if sound.kind is not Kind.NOISE]
    unjudged = (Kind.OTHER,) if trial.row == "command" else (Kind.OTHER, Kind.SWAP, Kind.COMMAND)
    if sure := [sound.label or sound.kind for sound in sounds if sound.sure and sound.kind not in unjudged]:
        return "right" if sure == [trial.wanted] else "wrong"
    return "unsure" if not all(sound.sure for sound in sounds) else "lost" if trial.wanted else "right"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lang", required=True)
    parser.add_argument("--game", choices=GAMES, help="both, unless it is given")
    parser.add_argument("--beside", metavar="LANG")
    parser.add_argument("--voices", choices=("real", "synthetic"), default="synthetic")
    parser.add_argument("--takes", type=int, default=1, help="how many rooms each word is put in")
    add_work_option(parser)
    parser.add_argument("--misses", action="store_true")
    add_home_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    every_room = args.voices == "real" and args.part != "tune"
    home = Home(argparse.Namespace(**vars(args) | {"part": "all"}) if every_room else args)
    languages, counts = [args.lang, *filter(None, [args.beside])], defaultdict[str, Any](Counter)
    for game in [args.game] if args.game else GAMES:
        words = mixed(load_vocabulary(game, language) for language in languages)
        recogniser = recogniser_from(args, words)
        trials = real(game, home, args) if args.voices == "real" else synthetic(words.each[0], args)
        for timed, recording in staged(trials * args.takes, home):
            listener = Listener(recogniser, words)
            events = listener.feed(np.asarray(recording)) + listener.finish()
            for trial, start in timed:
                end = start + len(trial.samples) / RATE
                sounds = [one for one in events if isinstance(one, Heard) and one.start < end and one.end > start]
                counts[trial.row][result := outcome(trial, sounds)] += 1
                if args.beside:
                    result = outcome(trial, sounds := [in_turn_of(sound, 0, languages) for sound in sounds])
                    counts[f"{trial.row}, in turn"][result] += 1
                if args.misses and result != "right":
                    print(result, trial.name, [(one.kind.value, one.label, one.readings[0].chance) for one in sounds])
    for row, own in sorted(counts.items()):
        print(f"{row:24}right {share(own['right'], own.total()):20}wrong {share(own['wrong'], own.total())}")


if __name__ == "__main__":
    main()
