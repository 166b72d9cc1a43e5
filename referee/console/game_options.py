"""The flags that say which game is played, by whom and under which house rules."""

import argparse
import re
from collections.abc import Sequence
from typing import Any

from referee.console.output import words
from referee.core.game import Game
from referee.core.languages import language_of, languages
from referee.core.messages import Message, listed


def add_game_option(parser: argparse.ArgumentParser, games: Sequence[Game[Any]]) -> None:
    names = [game.name for game in games]

    def game(text: str) -> str:
        letters = re.sub(r"[\W_]", "", text.lower())
        return next((name for name in names if name.replace("-", "") == letters), text)

    usual = words("commands-game", usual=names[0])
    parser.add_argument("--game", type=game, choices=names, default=names[0], help=usual)


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=words("commands-json"))


def add_language_option(parser: argparse.ArgumentParser) -> None:
    """`args.lang` is the language's code, or None where the flag is left out."""
    parser.add_argument("--lang", type=language_of, metavar="|".join(languages()), help=words("commands-lang"))


def add_attention_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--attention", metavar="WORD", help=words("commands-play-attention"))


def language_from(args: argparse.Namespace, game: Game[Any]) -> str | None:
    """`--lang`, which is refused if the game has no words in it."""
    return language_of(args.lang, game.languages) if args.lang else None


def rules_from(args: argparse.Namespace, game: Game[Any], usual: str | None = None) -> list[str]:
    """`--rule`, under `--lang` or else under the `usual` language."""
    return game.speaking(language_from(args, game) or usual, args.rule)


def _names(text: str) -> list[str]:
    return re.split("[,;]", text.strip(" ,;"))


def add_table_options(parser: argparse.ArgumentParser, games: Sequence[Game[Any]], players_required: bool) -> None:
    parser.add_argument(
        "--players", type=_names, required=players_required, metavar="A,B,...", help=words("commands-players")
    )
    each = [Message("commands-rules-of", game=game.title, names=listed(game.settable, "comma")) for game in games]
    rules = words("commands-rule", rules=listed(each, "space"))
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE", help=rules)
