"""`referee judge`: the verdict on each turn of a game that was recorded or written down."""

import argparse
from pathlib import Path

from referee.console.game_options import add_game_option, add_json_option, add_language_option, add_table_options
from referee.console.options import Commands, add_engine_options
from referee.console.output import words
from referee.core.errors import RefereeError
from referee.core.game import Judged
from referee.core.messages import Message, listed
from referee.games import games


def register(commands: Commands) -> None:
    judged = [game for game in games().values() if isinstance(game, Judged)]
    columns = listed((Message(f"{game.name}-cli-turns") for game in judged), "space")
    parser = commands.add_parser("judge", help=words("commands-judge"))
    parser.add_argument("audio", nargs="?", type=Path, metavar="AUDIO", help=words("commands-judge-audio"))
    parser.add_argument("--turns", type=Path, metavar="FILE", help=words("commands-judge-turns", columns=columns))
    add_table_options(parser, judged, players_required=True)
    parser.add_argument("--mic-per-player", action="store_true", help=words("commands-judge-mic-per-player"))
    own_flags = {game: game.add_judge_options(parser) for game in judged}
    add_game_option(parser, judged)
    add_language_option(parser)
    add_engine_options(parser)
    add_json_option(parser)

    def run(args: argparse.Namespace) -> None:
        for game, flags in own_flags.items():
            given = [flag.option_strings[0] for flag in flags if getattr(args, flag.dest) != flag.default]
            if given and game.name != args.game:
                raise RefereeError("commands-judge-other-game", flag=given[0], title=game.title, game=game.name)
        next(game for game in judged if game.name == args.game).judge(args)

    parser.set_defaults(run=run)
