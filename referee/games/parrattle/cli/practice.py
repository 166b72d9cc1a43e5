"""`referee practice`: a lesson, a drill or a game against recorded voices; or the grading of recorded answers."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from referee.core.vocabulary import load_vocabulary
from referee.console.game_options import add_json_option
from referee.console.listening import listen_to
from referee.console.options import Commands, add_engine_options, add_live_options, ears_from, recogniser_from
from referee.console.output import print_json
from referee.core.errors import RefereeError
from referee.core.house import check_names
from referee.ui.cli.play import TYPING_LIMIT

if TYPE_CHECKING:
    from referee.games.parrattle.practice.packs import Pack
    from referee.games.parrattle.practice.session import Learner, Session


def register(commands: Commands) -> None:
    parser = commands.add_parser("practice", help="learn and drill Parrattle alone, or grade recorded answers")
    parser.add_argument(
        "pack", nargs="?", metavar="PACK", help="a folder or zip, or one of `referee packs` (default: starter)"
    )
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--answers", type=Path, metavar="FOLDER", help="grade 1.wav, 2.wav, ...: one for each prompt")
    kind.add_argument("--lesson", nargs="?", const="", metavar="N", help="take this lesson, or the next one")
    kind.add_argument("--opponents", type=int, metavar="N", help="play a game against 1 to 3 recorded voices")
    kind.add_argument("--only", metavar="N", help="drill only the rule of this lesson")
    parser.add_argument("--cards", type=int, metavar="N", help="the length of a drill (default: 15)")
    parser.add_argument("--pace", type=float, metavar="SECONDS", help="an opponent's usual time (default: 1.3)")
    parser.add_argument("--player", metavar="NAME", help="whose progress it is (default: whoever practised last)")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE", help="a house rule, like limit=5")
    parser.add_argument("--seed", type=int, help="fixes the cards")
    add_live_options(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.games.parrattle.practice.packs import open_pack
    from referee.games.parrattle.practice.shelf import STARTER, Shelf

    shelf, name = Shelf(), args.pack or STARTER
    shelved = name in shelf.ids() and not (args.pack and Path(name).is_dir())
    with open_pack(shelf.path(name) if shelved else Path(name)) as pack:
        (_grade if args.answers else _practise)(args, pack)


def _grade(args: argparse.Namespace, pack: "Pack") -> None:
    from referee.audio.files import Recording
    from referee.games.parrattle.practice.answers import find_answers, grade
    from referee.games.parrattle.setup import rules_for
    from referee.games.parrattle.soundtrack import soundtrack
    from referee.games.parrattle.terminal.screen import Screen

    players = check_names([args.player or "North"])
    [rules] = rules_for(players, args.rule)
    recordings = [Recording(path) for path in find_answers(args.answers, pack.prompts)]
    vocabulary = load_vocabulary("parrattle")
    recogniser, turns = recogniser_from(args, vocabulary), []
    for number, (prompt, recording) in enumerate(zip(pack.prompts, recordings, strict=True), 1):
        track = soundtrack(listen_to(recording, recogniser, vocabulary), recording)
        turns.append(turn := grade(number, prompt, track, rules))
        if args.json:
            print_json(turn.line(players) | {"card": str(turn.card), "rule": turn.due.rule})
    if not args.json:
        Screen().judgement(turns, players, None)


def _session(args: argparse.Namespace, pack: "Pack", learner: "Learner") -> "Session":
    from referee.games.parrattle.practice import drill, opponents
    from referee.games.parrattle.practice.lessons import find_lesson, next_lesson

    if args.opponents is not None:
        pace = opponents.PACE if args.pace is None else args.pace
        return opponents.start_bout(learner, pack, args.opponents, pace, args.seed)
    if args.pace is not None:
        raise RefereeError("--pace is the opponents' pace. Add --opponents, or set the time with --rule limit=SECONDS.")
    if args.lesson is not None:
        lesson = find_lesson(args.lesson) if args.lesson else next_lesson(learner.progress.attempts(learner.name))
        return drill.start_lesson(learner, lesson, args.seed)
    rule = find_lesson(args.only).rule if args.only else None
    return drill.start_drill(learner, pack, drill.CARDS if args.cards is None else args.cards, rule, args.seed)


def _practise(args: argparse.Namespace, pack: "Pack") -> None:
    from contextlib import closing
    from queue import SimpleQueue

    from referee.games.parrattle.practice.progress import Progress
    from referee.games.parrattle.practice.session import Learner
    from referee.games.parrattle.setup import rules_for
    from referee.games.parrattle.terminal.practice import practise
    from referee.ui.terminal.loop import Arrival

    progress = Progress()
    # Bytes that are no text in the terminal's encoding could not be stored.
    given = args.player and args.player.encode(errors="replace").decode()
    [name] = check_names([given or next(iter(progress.players()), "North")])

    def session(*rules: str) -> "Session":
        [own] = rules_for([name], [*rules, *args.rule])
        return _session(args, pack, Learner(name, own, progress, lambda: ears, args.announce != "off"))

    # What is wrong with the flags or the pack is refused before the model is fetched.
    started = session()
    arrivals: SimpleQueue[Arrival] = SimpleQueue()
    with (
        ears_from(args, load_vocabulary("parrattle"), arrivals.put) as ears,
        closing(session(f"limit={TYPING_LIMIT}") if ears.deaf else started) as started,
    ):
        practise(started, arrivals, args.json)
