"""Pug Party in a simulated room: real numbers, synthetic phrases, table talk, whole games, delay and cost.

    python -m benchmarks.pug_party [--takes 10] [--plays 1500] [--engine NAME] [--misses]

A clip is right if it gives one sure play, the one that was said. In a whole game the events go through a live match
with real cards, and the table looks at the screen before each play. If it is not as the cards lie, that is one
correction: a misheard play, one that must be said again, or talk that was taken for a play. pug_scene.py stages it.
"""

import argparse
import random
import resource
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.corpus import load_sounds, share
from benchmarks.pug_scene import Said, Scene, Truth, Voices
from benchmarks.scene import PLAYERS
from referee.audio.files import write_audio
from referee.audio.sources import Audio
from referee.console.options import add_engine_options
from referee.core.actions import GoOn
from referee.core.events import RATE, Heard, Kind
from referee.games.pug_party import GAME
from referee.games.pug_party.actions import Move
from referee.games.pug_party.rules.cards import spell
from referee.games.pug_party.rules.ruling import rule
from referee.games.pug_party.setup import Setup, umpire_for
from referee.hearing.engines import open_recogniser
from referee.hearing.listener import STEP, Listener
from referee.hearing.recogniser import Recogniser
from referee.match.match import Match

OUTCOMES = ("right", "unsure", "lost", "wrong")


@dataclass(frozen=True)
class Hearing:
    sounds: list[Heard]
    computing: list[float]
    """For each sound, the CPU seconds of the step that gave it."""
    cpu: float
    peak_bytes: int


Hear = Callable[[Audio], Hearing]


@cache
def _recogniser(engine: str, model: Path | None) -> Recogniser:
    return open_recogniser(GAME.vocabulary, engine, model)


def _listen(engine: str, model: Path | None, samples: Audio) -> Hearing:
    """It runs in a process of its own, so that the corpus does not count towards its memory."""
    listener = Listener(_recogniser(engine, model), GAME.vocabulary)
    sounds, computing, began = [], [], time.process_time()
    for at in range(0, len(samples), STEP):
        fed = time.process_time()
        heard = [event for event in listener.feed(samples[at : at + STEP]) if isinstance(event, Heard)]
        sounds += heard
        computing += [time.process_time() - fed] * len(heard)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Hearing(sounds, computing, time.process_time() - began, peak)


def _listed(sounds: Sequence[Heard]) -> str:
    return ", ".join(f"{s.kind} {s.label or ''}{'?' * (not s.sure)} {s.start:.2f}-{s.end:.2f}" for s in sounds)


def outcome(wanted: Sequence[str], sounds: Sequence[Heard]) -> str:
    """Talk is right if it gives no play or command, however doubtful: the match takes a doubtful play that fits."""
    acting = [sound for sound in sounds if sound.kind in (Kind.CALL, Kind.COMMAND) and sound.label]
    if not wanted:
        acting = [sound for sound in acting if sound.command != "no"]
        return "wrong" if any(sound.sure for sound in acting) else "unsure" if acting else "right"
    if not acting:
        return "lost" if all(sound.sure for sound in sounds) else "unsure"
    if not all(sound.sure for sound in acting):
        return "unsure"
    return "right" if " ".join(str(sound.label) for sound in acting) == " ".join(wanted) else "wrong"


def _rows(voices: Voices) -> Iterator[tuple[str, list[Said]]]:
    yield "real numbers", voices.numbers["word"]
    yield "real numbers, cut from sentences", voices.numbers["word_in_sentence"]
    yield "synthetic phrases", voices.phrases
    yield "synthetic talk with numbers in it", voices.talk["number talk"]
    yield "other real words", voices.talk["word"]
    sevens = {said.name.split("/")[0]: said for said in voices.phrases if said.name.endswith("one-seven")}
    yield (
        'synthetic "no, one seven"',
        [
            replace(said, name=f"no, {said.name}", samples=np.concatenate([no, np.zeros(RATE // 5), said.samples]))
            for voice, no in voices.noes.items()
            if (said := sevens.get(voice))
        ],
    )


def clips(voices: Voices, hear: Hear, args: argparse.Namespace) -> None:
    for row, saids in _rows(voices):
        rng, counts = random.Random(f"{args.seed}/{row}"), Counter[str]()
        # A large set is put in fewer rooms, so that each row takes about as long.
        for said in saids * min(args.takes, max(1, 40 * args.takes // len(saids))):
            lead = rng.uniform(0.4, 1.2)
            seconds = lead + len(said.samples) / RATE + 1.2
            sounds = hear(voices.in_room([(lead, said.samples)], seconds, args.room, rng)).sounds
            wanted = ["no"] * said.name.startswith("no, ") + ([spell(said.play)] if said.play else [])
            counts[result := outcome(wanted, sounds)] += 1
            if args.misses and result != "right":
                print(f"    {result:7}{said.name}: {_listed(sounds)}")
        figures = "  ".join(f"{name} {share(counts[name], counts.total())}" for name in OUTCOMES)
        print(f"{row} ({len(saids)} clips): {figures}", flush=True)


def referee(truths: Sequence[Truth], sounds: Sequence[Heard]) -> Iterator[tuple[Truth, bool, int, list[Heard]]]:
    """For each play: whether the table had to correct the referee, how often it objected in vain, and what it heard."""
    match = Match(umpire_for(Setup(PLAYERS)))
    edges = [0.0, *(truth.start - 0.25 for truth in truths[1:]), float("inf")]
    for truth, start, end in zip(truths, edges, edges[1:], strict=False):
        before, due = match.state, rule(match.state.game, truth.play)
        heard = [sound for sound in sounds if start <= (sound.start + sound.end) / 2 < end]
        objections = sum(cue.kind in ("foul", "unsure") for cue in match.apply(*heard))
        mended = match.state.game != due.after or match.paused is not None
        if mended:
            match.state = before
            match.apply(GoOn(), Move(play=truth.play))
        yield truth, mended, 0 if mended else objections - bool(due.reason), heard


def games(voices: Voices, hear: Hear, args: argparse.Namespace) -> None:
    played = plays = corrections = needless = drowned = peak = 0
    seconds = cpu = 0.0
    delays: list[tuple[float, float]] = []
    while plays < args.plays:
        played += 1
        scene = Scene(voices, f"{args.seed}/{played}")
        samples = scene.record(args.room)
        if args.keep:
            write_audio(args.keep / f"{played}.flac", samples)
        hearing = hear(samples)
        seconds, cpu, peak = seconds + len(samples) / RATE, cpu + hearing.cpu, hearing.peak_bytes
        computing = dict(zip(hearing.sounds, hearing.computing, strict=True))
        for truth, mended, objections, heard in referee(scene.truths, hearing.sounds):
            plays, corrections, needless = plays + 1, corrections + mended, needless + objections
            drowned += mended and truth.talked_over
            calls = [sound for sound in heard if sound.kind is Kind.CALL and sound.start < truth.end]
            if calls and not mended:
                delays.append((calls[-1].decided - truth.end, computing[calls[-1]]))
            if args.misses and (mended or objections):
                print(f"    game {played}, {spell(truth.play)}: {', '.join(truth.clips)}\n        {_listed(heard)}")
    print(f"{played} whole games, {seconds / 60:.0f} minutes")
    print(f"  corrections, of plays: {share(corrections, plays)}; {drowned} of them with talk over the play")
    print(f"  needless questions and refusals, of plays: {share(needless, plays)}")
    if delays:
        waited, whole = median(wait for wait, _ in delays), median(map(sum, delays))
        print(f"  decided {1000 * waited:.0f} ms after the end (median), and {1000 * whole:.0f} ms with the computing")
    print(f"  listening takes {cpu / seconds:.3f} CPU s a second, and {peak / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--takes", type=int, default=10, help="rooms for each real number; 0 skips the single clips")
    parser.add_argument("--plays", type=int, default=1500, help="whole games go on to this many; 0 skips them")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--room", choices=("clean", "table", "noisy"), default="table")
    parser.add_argument("--misses", action="store_true", help="list every clip and play that went wrong")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the games' recordings in this folder")
    add_engine_options(parser)
    args = parser.parse_args()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:

        def hear(samples: Audio) -> Hearing:
            return pool.submit(_listen, args.engine, args.model, samples).result()

        # A child's peak memory starts from its parent's, so it is started before the corpus is loaded.
        hear(np.zeros(STEP, np.float32))
        voices = Voices(load_sounds())
        print(f"`{args.room}` rooms; {args.engine}, seed {args.seed}")
        if args.takes:
            clips(voices, hear, args)
        if args.plays:
            games(voices, hear, args)


if __name__ == "__main__":
    main()
