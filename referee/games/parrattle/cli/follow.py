"""`referee follow`: a recording of a game with real cards, refereed as the live table would."""

import argparse
from pathlib import Path

from referee.console.game_options import (
    add_attention_option,
    add_json_option,
    add_language_option,
    add_table_options,
    rules_from,
)
from referee.console.listening import listen_to
from referee.console.options import Commands, add_engine_options, recogniser_from
from referee.console.output import print_json, words
from referee.games.parrattle import GAME


def register(commands: Commands) -> None:
    parser = commands.add_parser("follow", help=words("parrattle-cli-follow"))
    parser.add_argument("audio", type=Path, metavar="AUDIO", help=words("parrattle-cli-dispute-audio"))
    add_table_options(parser, [GAME], players_required=True)
    parser.add_argument("--forbidden", required=True, metavar="red+green", help=words("parrattle-cli-follow-forbidden"))
    add_attention_option(parser)
    add_language_option(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.audio.files import Recording
    from referee.games.parrattle.live import umpire_for
    from referee.games.parrattle.real.commentary import commentary
    from referee.games.parrattle.setup import Setup
    from referee.table.attention import checked_attention

    # A bad set-up or file is refused before the model is fetched.
    umpire = umpire_for(Setup(args.players, "real", rules_from(args, GAME), forbidden=[args.forbidden]))
    umpire.start()
    attention = checked_attention(args.attention or "", {GAME.name: GAME})
    recording, vocabulary = Recording(args.audio), umpire.listens_for(GAME.words, attention)
    for line in commentary(umpire, listen_to(recording, recogniser_from(args, vocabulary), vocabulary)):
        if args.json:
            print_json(line.fields)
        else:
            print(line.text)
