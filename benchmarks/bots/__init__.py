"""Players who make only right plays, as the events and actions that a match is given. Each game has a module."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from referee.core.actions import GoOn
from referee.core.umpire import Entry, Umpire
from referee.games import games
from referee.match.match import Match, resume_match, start_match
from referee.store.matches import Matches

PLAYERS = ("Weiß", "João", "Олена")


@dataclass(frozen=True)
class Bot:
    umpire: Callable[[int], Umpire[Any]]
    """Given a seed."""
    plays: Callable[[Match[Any], random.Random], list[Entry]]

    def start(self, seed: int, matches: Matches | None) -> Match[Any]:
        return start_match(self.umpire(seed), matches)

    def resume(self, matches: Matches, id: str) -> Match[Any]:
        return resume_match(matches, id, games())

    def step(self, match: Match[Any], rng: random.Random) -> list[Entry]:
        """What happens next. Nothing, once the game is over."""
        if match.umpire.winners(match.state):
            return []
        return [GoOn()] if match.paused else self.plays(match, rng)


def bot_for(game: str) -> Bot:
    module = import_module(f"{__name__}.{game.replace('-', '_')}")
    return Bot(module.umpire, module.plays)
