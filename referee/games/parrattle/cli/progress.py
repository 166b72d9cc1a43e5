"""`referee progress`: how each player is doing in practice."""

import argparse
from pathlib import Path

from referee.console.game_options import add_json_option
from referee.console.options import Commands
from referee.console.output import print_json, save_new, say, words
from referee.core.errors import RefereeError


def register(commands: Commands) -> None:
    parser = commands.add_parser("progress", help=words("progress-help"))
    parser.add_argument("--player", metavar="NAME", help=words("progress-help-player"))
    parser.add_argument("--csv", type=Path, metavar="FILE", help=words("progress-help-csv"))
    parser.add_argument("--forget", action="store_true", help=words("progress-help-forget"))
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.games.parrattle.practice.progress import Progress, as_csv
    from referee.games.parrattle.practice.report import report
    from referee.games.parrattle.terminal.charts import show_progress

    progress = Progress()
    if args.forget and not args.player:
        raise RefereeError("progress-forget-whom")
    attempts = progress.attempts(args.player) if args.player or args.csv else []
    if args.player and not attempts:
        raise RefereeError("progress-unknown-player", name=args.player)
    if args.csv:
        save_new(args.csv, as_csv(attempts))
    if args.forget:
        progress.forget(args.player)
    if args.csv or args.forget:
        return
    players = {args.player: attempts} if args.player else progress.by_player()
    for player, history in players.items():
        figures = report(history)
        if args.json:
            print_json({"player": player} | vars(figures))
        else:
            show_progress(player, figures)
    if not players and not args.json:
        say("progress-nobody")
