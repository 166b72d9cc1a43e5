"""`referee packs`: lists, adds, exports and deletes packs of prompts, and makes one from a match."""

import argparse
from pathlib import Path

from referee.console.game_options import add_json_option
from referee.console.options import Commands
from referee.console.output import print_json, save_new, say, words


def register(commands: Commands) -> None:
    parser = commands.add_parser("packs", help=words("packs-help"))
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--add", type=Path, metavar="PACK", help=words("packs-help-add"))
    job.add_argument("--lost", nargs=2, metavar=("MATCH", "NAME"), help=words("packs-help-lost"))
    job.add_argument("--export", nargs=2, metavar=("ID", "ZIP"), help=words("packs-help-export"))
    job.add_argument("--delete", metavar="ID")
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.games.parrattle.practice.lost import pack_from_match
    from referee.games.parrattle.practice.shelf import Shelf
    from referee.store.matches import Matches

    shelf = Shelf()
    if args.add:
        shelf.add(args.add)
    elif args.lost:
        pack_from_match(Matches(), args.lost[0], args.lost[1], shelf)
    elif args.export:
        save_new(Path(args.export[1]), shelf.zipped(args.export[0]))
    elif args.delete:
        shelf.delete(args.delete)
    for pack in shelf.summaries():
        if args.json:
            print_json(pack)
        elif pack.problem:
            say("packs-faulty-line", pack=pack.id, problem=pack.problem)
        else:
            say("packs-line", pack=pack.id, title=pack.title, prompts=pack.prompts, voices=pack.voices)
