"""Whole games of Parrattle with real cards, in a measured home, with nobody touching the laptop.

    python -m benchmarks.games [--tables 20] [--home family] [--part report] [--seed 0] [--engine NAME] [--misses]

Each recording goes the way of `referee follow`. parrattle_scene.py stages the games, with what the corpus's
gamenight.py leaves out. The announcer's voice speaks the synthetic sentences, so it needs the `voice` extra.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any

from benchmarks.corpus import share
from benchmarks.homes import Home, add_home_options
from benchmarks.parrattle_scene import CARDS_EACH, Scene, Truth
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import Event
from referee.core.umpire import Umpire
from referee.games.parrattle import GAME
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.real.commentary import commentary
from referee.games.parrattle.rules.cards import PARRATTLE, in_order
from referee.games.parrattle.setup import Setup
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser
from referee.table.voice import Voice

IN_TIME, RINGS_ON = 1.0, 0.3
"""Seconds after a turn's last sound: within which its foul must be given, and in which a line is still about it."""
_GRAVITY = ("none", "fair", "unsure", "foul").index

Line = dict[str, Any]
Row = tuple[str, bool]


def umpire(scene: Scene) -> Umpire[Any]:
    return umpire_for(Setup(scene.names, "real", [f"cards-each={CARDS_EACH}"], forbidden=in_order(scene.forbidden)))


def heard(scene: Scene, recogniser: Recogniser) -> list[Event]:
    vocabulary = umpire(scene).vocabulary(GAME.vocabulary)
    listener = Listener(recogniser.knowing(vocabulary), vocabulary)
    return listener.feed(scene.record()) + listener.finish()


def _turn_rows(truth: Truth, line: Line, name: str) -> Iterator[Row]:
    verdict = line["verdict"]
    if truth.said == PARRATTLE:
        yield "races heard", line.get("heard") == PARRATTLE
        return
    yield "questions", verdict == "unsure"
    if not truth.slip:
        fair = verdict == "fair" and line["player"] == name
        yield "false fouls", verdict == "foul"
        yield "right calls fair, and the right player's", fair
        yield from ((f"  with or after: {tag}", fair) for tag in truth.tags)
    elif truth.audible and truth.slip != "filler":
        yield "slips caught in time", verdict == "foul" and line["decided"] <= truth.over + IN_TIME
        if verdict == "foul":
            yield "the right player takes the pile", line["takes_pile"] == [name]
    if "cards" in line:
        off = max(abs(counted - held) for counted, held in zip(line["cards"], truth.hands, strict=True))
        yield ("estimates within two cards", off <= 2) if line["estimated"] else ("counts shown as exact are", not off)


def scored(scene: Scene, events: Iterable[Event]) -> Iterator[tuple[Row, Truth, Line]]:
    lines = [line.fields for line in commentary(umpire(scene), events)]
    rulings = [line for line in lines if "verdict" in line and not line["by_table"]]
    ends = [*(truth.time - 0.1 for truth in scene.truths[1:]), float("inf")]
    for truth, end in zip(scene.truths, ends, strict=True):
        own = [line for line in rulings if truth.time - 0.1 <= line["time"] < end]
        if truth.ends_round:
            later = [line for line in own if line["time"] > truth.over + RINGS_ON]
            alarm = next((line for line in later if line["verdict"] != "fair" and line["heard"] != PARRATTLE), {})
            yield ("alarms between rounds", bool(alarm)), truth, alarm
            own = [line for line in own if line not in later]
        line = max(own, key=lambda line: _GRAVITY(line["verdict"]), default={"verdict": "none"})
        yield from ((row, truth, line) for row in _turn_rows(truth, line, scene.names[truth.seat]))
    yield from ((row, scene.truths[-1], {}) for row in _ending_rows(scene, lines))


def _ending_rows(scene: Scene, lines: Sequence[Line]) -> Iterator[Row]:
    winner = None if scene.winner is None else scene.names[scene.winner]
    named = [line for line in lines if "winner" in line]
    yield (
        "games with a wrong winner",
        any(line["winner"] != winner or line["time"] < scene.truths[-1].time for line in named),
    )
    if winner:
        last = [line for line in lines if line["time"] > scene.truths[-1].time]
        yield "winner named", any(line.get("winner") == winner for line in last)
        yield (
            "winner named or asked about",
            any(winner in (line.get("winner"), line.get("maybe_winner")) for line in last),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--misses", action="store_true", help="list every false foul and alarm")
    add_home_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    home, recogniser, counts = Home(args), recogniser_from(args, GAME.vocabulary), Counter[Row]()
    with closing(Voice()) as voice:

        def speak(text: str) -> Audio:
            voice.prepare([text])
            if (sound := voice.say(text, patience=300)) is None:
                parser.error(f"The announcer has no voice: {voice.note}")
            return sound

        for _ in range(args.tables):
            scene = Scene(home, speak)
            for row, truth, line in scored(scene, heard(scene, recogniser)):
                counts[row] += 1
                if args.misses and row in (("false fouls", True), ("alarms between rounds", True)):
                    print(truth, line)
    for name in sorted({name for name, _ in counts}, key=lambda name: (name.startswith(" "), name)):
        print(f"{name:45}{share(counts[name, True], counts[name, True] + counts[name, False])}")


if __name__ == "__main__":
    main()
