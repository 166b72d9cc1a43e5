"""The list of games. Nothing outside this package names one."""

import os
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from referee.core.catalogue import ENGLISH, english
from referee.core.game import Game

_BUILT_IN = os.environ.get("ONLY_GAMES", "parrattle pug_party pablo").split()  # INTERIM


@cache
def games() -> dict[str, Game[Any]]:
    """By name, with the default first. A package that is installed beside Referee adds one by an entry point."""
    added: list[Game[Any]] = [entry.load() for entry in entry_points(group="referee.games")]
    for game in added:
        english().add(game.folder / "messages" / ENGLISH)
    built_in = [import_module(f"{__name__}.{name}").GAME for name in _BUILT_IN]
    return {game.name: game for game in (*built_in, *added)}
