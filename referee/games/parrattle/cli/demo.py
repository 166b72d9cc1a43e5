"""`referee demo`: referees a short bundled recording, with no microphone, screen or key press."""

import argparse

from referee.console.game_options import add_json_option
from referee.console.options import Commands, add_engine_options
from referee.console.output import say, words
from referee.core.paths import data_folder


def register(commands: Commands) -> None:
    parser = commands.add_parser("demo", help=words("parrattle-cli-demo"))
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.games.parrattle.cli.judge import judge_game

    folder = data_folder("fixtures") / "audio" / "demo"
    if not args.json:
        say("parrattle-cli-demo-intro")
        print()
    judge_game(args, folder / "game.flac", folder / "turns.csv", ("North", "East"))
    if not args.json:
        print()
        say("parrattle-cli-demo-folder", folder=folder)
        say("parrattle-cli-demo-next")
