"""`referee evening`: the standings of the latest evening."""

import argparse

from referee.console.game_options import add_json_option
from referee.console.options import Commands
from referee.console.output import print_json, say, words
from referee.games import games


def register(commands: Commands) -> None:
    parser = commands.add_parser("evening", help=words("evening-help"))
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.match.evening import Evenings, standings
    from referee.store.matches import Matches
    from referee.store.settings import load_settings

    found = standings(Evenings(Matches(), games()).latest(load_settings().new_group))
    for standing in found:
        if args.json:
            print_json(standing)
        else:
            say("evening-line", **vars(standing))
    if not found and not args.json:
        say("evening-none")
