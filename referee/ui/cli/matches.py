"""`referee matches`: lists and deletes past matches."""

import argparse
from dataclasses import asdict

from referee.console.game_options import add_json_option
from referee.console.options import Commands
from referee.console.output import plain, print_json


def register(commands: Commands) -> None:
    parser = commands.add_parser("matches", help="list past matches, or delete some")
    parser.add_argument("--delete", nargs="+", default=[], metavar="ID", help="delete these, with their sound")
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.store.matches import Matches

    matches = Matches()
    for id in args.delete:
        matches.delete(id)
    found = matches.list()
    for match in found:
        if args.json:
            print_json(asdict(match))
        else:
            outcome = f"{match.winner} won" if match.winner else "unfinished"
            about = f"{', '.join(match.players)}: {match.mode} cards, turn {match.turns}, {outcome}"
            print(plain(f"{match.id}  {match.problem or about}"))
    if not found and not args.json:
        print("There are no matches.")
