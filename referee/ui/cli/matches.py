"""`referee matches`: lists, shows and deletes past matches."""

import argparse

from referee.console.game_options import add_json_option
from referee.console.options import Commands
from referee.console.output import print_json, say, words
from referee.core.messages import Message, listed
from referee.games import games


def register(commands: Commands) -> None:
    parser = commands.add_parser("matches", help=words("commands-matches"))
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--show", metavar="ID", help=words("commands-matches-show"))
    either.add_argument("--delete", nargs="+", default=[], metavar="ID", help=words("commands-matches-delete"))
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.show is None:
        _list(args)
    else:
        _show(args)


def _show(args: argparse.Namespace) -> None:
    from referee.match.match import read_match
    from referee.store.matches import Matches

    turns = read_match(Matches(), args.show, games()).history()
    for turn in turns:
        if args.json:
            print_json(turn)
        else:
            player = turn.player or Message("matches-nobody")
            say("matches-turn", turn=f"{turn.turn:3}", player=player, verdict=turn.verdict, why=turn.why)
    if not turns and not args.json:
        say("matches-no-turns")


def _list(args: argparse.Namespace) -> None:
    from referee.store.matches import Matches

    matches = Matches()
    for id in args.delete:
        matches.delete(id)
    found = matches.list()
    for match in found:
        if args.json:
            print_json(match)
        elif match.problem:
            say("matches-problem", id=match.id, problem=match.problem)
        else:
            outcome = Message("matches-won", winner=match.winner) if match.winner else Message("matches-unfinished")
            players = listed(match.players, "comma")
            say("matches-line", id=match.id, players=players, mode=match.mode, turns=match.turns, outcome=outcome)
    if not found and not args.json:
        say("matches-none")
