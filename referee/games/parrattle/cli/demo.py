"""`referee demo`: referees a short bundled recording, with no microphone, screen or key press."""

import argparse

from referee.console.game_options import add_json_option
from referee.console.options import Commands, add_engine_options
from referee.core.paths import data_folder
from referee.ui.cli.judge import judge_game


def register(commands: Commands) -> None:
    parser = commands.add_parser("demo", help="referee a short recording that comes with the program")
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    folder = data_folder("fixtures") / "audio" / "demo"
    if not args.json:
        print("North and East, two synthetic voices, play Parrattle. The referee knows the cards, and listens.\n")
    judge_game(args, folder / "game.flac", folder / "turns.csv", ("North", "East"))
    if not args.json:
        print(f"\nThe recording and its list of turns are in {folder}\nTo play a game yourself, run `referee`.")
