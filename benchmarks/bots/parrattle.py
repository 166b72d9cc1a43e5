"""A dealt game of Parrattle in which every call is right."""

import random
from typing import Any

from benchmarks.bots import PLAYERS
from referee.core.events import CardShown, HeardUpTo
from referee.core.umpire import Entry, Umpire
from referee.games.parrattle.actions import Losers, Swap, TurnCard
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.rules.game import due
from referee.games.parrattle.setup import Setup
from referee.games.parrattle.typed import typed_sounds
from referee.match.match import Match


def umpire(seed: int) -> Umpire[Any]:
    return umpire_for(Setup(PLAYERS, seed=seed))


def plays(match: Match[Any], rng: random.Random) -> list[Entry]:
    state = match.state
    if state.phase == "listening":
        said = typed_sounds(min(due(state.game).calls), state.window.shown + rng.uniform(0.5, 2))
        return [*said, HeardUpTo(said[-1].end)]
    if state.phase == "swap":
        return [Swap(out=min(state.forbidden))]
    if state.phase == "race":
        return [Losers(seats=(rng.randrange(len(PLAYERS)),))]
    return [CardShown(match.now) if state.phase == "showing" else TurnCard()]
