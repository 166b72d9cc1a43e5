"""A whole games night from one file: does memory stay flat, and does timing drift?

    uv run --group bench python -m benchmarks.night [--hours 4] [--engine NAME]

The file is 44.1 kHz, so it is resampled as a microphone is. It holds one dealt game of Parrattle in synthetic voices,
over and over with no pause, a card every 3 s. It goes through the live ears into stored matches that keep their sound.
Every call's true start is known, and the table puts right whatever was not ruled fair. Four hours take 1.3 GB of disk.
"""

import argparse
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import psutil
import soundfile
import soxr

from benchmarks.corpus import lay_out
from benchmarks.scene import FIXTURES, PLAYERS
from referee.audio.files import Recording, read_audio
from referee.audio.sources import LIVE_BLOCK, Block, Feed
from referee.audio.takes import tidied
from referee.console.options import add_engine_options, recogniser_from
from referee.core.actions import Decide, GoOn
from referee.core.events import RATE, CardShown, Event, HeardUpTo
from referee.core.messages import to_json
from referee.core.vocabulary import load_vocabulary
from referee.games.parrattle.actions import Losers, Swap, TurnCard
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.rules.game import due
from referee.games.parrattle.setup import Setup
from referee.match.ears import Ears
from referee.match.match import Match, start_match
from referee.store.matches import Matches

SETUP = Setup(PLAYERS, rules=["limit=2"], seed=1)
FILE_RATE = 44_100
TURN, ANSWER = 3.0, 0.8
"""Seconds from one card to the next, and from a card to its call."""
BETWEEN_GAMES = 2.013
"""Seconds. No whole number of blocks, so that each game falls differently on them."""
ROWS = 8


def settle(match: Match[Any]) -> None:
    """What the table does before the next card, so that every game goes the same way."""
    match.apply(GoOn())
    view = to_json(match.view())
    if "losers" in view["can"]:
        match.apply(Losers(seats=(0,)))
    elif "decide" in view["can"] and (match.state.card_up or view["last"]["verdict"] != "fair"):
        match.apply(Decide(fair=True, turn=None if match.state.card_up else view["last"]["turn"]))
    if (view := to_json(match.view()))["phase"] == "swap":
        match.apply(Swap(out=view["forbidden"][0], into=view["swap_choices"][0]))


def right_calls() -> list[str]:
    match, calls = start_match(umpire_for(SETUP)), []
    while match.state.winner is None:
        match.apply(TurnCard())
        calls.append(due(match.state.game).listed[0])
        settle(match)
    return calls


def write_night(path: Path, calls: list[str], games: int) -> float:
    """Gives the length of a game."""
    voices = sorted((FIXTURES / "words").iterdir())
    spoken = [tidied(read_audio(voices[turn % len(voices)] / f"{call}.flac")) for turn, call in enumerate(calls)]
    track = lay_out(
        ((turn * TURN + ANSWER, sound) for turn, sound in enumerate(spoken)), len(calls) * TURN + BETWEEN_GAMES
    )
    game, rng = soxr.resample(track, RATE, FILE_RATE), np.random.default_rng(0)
    with soundfile.SoundFile(path, "w", FILE_RATE, 1, "PCM_16") as file:
        for _ in range(games):
            file.write(game + 0.003 * rng.standard_normal(len(game), np.float32))
    return len(game) / FILE_RATE


class Playing(Feed):
    """A file in a microphone's small blocks, read only as fast as it is heard."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self.ended = path, threading.Event()

    def __iter__(self) -> Iterator[Block]:
        size = round(LIVE_BLOCK * RATE)
        try:
            for block in Recording(self._path):
                for at in range(0, block.tracks.shape[1], size):
                    yield Block(block.first + at, block.tracks[:, at : at + size])
        finally:
            self.ended.set()


class Night:
    def __init__(self, matches: Matches, turns: int, period: float, games: int) -> None:
        self._matches, self._turns, self._period, self._games = matches, turns, period, games
        self._match: Match[Any] | None = None
        self._game = self._turn = 0
        self._errors: list[float] = []
        self._cpu, self._played = time.process_time(), 0
        self.ears: Ears | None = None

    def hear(self, event: Event) -> None:
        if self._match:
            self._match.apply(event)
        card = self._game * self._period + self._turn * TURN
        if not isinstance(event, HeardUpTo) or event.time < card or self._game == self._games or not self.ears:
            return
        if not self._match:
            self._match = start_match(umpire_for(SETUP), self._matches)
            self._match.recent = self.ears.recent
        elif self._score(self._match):
            return
        self._match.apply(TurnCard(), CardShown(card))
        self._turn += 1

    def _score(self, match: Match[Any]) -> bool:
        """Whether the game is over."""
        last, self._played = to_json(match.view())["last"], self._played + 1
        if last and last["turn"] == self._turn and last["heard"] in last["expected"]:
            self._errors.append(last["latency"] - ANSWER)
        settle(match)
        if self._turn < self._turns:
            return False
        match.close()
        self._match, self._game, self._turn = None, self._game + 1, 0
        if self._game == 1 or self._game * ROWS // self._games > (self._game - 1) * ROWS // self._games:
            self._report()
        return True

    def _report(self) -> None:
        process, errors, cpu = psutil.Process(), self._errors or [float("nan")], time.process_time()
        print(
            f"{self._game * self._period / 60:7.0f}{f'{len(self._errors)}/{self._played}':>13}"
            f"{1000 * statistics.median(errors):+12.0f}{process.memory_info().rss / 1e6:8.1f}"
            f"{process.num_threads():9}{len(process.open_files()):7}{1000 * (cpu - self._cpu) / self._played:15.0f}",
            flush=True,
        )
        self._errors, self._played, self._cpu = [], 0, cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hours", type=float, default=4)
    add_engine_options(parser)
    args = parser.parse_args()
    vocabulary, calls = load_vocabulary("parrattle"), right_calls()
    games = int(args.hours * 3600 / (len(calls) * TURN + BETWEEN_GAMES)) + 1
    with tempfile.TemporaryDirectory() as scratch:
        period = write_night(path := Path(scratch, "night.wav"), calls, games)
        recogniser, source = recogniser_from(args, vocabulary), Playing(path)
        print(f"{games} games of {len(calls)} turns. Each row is for the turns since the row before.")
        print("minutes  calls heard  offset, ms      MB  threads  files  CPU ms a turn")
        night = Night(Matches(Path(scratch)), len(calls), period, games)
        night.ears = Ears(source, recogniser, vocabulary, night.hear)
        with night.ears:
            source.ended.wait()


if __name__ == "__main__":
    main()
