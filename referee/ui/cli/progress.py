"""`referee progress`: how each player is doing in practice."""

import argparse
from pathlib import Path

from referee.console.game_options import add_game_option, add_json_option
from referee.console.options import Commands
from referee.console.output import print_json, save_new, say, words
from referee.core.errors import RefereeError
from referee.games import games


def register(commands: Commands) -> None:
    parser = commands.add_parser("progress", help=words("progress-help"))
    parser.add_argument("--player", metavar="NAME", help=words("progress-help-player"))
    parser.add_argument("--csv", type=Path, metavar="FILE", help=words("progress-help-csv"))
    parser.add_argument("--forget", action="store_true", help=words("progress-help-forget"))
    add_game_option(parser, [game for game in games().values() if game.syllabus.topics])
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.console.charts import show_progress
    from referee.practice.report import report
    from referee.store.progress import Progress, as_csv

    progress, syllabus = Progress(game=args.game), games()[args.game].syllabus
    if args.forget and not args.player:
        raise RefereeError("progress-forget-whom")
    attempts = progress.attempts(args.player) if args.player or args.csv else []
    if args.player and not (Progress().attempts(args.player) if args.forget else attempts):
        raise RefereeError("progress-unknown-player", name=args.player)
    if args.csv:
        save_new(args.csv, as_csv(attempts, syllabus.columns))
    if args.forget:
        Progress().forget(args.player)
    if args.csv or args.forget:
        return
    players = {args.player: attempts} if args.player else progress.by_player()
    for player, history in players.items():
        figures = report(history, syllabus)
        if args.json:
            print_json({"player": player} | vars(figures))
        else:
            show_progress(player, figures, syllabus.drill_command)
    if not players and not args.json:
        say("progress-nobody")
