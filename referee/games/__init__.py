"""The list of games. Nothing outside this package names one."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from referee.core.catalogue import add_messages
from referee.core.game import Game
from referee.games.pablo import GAME as PABLO
from referee.games.parrattle import GAME as PARRATTLE
from referee.games.pug_party import GAME as PUG_PARTY


@cache
def games() -> dict[str, Game[Any]]:
    """By name, with the default first. A package that is installed beside Referee adds one by an entry point."""
    added: list[Game[Any]] = [entry.load() for entry in entry_points(group="referee.games")]
    for game in added:
        add_messages(game.folder / "messages")
    every: list[Game[Any]] = [PARRATTLE, PUG_PARTY, PABLO, *added]
    return {game.name: game for game in every}
