"""Practice with real speakers in the simulated `table` room.

    python -m benchmarks.practice [answers] [prompts] [races] [--trials 400] [--seed 0] [--engine NAME] [--misses]

answers  `referee practice PACK --answers FOLDER` on positions of every rule but the race, of which the corpus has no
         recording. Seven answers in ten are right, two wrong and one late. An unsure grade is not a right one.
prompts  A live speech-bubble drill. A starter voice comes back through a loudspeaker, 0.02 to 0.5 s late and from 6 dB
         under to 18 dB over the player, who in every second trial says the same word 300 ms after it.
races    A live race against one to three recorded voices, with a synthetic player who shouts after 0.3 to 1.8 s.

Parra-calls are spliced from real words.
"""

import argparse
import csv
import io
import json
import random
import statistics
import tempfile
from collections import Counter
from contextlib import closing, redirect_stdout
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.alone import Desk
from benchmarks.corpus import lay_out, load_sounds, share
from benchmarks.echo import ANSWER_AFTER, NEAR, through_a_loudspeaker
from benchmarks.scene import Sounds
from referee.audio.files import write_audio
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE
from referee.games.parrattle import GAME
from referee.games.parrattle.practice.drill import start_drill
from referee.games.parrattle.practice.opponents import start_bout
from referee.games.parrattle.practice.packs import COLUMNS, SHEET, Pack
from referee.games.parrattle.practice.question import Learner
from referee.games.parrattle.practice.shelf import STARTER, Shelf
from referee.games.parrattle.practice.views import Choice
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import CALLS, CLUCK, PARRA_COLOURS, PARRATTLE, parse_card
from referee.hearing.recogniser import Recogniser
from referee.store.progress import Progress
from referee.ui.cli.main import main as referee

LEVEL = 0.04
"""Of a player's voice: in the middle of the yardstick's range."""


class Trials:
    def __init__(self, sounds: Sounds, args: argparse.Namespace, folder: Path) -> None:
        self.sounds, self.args, self.folder = sounds, args, folder
        self.rng, self.noise_rng = random.Random(args.seed), np.random.default_rng(args.seed)
        self.starter = Shelf().read(STARTER)

    def clip(self, call: str) -> tuple[str, Audio]:
        return self.rng.choice(self.sounds.clips[self.rng.choice(("cluck", "tsk")) if call == CLUCK else call])

    def answers(self) -> None:
        rng, truths = self.rng, []
        prompts = rng.choices(
            [one for one in self.starter.prompts if one.due().rule is not Rule.RACE], k=self.args.trials
        )
        with (self.folder / SHEET).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([COLUMNS, *(prompt.cells for prompt in prompts)])
        for number, prompt in enumerate(prompts, 1):
            [kind], right = rng.choices(["right", "wrong", "late"], [7, 2, 1]), prompt.due().listed
            wrong = [call for call in CALLS if call not in (*right, PARRATTLE)]
            call = rng.choice(wrong if kind == "wrong" else right)
            (name, samples), start = self.clip(call), rng.uniform(3.3, 4) if kind == "late" else rng.uniform(0.4, 2.5)
            track = lay_out([(start, samples)], start + len(samples) / RATE + 1)
            heard = self.sounds.yardstick.in_room(track, "table", rng.choice(self.sounds.rooms), self.noise_rng)
            write_audio(self.folder / f"{number}.flac", heard)
            truths.append((kind, call, name, start))
        model = ["--engine", self.args.engine, *(["--model", str(self.args.model)] if self.args.model else [])]
        with redirect_stdout(printed := io.StringIO()):
            referee(["practice", str(self.folder), "--answers", str(self.folder), "--json", *model])
        counts, errors = Counter[tuple[str, str]](), []
        for (kind, call, name, start), text in zip(truths, printed.getvalue().splitlines(), strict=True):
            line, wanted = json.loads(text), "fair" if kind == "right" else "foul"
            grade = "right" if line["verdict"] == wanted else "unsure" if line["verdict"] == "unsure" else "wrong"
            sound = "clucks" if call == CLUCK else "parra-calls" if call in PARRA_COLOURS else "words"
            counts.update((row, grade) for row in ("all", f"{kind} answers", sound))
            if grade == "right" and line["heard"] == call:
                errors.append(1000 * abs(line["latency"] - start))
            elif grade != "right" and self.args.misses:
                print(f"{grade}: {kind} {name} at {start:.2f} for {line['expected']}: {line['heard']}, {line['why']}")
        for row in "all", "right answers", "wrong answers", "late answers", "words", "parra-calls", "clucks":
            right_ones, unsure, wrong_ones = (counts[row, grade] for grade in ("right", "unsure", "wrong"))
            graded = share(right_ones, right_ones + unsure + wrong_ones)
            print(f"{row:16}graded rightly {graded:18} unsure {unsure:<4} wrongly {wrong_ones}")
        _timing(errors)

    def _desk(self, recogniser: Recogniser) -> tuple[Desk, Learner]:
        yardstick, noise_rng = self.sounds.yardstick, self.noise_rng
        room = self.rng.choice(self.sounds.rooms)
        noise = (
            room / np.sqrt(np.quantile(yardstick.power(room, 2048), 0.95)) / 10 ** (yardstick.ROOMS["table"][0] / 20)
        )
        desk = Desk(
            recogniser,
            np.roll(LEVEL * noise, noise_rng.integers(len(noise))).astype(np.float32),
            lambda sound: self._ringing(through_a_loudspeaker(sound, yardstick, noise_rng)),
            noise_rng.uniform(0.02, 0.5),
        )
        # No trial learns from another's answers.
        progress = Progress(Path(tempfile.mkdtemp(dir=self.folder)))
        return desk, Learner(GAME.players(["North"])[0], progress, lambda: desk.ears)

    def _ringing(self, sound: Audio) -> Audio:
        """With the yardstick's echo, for a sound whose moment is not known ahead."""
        rings = self.sounds.yardstick.ROOMS["table"][1]
        time = np.arange(round(rings * RATE)) / RATE
        echo = self.noise_rng.standard_normal(len(time)) * 10 ** (-3 * time / rings) * (time > 0.0025)
        echo *= 10 ** (-self.noise_rng.uniform(0, 6) / 20) / np.linalg.norm(echo)
        echo[0] = 1
        rung = self.sounds.yardstick.convolve(np.pad(sound, (0, len(echo))), echo / np.linalg.norm(echo))
        return np.asarray(LEVEL * rung, np.float32)

    def _prompt(self, recogniser: Recogniser, answered: bool) -> tuple[str, bool, float]:
        """The verdict, whether it rests on the prompt's own sound, and the reaction time."""
        prompt = self.rng.choice([one for one in self.starter.prompts if one.audio])
        call = str(prompt.previous)
        pack = Pack("", (replace(prompt, audio=self.rng.choice(list(self.starter.voices.values()))[call]),), {})
        desk, learner = self._desk(recogniser)
        with closing(desk.ears):
            drill = start_drill(learner, pack)
            desk.run(drill, lambda: desk.now > 1)
            drill.act(Choice.NEXT)
            desk.run(drill, lambda: desk.played)
            (began, sound), (name, samples) = desk.played[0], self.clip(call)
            answer = began + desk.delay + len(sound) / RATE + ANSWER_AFTER
            if answered:
                desk.say(self._ringing(samples), answer)
            desk.run(drill, lambda: drill.ruling)
        assert drill.ruling
        if self.args.misses and drill.ruling.verdict != ("fair" if answered else "foul"):
            print(f"{name if answered else 'no answer'} after {call}, {desk.delay:.2f} s late: {drill.ruling}")
        early = drill.ruling.heard is not None and (drill.ruling.start or 0) < answer - NEAR
        taken = early or (not answered and drill.ruling.heard == call)
        return drill.ruling.verdict, taken, drill.view().seconds or 0.0

    def prompts(self) -> None:
        recogniser, trials = recogniser_from(self.args, GAME.vocabulary), self.args.trials // 2
        silent, answered = ([self._prompt(recogniser, answers) for _ in range(trials)] for answers in (False, True))
        taken = sum(taken for _, taken, _ in silent + answered)
        print(f"The prompt was taken for the answer: {share(taken, 2 * trials)}")
        for title, results in ("No answer", silent), ("The same word after 300 ms", answered):
            print(f"{title}: {_verdicts(Counter(verdict for verdict, _, _ in results))}")
        _timing([1000 * abs(seconds - ANSWER_AFTER) for verdict, _, seconds in answered if verdict == "fair"])

    def _race(self, recogniser: Recogniser, opponents: int) -> tuple[bool, str]:
        """Whether the player was the last, and the verdict."""
        desk, learner = self._desk(recogniser)
        with closing(desk.ears):
            bout = start_bout(learner, self.starter, opponents, seed=self.rng.getrandbits(32))
            parrot = parse_card("blue parrot red hat bubble")
            bout.game = replace(bout.game, laid=(parrot,), hands=tuple((parrot, *hand) for hand in bout.game.hands))
            desk.run(bout, lambda: desk.now > 1)
            bout.act(Choice.NEXT)
            after, last = self.rng.uniform(0.3, 1.8), max(bout.shouts.values())
            desk.say(self._ringing(self.clip(PARRATTLE)[1]), desk.now + after)
            desk.run(bout, lambda: bout.ruling)
        assert bout.ruling
        lost = after >= last - learner.player.rules.tie
        if self.args.misses and bout.ruling.verdict != ("foul" if lost else "fair"):
            print(f"at {after:.2f} against {bout.shouts}, {desk.delay:.2f} s late: {bout.ruling}")
        return lost, bout.ruling.verdict

    def races(self) -> None:
        recogniser = recogniser_from(self.args, GAME.vocabulary)
        results = [self._race(recogniser, 1 + trial % 3) for trial in range(self.args.trials // 4)]
        for title, lost in ("The player was not last", False), ("The player was last", True):
            print(f"{title}: {_verdicts(Counter(verdict for last, verdict in results if last == lost))}")


def _verdicts(counts: Counter[str]) -> str:
    return ", ".join(f"{verdict} {share(counts[verdict], counts.total())}" for verdict in ("fair", "unsure", "foul"))


def _timing(errors: list[float]) -> None:
    median, tail = statistics.median(errors), statistics.quantiles(errors, n=10)[-1]
    print(f"Timing error of {len(errors)} calls: median {median:.0f} ms, 90th percentile {tail:.0f} ms\n")


def main() -> None:
    parts = ("answers", "prompts", "races")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all three")
    parser.add_argument("--trials", type=int, default=400, help="and a quarter as many races")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="list every trial that went wrong")
    add_engine_options(parser)
    args = parser.parse_args()
    if not set(args.parts) <= set(parts):
        parser.error(f"The parts are {', '.join(parts)}.")
    sounds = load_sounds()
    for part in args.parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            getattr(Trials(sounds, args, Path(folder)), part)()


if __name__ == "__main__":
    main()
