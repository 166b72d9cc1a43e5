"""Whole games from real speakers in a simulated room, judged with the cards known and with the cards hidden.

    python -m benchmarks.games [--turns 3000] [--seed 0] [--engine NAME] [--misses]

With the cards known, the recording and its CSV list of turns go the way of `referee judge`. With the cards hidden,
the same events go through a live match. There the table starts each round and names who takes the pile when the
referee has not. It overrules a false foul, answers no question, and mends the pawns or the player only at those
moments. Races are left out of every figure: one microphone cannot decide them. scene.py stages the games.
"""

import argparse
import csv
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.scene import FOULS, PLAYERS, Scene, Sounds, Truth
from referee.audio.files import Recording, write_audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.actions import Decide, SetPlayer
from referee.core.events import CardSound, Event, Heard, HeardUpTo, Kind
from referee.core.messages import to_json
from referee.core.vocabulary import load_vocabulary
from referee.games.parrattle import GAME
from referee.games.parrattle.actions import Losers, SetPawns, StartRound, Swap
from referee.games.parrattle.judge import judge
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.rules.cards import in_order
from referee.games.parrattle.rules.turn import CUT_SHORT
from referee.games.parrattle.setup import Setup
from referee.games.parrattle.soundtrack import soundtrack
from referee.games.parrattle.turn_list import read_turns
from referee.games.parrattle.views import verdict_view
from referee.match.ears import hear
from referee.match.match import Match, start_match

TURNS_A_ROOM = 50
AHEAD = 0.1
"""Seconds before a card at which the table has done its tapping."""

Line = dict[str, Any]


def with_cards_known(truths: Sequence[Truth], events: Sequence[Event], recording: Recording) -> list[Line]:
    path = recording.path.with_suffix(".csv")
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["time", "card", "forbidden", "round", "player"])
        for truth in truths:
            pawns = "+".join(in_order(truth.forbidden))
            table.writerow([f"{truth.time:.3f}", truth.card, pawns, truth.round, PLAYERS[truth.seat]])
    players = GAME.seat(PLAYERS)
    result = judge(read_turns(path, PLAYERS, recorded=True), players, soundtrack(events, recording))
    return [to_json(verdict_view(turn, players)) for turn in result.turns]


def _moment(event: Event) -> float:
    return event.time if isinstance(event, HeardUpTo | CardSound) else getattr(event, "start", 0.0)


def _put_right(match: Match[Any], truth: Truth | None, following: Truth) -> None:
    """What the table does between two cards."""
    stopped = match.view().phase != "listening"
    if truth and truth.taker is not None:
        match.apply(Losers(seats=(truth.taker,)))
    elif truth and stopped:
        match.apply(Decide(fair=True))
    elif truth:
        match.apply(*[Swap(out=truth.tapped)] if truth.tapped else [])
        return
    first, second = in_order(following.forbidden)
    if not match.state.forbidden <= following.forbidden:
        match.apply(SetPawns(colours=(first, second)))
    match.apply(SetPlayer(seat=following.seat), StartRound())


def with_cards_hidden(truths: Sequence[Truth], events: Sequence[Event], end: float) -> Iterator[Line]:
    """For each true turn, the gravest thing that the referee said during it."""
    match = start_match(umpire_for(Setup(PLAYERS, "real", forbidden=in_order(truths[0].forbidden))))
    stream = iter(events)
    event = next(stream, None)
    for truth, following in zip([None, *truths], [*truths, None], strict=True):
        said: dict[str, Line] = {}
        while event and _moment(event) < (following.time if following else end) - AHEAD:
            for cue in match.apply(event):
                said[cue.kind] = to_json(match.view().last)
            event = next(stream, None)
        if truth:
            yield said.get("foul") or said.get("unsure") or said.get("fair") or {"verdict": "fair", "why": "(nothing)"}
        if following:
            _put_right(match, truth, following)


class Score:
    def __init__(self, title: str, audible: Sequence[str]) -> None:
        self.title, self.audible = title, audible
        self.counts: Counter[tuple[str | None, str]] = Counter()
        self.named = self.lost = 0

    def add(self, truth: Truth, line: Line) -> bool:
        """Whether the verdict was as good as it could be."""
        self.counts[truth.foul, line["verdict"]] += 1
        self.lost += not truth.foul and line["why"] == str(CUT_SHORT)
        caught = bool(truth.foul) and line["verdict"] == "foul"
        self.named += caught and line["takes_pile"] == [PLAYERS[truth.seat]]
        if caught:
            return bool(line["player"] == PLAYERS[truth.seat])
        return truth.foul not in self.audible and (bool(truth.foul) or line["verdict"] == "fair")

    def total(self, fouls: Sequence[str | None], *verdicts: str) -> int:
        return sum(self.counts[foul, verdict] for foul in fouls for verdict in verdicts or ("fair", "foul", "unsure"))

    def show(self) -> None:
        fouls, every = list(FOULS), [None, *FOULS]
        print(f"\n{self.title}")
        _row("false fouls, of right calls", self.total([None], "foul"), self.total([None]))
        _row("questions, of turns", self.total(every, "unsure"), self.total(every))
        if len(self.audible) == len(fouls):
            # A recording goes on to the next card. A live game would wait, and then call a false hesitation.
            _row("  of which right calls lost", self.lost, self.total(every, "unsure"), "false fouls in a live game")
            _row("verdicts right", self.total([None], "fair") + self.total(fouls, "foul"), self.total(every))
        _row("right player, of fouls caught", self.named, self.total(fouls, "foul"))
        _row("fouls caught, of those that can be", self.total(self.audible, "foul"), self.total(self.audible))
        for foul in fouls:
            _row(f"  {foul}", self.total([foul], "foul"), self.total([foul]), f"{self.total([foul], 'unsure')} asked")


def _row(label: str, count: int, among: int, note: str = "") -> None:
    print(f"  {label:36}{count:5} of {among:<5}{count / max(among, 1):8.2%}  {note}".rstrip())


def _miss(title: str, file: Path, truth: Truth, line: Line, sounds: Sequence[Heard]) -> None:
    print(f"{title}, {file.name} at {truth.time:.2f}: {truth.foul or 'right'} -> {line['verdict']}: {line['why']}")
    print(f"    {PLAYERS[truth.seat]} (ruled on {line.get('player')}) made: {', '.join(truth.clips)}")
    heard = (
        f"{sound.kind} {sound.label or ''}{'?' * (not sound.sure)} {sound.start:.2f}-{sound.end:.2f}"
        for sound in sounds
    )
    print(f"    heard: {', '.join(heard)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=3000, help="not counting races")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--room", choices=("clean", "table", "noisy"), default="table")
    parser.add_argument("--misses", action="store_true", help="list every turn that went wrong")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the recordings and their lists here")
    shared = os.environ.get("REFEREE_SHARED") or Path(__file__).resolve().parents[2] / "shared"
    parser.add_argument("--shared", type=Path, default=shared, help="the folder with yardstick.py and corpus/")
    add_engine_options(parser)
    args = parser.parse_args()
    if not (args.shared / "yardstick.py").is_file():
        parser.error(f"{args.shared} holds no yardstick.py. Name the corpus's folder with --shared.")
    sys.path.append(str(args.shared))
    import yardstick

    vocabulary = load_vocabulary("parrattle")
    recogniser, sounds = recogniser_from(args, vocabulary), Sounds(yardstick, args.shared / "corpus")
    known, hidden = (
        Score("Cards known", list(FOULS)),
        Score("Cards hidden", [foul for foul in FOULS if foul != "wrong"]),
    )
    turns = rooms = commands = 0
    seconds = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        while turns < args.turns:
            rooms += 1
            scene = Scene(sounds, f"{args.seed}/{rooms}", min(TURNS_A_ROOM, args.turns - turns))
            write_audio(file := folder / f"{rooms}.flac", scene.record(args.room))
            recording, truths = Recording(file), scene.truths
            events = list(hear(recording, recogniser, vocabulary))
            heard = [event for event in events if isinstance(event, Heard)]
            commands += sum(sound.kind is Kind.COMMAND and sound.sure for sound in heard)
            turns, seconds = turns + sum(not truth.race for truth in truths), seconds + scene.end
            ends = [*(truth.time for truth in truths[1:]), scene.end]
            modes = (
                (known, with_cards_known(truths, events, recording)),
                (hidden, with_cards_hidden(truths, events, scene.end)),
            )
            for score, lines in modes:
                for truth, end, line in zip(truths, ends, lines, strict=True):
                    if not truth.race and not score.add(truth, line) and args.misses:
                        _miss(
                            score.title,
                            file,
                            truth,
                            line,
                            [one for one in heard if truth.time < one.end and one.start < end],
                        )
    print(
        f"\n{turns} turns in {rooms} `{args.room}` rooms, {seconds / 60:.0f} minutes; {args.engine}, seed {args.seed}"
    )
    print(f"Commands set off by table talk: {commands}")
    known.show()
    hidden.show()


if __name__ == "__main__":
    main()
