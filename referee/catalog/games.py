"""The games, and the tables of data in each one's folder."""

import tomllib
from functools import cache
from typing import Any, Literal, get_args

from referee.core.paths import data_folder

GameName = Literal["parrattle", "pug-party", "pablo"]
GAMES: tuple[GameName, ...] = get_args(GameName)
"""The first is the default."""


@cache
def game_table(game: GameName, name: str) -> dict[str, Any]:
    return tomllib.loads((data_folder("games") / game / name).read_text(encoding="utf-8"))
