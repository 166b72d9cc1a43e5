"""Whether the referee hears itself, and whether it still hears a player who answers at once.

    python -m benchmarks.echo [--trials 200] [--seed 0] [--engine NAME]

The announcer's synthetic voice says a ruling, or a single call as a practice prompt does. It comes back through a
simulated loudspeaker and room, 0.02 to 0.5 s late, and from 6 dB under to 18 dB over the players. In every second
trial, one of the corpus's real speakers calls 300 ms after it ends, with the same word if it was a prompt. The same
microphone signal is heard twice: with the reference, and without.
"""

import argparse
import os
import sys
import time
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.scene import PLAYERS, Sounds
from referee.audio.chimes import Cue, chime
from referee.audio.loudspeaker import Started
from referee.audio.sources import Audio, Feed
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Event, Heard, Kind
from referee.core.vocabulary import Vocabulary, load_vocabulary
from referee.hearing.recogniser import Recogniser
from referee.match.ears import Ears
from referee.table.voice import Voice

WORDS = ("blue", "yellow", "green", "purple", "red", "tiger")
PLAYED_AT, ANSWER_AFTER = 2.0, 0.3
NEAR = 0.15
"""Seconds within which an event's start must lie to be the answer."""


class Loop:
    """A loudspeaker whose sound is already in the recording."""

    present = True
    trouble = None
    playing = False

    def play(self, samples: Audio, started: Started) -> None:
        started(time.monotonic())

    def hush(self) -> None: ...

    def close(self) -> None: ...


def listen(heard: Audio, reference: Audio | None, recogniser: Recogniser, vocabulary: Vocabulary) -> list[Heard]:
    events: list[Event] = []
    feed, cut = Feed(), round(PLAYED_AT * RATE)
    with Ears(feed, recogniser, vocabulary, events.append, Loop()) as ears:
        feed.put(heard[:cut])
        while ears.received < PLAYED_AT and not ears.deaf:
            time.sleep(0.005)
        if reference is not None:
            ears.play(reference)
        feed.put(heard[cut:])
    return [event for event in events if isinstance(event, Heard) and event.kind is not Kind.NOISE]


def through_a_loudspeaker(sound: Audio, yardstick: Any, rng: np.random.Generator) -> Any:
    """With less bass, and a little overdriven."""
    thin = sound - rng.uniform(0, 0.8) * np.roll(sound, 1)
    driven = np.tanh(rng.uniform(0.2, 2) * thin / np.abs(thin).max())
    return driven / np.sqrt(yardstick.power(driven, 2048).max()) * 10 ** (rng.uniform(-6, 18) / 20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    beside = Path(os.environ.get("REFEREE_SHARED") or Path(__file__).resolve().parents[2] / "shared")
    parser.add_argument("--shared", type=Path, default=beside, help="where yardstick.py and corpus/ are")
    add_engine_options(parser)
    args = parser.parse_args()
    if not (args.shared / "corpus").is_dir():
        parser.error(f"There is no corpus in {args.shared}. Give its folder with --shared.")
    sys.path.insert(0, str(args.shared))
    yardstick, rng = import_module("yardstick"), np.random.default_rng(args.seed)
    vocabulary = load_vocabulary("parrattle")
    recogniser, sounds = recogniser_from(args, vocabulary), Sounds(yardstick, args.shared / "corpus")

    voice = Voice()
    voice.prepare(phrases := [*WORDS, *(f"{PLAYERS[0]} takes the pile: it was {word}" for word in WORDS)])
    while (spoken := [voice.say(phrase, 60) for phrase in phrases]) and any(sound is None for sound in spoken):
        if voice.note:
            raise SystemExit(str(voice.note))
        time.sleep(1)

    counts: Counter[tuple[bool, str]] = Counter()
    for trial in range(args.trials):
        which, answered = int(rng.integers(len(phrases))), trial % 2
        word, said = WORDS[which % len(WORDS)], spoken[which]
        assert said is not None
        reference = said if which < len(WORDS) else np.concatenate([chime(Cue.FOUL), said])
        first = round((PLAYED_AT + rng.uniform(0.02, 0.5)) * RATE)
        answer = first + len(reference) + round(ANSWER_AFTER * RATE)
        track = np.zeros(answer + 4 * RATE)
        track[first : first + len(reference)] = through_a_loudspeaker(reference, yardstick, rng)
        if answered:
            _, call = sounds.clips[word][rng.integers(len(sounds.clips[word]))]
            track[answer : answer + len(call)] = call
        room = sounds.rooms[rng.integers(len(sounds.rooms))]
        heard = yardstick.in_room(track, "table", room, rng).astype(np.float32)
        for known in True, False:
            events = listen(heard, reference if known else None, recogniser, vocabulary)
            own = [event for event in events if first / RATE - NEAR < event.start < answer / RATE - NEAR]
            counts[known, "speech"] += bool(own)
            counts[known, "call"] += any(event.kind is Kind.CALL for event in own)
            counts[known, "answer"] += any(
                event.label == word and event.sure and abs(event.start - answer / RATE) < NEAR for event in events
            )

    print(f"{'':44}{'with the reference':>20}{'without':>10}")
    for key, title, total in (
        ("speech", "Its own sound taken for speech", args.trials),
        ("call", "Its own sound taken for a call", args.trials),
        ("answer", "An answer after 300 ms heard, and sure", args.trials // 2),
    ):
        print(f"{title:44}{f'{counts[True, key]}/{total}':>20}{f'{counts[False, key]}/{total}':>10}")


if __name__ == "__main__":
    main()
