"""`referee progress`: how each player is doing in practice."""

import argparse
from pathlib import Path

from referee.console.game_options import add_json_option
from referee.console.options import Commands
from referee.console.output import print_json, save_new
from referee.core.errors import RefereeError


def register(commands: Commands) -> None:
    parser = commands.add_parser("progress", help="show or export each player's progress in practice")
    parser.add_argument("--player", metavar="NAME", help="only this player's")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write every answer to a new CSV file")
    parser.add_argument("--forget", action="store_true", help="delete the progress of --player")
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.games.parrattle.practice.progress import Progress, as_csv
    from referee.games.parrattle.practice.report import report
    from referee.games.parrattle.terminal.charts import show_progress

    progress = Progress()
    if args.forget and not args.player:
        raise RefereeError("--forget deletes one player's progress. Name them with --player.")
    if args.player and not progress.attempts(args.player):
        raise RefereeError(f'"{args.player}" has not practised. `referee progress` shows who has.')
    if args.csv:
        save_new(args.csv, as_csv(progress.attempts(args.player)))
    if args.forget:
        progress.forget(args.player)
    if args.csv or args.forget:
        return
    players = [args.player] if args.player else progress.players()
    for player in players:
        figures = report(progress.attempts(player))
        if args.json:
            print_json({"player": player} | figures)
        else:
            show_progress(player, figures)
    if not players and not args.json:
        print("Nobody has practised yet. `referee practice --lesson` starts the first lesson.")
