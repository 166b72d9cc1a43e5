"""Each job at its usual size and at ten times that: CPU time and peak memory, over what a trivial size takes.

    python -m benchmarks.scale [JOB...] [--engine NAME]

Every run is a fresh process. The command's start and the model's loading are in the trivial size, and so left out.
"""

import argparse
import csv
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, redirect_stdout
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

Job = Callable[[], object]
"""What is measured. A maker writes its input in one process, and gives the job again in another."""


def _command(*arguments: object) -> Job:
    from referee.ui.cli.main import main

    def run() -> None:
        if main([*map(str, arguments)]):
            sys.exit(1)

    return run


def recording(folder: Path, seconds: int, make: bool, engine: str) -> Job:
    if make:
        import numpy as np

        from referee.audio.files import read_audio, write_audio
        from referee.core.events import RATE
        from referee.core.paths import data_folder

        [demo] = (data_folder("fixtures") / "audio" / "demo").glob("*.flac")
        write_audio(folder / "game.flac", np.resize(read_audio(demo), seconds * RATE))
    return _command("hear", folder / "game.flac", "--json", "--engine", engine)


def turn_list(folder: Path, turns: int, make: bool, engine: str) -> Job:
    rows = "blue tiger red hat,red+green,blue\n", "red gorilla yellow hat,,yellow\n", "green parrot red hat,,um\n"
    if make:
        (folder / "turns.csv").write_text("".join(["card,forbidden,said\n", *islice(cycle(rows), turns)]))
    return _command("judge", "--turns", folder / "turns.csv", "--players", "North,East", "--json")


def endless_round(folder: Path, turns: int, make: bool, engine: str) -> Job:
    """Every call is right, so nobody ever takes the piles."""
    if make:
        (folder / "turns.csv").write_text("card,forbidden,said\n" + "blue tiger red hat,red+green,blue\n" * turns)
    return _command("judge", "--turns", folder / "turns.csv", "--players", "North,East", "--json")


def lyrics(folder: Path, characters: int, make: bool, engine: str) -> Job:
    """A card for each 100 characters, the wilds first. Half of the words are in no language, and so may be misspelt."""
    from referee.games.pablo.deck import read_deck

    deck, rng = sorted(read_deck(), key=lambda card: -len(card.members.get("en", ()))), random.Random(0)
    known = [word for card in deck for own in ("en", "pt") for word in (card.word(own), *card.members.get(own, ()))]
    words = rng.choices(known, k=characters // 8 + 1)
    text = " ".join(f"{word} {''.join(rng.sample(word, len(word)))}" for word in words)[:characters]
    cards = ",".join(f"{card.word()}:{card.level}" for card in islice(cycle(deck), characters // 100 or 1))
    return _command("score", "--cards", cards, "--lyrics", text, "--json")


def match(folder: Path, turns: int, make: bool, engine: str) -> Job:
    """Played, with a view for each step, and then resumed. Whoever is ahead is overruled, so nobody wins."""
    from benchmarks.bots import bot_for
    from referee.core.actions import Decide
    from referee.core.messages import to_json
    from referee.store.matches import Matches

    bot, rng = bot_for("parrattle"), random.Random(0)

    def play() -> str:
        with closing(bot.start(0, Matches())) as played:
            while len(played.state.turns) < turns:
                assert played.state.winner is None
                played.apply(*bot.step(played, rng))
                view = to_json(played.view())
                if view["phase"] in ("ready", "swap") and view["players"][view["last"]["seat"]]["cards"] < 20:
                    played.apply(Decide(fair=False))
        return str(played.id)

    return lambda: bot.resume(Matches(), play()).close()


def pack(folder: Path, prompts: int, make: bool, engine: str) -> Job:
    """Added from a folder in which every prompt has a sound of its own."""
    from referee.games.parrattle.practice.packs import COLUMNS, SHEET
    from referee.games.parrattle.practice.shelf import STARTER, Shelf

    if make:
        sounding = islice(cycle(one for one in Shelf().read(STARTER).prompts if one.audio), prompts)
        with (folder / SHEET).open("w", newline="") as file:
            (sheet := csv.writer(file)).writerow(COLUMNS)
            for number, prompt in enumerate(sounding):
                assert prompt.audio
                (folder / f"{number}.flac").write_bytes(prompt.audio.read_bytes())
                sheet.writerow([*prompt.cells, f"{number}.FLAC"])
    return _command("packs", "--add", folder)


def history(folder: Path, answers: int, make: bool, engine: str) -> Job:
    """Charted, exported, and a drill chosen from it."""
    from referee.games.parrattle.practice.schedule import choose
    from referee.games.parrattle.practice.shelf import STARTER, Shelf
    from referee.store.progress import Attempt, Progress

    prompts, start = Shelf().read(STARTER).prompts, datetime(2030, 1, 1, tzinfo=UTC)
    for number, prompt in zip(range(answers * make), cycle(prompts)):
        when, rule, right = start + timedelta(hours=number // 15), prompt.due().rule, number % 9 > 0
        fields = {"exercise": "drill", "rule": rule, "position": prompt.key, "right": right, "seconds": 1}
        fields |= {"game": "parrattle", "player": "North", "when": when, "sitting": when}
        Progress().add(Attempt.model_validate(fields))
    charts, export = _command("progress"), _command("progress", "--csv", folder / "progress.csv")
    return lambda: (charts(), export(), choose(prompts, Progress().attempts("North"), 15, start, random.Random(0)))


JOBS = {
    "recording": (recording, 300, "seconds"),
    "turn-list": (turn_list, 1000, "turns"),
    "endless-round": (endless_round, 9999, "turns"),
    "lyrics": (lyrics, 2000, "characters"),
    "match": (match, 500, "turns"),
    "pack": (pack, 100, "prompts"),
    "history": (history, 5000, "answers"),
}
TRIVIAL = 3


def _child(args: argparse.Namespace) -> None:
    job = JOBS[args.jobs[0]][0](args.folder, args.size, args.make, args.engine)
    began = time.process_time()
    if not args.make:
        with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
            job()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([time.process_time() - began, peak / 1e6]))


def _measure(name: str, size: int, engine: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.scale", name, "--engine", engine]
        command += ["--size", str(size), "--folder", folder]
        environment = os.environ | {"REFEREE_HOME": str(Path(folder, "home"))}
        subprocess.check_output([*command, "--make"], env=environment)
        figures: list[float] = json.loads(subprocess.check_output(command, env=environment))
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"default: {', '.join(JOBS)}")
    parser.add_argument("--engine", default="whisper")
    parser.add_argument("--size", type=int, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--make", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if not set(args.jobs) <= set(JOBS):
        parser.error(f"The jobs are {', '.join(JOBS)}.")
    if args.folder:
        return _child(args)
    print(f"{'':28}{'CPU s':>8}{'at 10x':>8}{'MB':>8}{'at 10x':>8}   trivial size")
    for name in args.jobs or JOBS:
        _, usual, unit = JOBS[name]
        (cpu, memory), *sizes = (_measure(name, size, args.engine) for size in (TRIVIAL, usual, 10 * usual))
        times = "".join(f"{seconds - cpu:8.2f}" for seconds, _ in sizes)
        peaks = "".join(f"{peak - memory:8.1f}" for _, peak in sizes)
        print(f"{f'{name}, {usual} {unit}':28}{times}{peaks}   {cpu:.2f} s, {memory:.0f} MB", flush=True)
    return None


if __name__ == "__main__":
    main()
