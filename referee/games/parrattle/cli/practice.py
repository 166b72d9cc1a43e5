"""`referee practice`: a lesson, a drill or a game against recorded voices; or the grading of recorded answers."""

import argparse
from contextlib import closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from referee.console.game_options import add_json_option, add_language_option, rules_from
from referee.console.listening import listen_to
from referee.console.options import Commands, add_engine_options, add_live_options, ears_from, recogniser_from
from referee.console.output import print_json, words
from referee.core.catalogue import current_language
from referee.core.errors import RefereeError
from referee.core.messages import Message
from referee.games.parrattle import GAME

if TYPE_CHECKING:
    from referee.games.parrattle.practice.packs import Pack
    from referee.games.parrattle.practice.question import Learner
    from referee.games.parrattle.practice.session import Session


def register(commands: Commands) -> None:
    parser = commands.add_parser("practice", help=words("practice-cli-help"))
    parser.add_argument("pack", nargs="?", metavar="PACK", help=words("practice-cli-pack"))
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--answers", type=Path, metavar="FOLDER", help=words("practice-cli-answers"))
    kind.add_argument("--lesson", nargs="?", const="", metavar="N", help=words("practice-cli-lesson"))
    kind.add_argument("--opponents", type=int, metavar="N", help=words("practice-cli-opponents"))
    kind.add_argument("--only", metavar="N", help=words("practice-cli-only"))
    parser.add_argument("--cards", type=int, metavar="N", help=words("practice-cli-cards"))
    parser.add_argument("--pace", type=float, metavar="SECONDS", help=words("practice-cli-pace"))
    parser.add_argument("--player", metavar="NAME", help=words("practice-cli-player"))
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE", help=words("practice-cli-rule"))
    parser.add_argument("--seed", type=int, help=words("practice-cli-seed"))
    add_live_options(parser)
    add_language_option(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.games.parrattle.practice.packs import open_pack
    from referee.games.parrattle.practice.shelf import STARTER, Shelf

    shelf, name = Shelf(), args.pack or STARTER
    shelved = name in shelf.ids() and not (args.pack and Path(name).is_dir())
    with nullcontext(shelf.read(name)) if shelved else open_pack(Path(name)) as pack:
        (_grade if args.answers else _practise)(args, pack)


def _grade(args: argparse.Namespace, pack: "Pack") -> None:
    from referee.audio.files import Recording
    from referee.games.parrattle.practice.answers import find_answers, grade
    from referee.games.parrattle.soundtrack import soundtrack
    from referee.games.parrattle.terminal.cards import CardScreen
    from referee.games.parrattle.views import verdict_view

    players = GAME.players([args.player or str(Message("practice-north"))], rules_from(args, GAME))
    recordings = [Recording(path) for path in find_answers(args.answers, pack.prompts)]
    vocabulary = GAME.words.of(players[0].language)
    recogniser, turns = recogniser_from(args, vocabulary), []
    for number, (prompt, recording) in enumerate(zip(pack.prompts, recordings, strict=True), 1):
        track = soundtrack(listen_to(recording, recogniser, vocabulary), recording)
        turns.append(turn := grade(number, prompt, track, players[0]))
        if args.json:
            print_json(vars(verdict_view(turn, players)) | {"card": str(turn.card), "rule": turn.due.rule})
    if not args.json:
        CardScreen().judgement(turns, players, None)


def _session(args: argparse.Namespace, pack: "Pack", learner: "Learner") -> "Session":
    from referee.games.parrattle.practice import drill, opponents
    from referee.games.parrattle.practice.lessons import find_lesson, next_lesson

    if args.opponents is not None:
        pace = opponents.PACE if args.pace is None else args.pace
        return opponents.start_bout(learner, pack, args.opponents, pace, args.seed)
    if args.pace is not None:
        raise RefereeError("practice-cli-pace-alone")
    if args.lesson is not None:
        history = learner.progress.attempts(learner.player.name)
        lesson = find_lesson(args.lesson) if args.lesson else next_lesson(history)
        return drill.start_lesson(learner, lesson, args.seed)
    rule = find_lesson(args.only).rule if args.only else None
    return drill.start_drill(learner, pack, drill.CARDS if args.cards is None else args.cards, rule, args.seed)


def _practise(args: argparse.Namespace, pack: "Pack") -> None:
    from queue import SimpleQueue

    from referee.console.terminal import Arrival
    from referee.games.parrattle.practice.question import Learner
    from referee.games.parrattle.terminal.keyboard import TYPING_LIMIT
    from referee.games.parrattle.terminal.practice import practise
    from referee.store.progress import Progress

    progress = Progress(game=GAME.name)
    # Bytes that are no text in the terminal's encoding could not be stored.
    given = args.player and args.player.encode(errors="replace").decode()
    name = given or next(iter(progress.players()), str(Message("practice-north")))

    chosen = rules_from(args, GAME, current_language())
    vocabulary = GAME.words.of(GAME.players([name], chosen)[0].language)

    def session(*rules: str) -> "Session":
        [player] = GAME.players([name], [*rules, *chosen])
        return _session(args, pack, Learner(player, progress, lambda: ears, args.announce != "off"))

    # What is wrong with the flags or the pack is refused before the model is fetched.
    started = session()
    arrivals: SimpleQueue[Arrival] = SimpleQueue()
    with (
        ears_from(args, vocabulary, arrivals.put) as ears,
        closing(session(f"limit={TYPING_LIMIT}") if ears.deaf else started) as started,
    ):
        practise(started, arrivals, args.json)
