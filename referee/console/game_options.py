"""The flags that say which game is played, by whom and under which house rules."""

import argparse
import re
from collections.abc import Sequence

from referee.catalog.games import GAMES
from referee.games.parrattle.rules.house import OPTIONS
from referee.games.pug_party.rules.house import OPTIONS as PUG_OPTIONS


def _game(text: str) -> str:
    letters = re.sub(r"[\W_]", "", text.lower())
    return next((game for game in GAMES if game.replace("-", "") == letters), text)


def add_game_option(parser: argparse.ArgumentParser, games: Sequence[str] = ("parrattle", "pug-party")) -> None:
    parser.add_argument("--game", type=_game, choices=games, default=games[0], help="default: %(default)s")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line, and nothing else")


def _names(text: str) -> list[str]:
    return re.split("[,;]", text.strip(" ,;"))


def add_table_options(parser: argparse.ArgumentParser, players_required: bool) -> None:
    parser.add_argument(
        "--players", type=_names, required=players_required, metavar="A,B,...", help="clockwise; the first one starts"
    )
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"a house rule, such as limit=5 for all or North.limit=5 for one player: {', '.join(OPTIONS)}; "
        f"in Pug Party, {', '.join(PUG_OPTIONS)}",
    )
