"""From what the table chooses to a game that is ready to start."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from referee.core import game
from referee.core.errors import RefereeError
from referee.core.languages import Language
from referee.games.pablo import GAME
from referee.games.pablo.deck import read_deck
from referee.games.pablo.rules.cards import Card
from referee.games.pablo.state import Opening, Target
from referee.games.pablo.umpire import FullUmpire, HastyUmpire

_OPENING = TypeAdapter(Opening)


@dataclass(frozen=True)
class Setup(game.Setup):
    """With nobody as `first`, the first to sing starts."""

    mode: game.Mode = "real"
    target: Target = 30
    arbiter: int = 0
    language: Language = "en"
    deck: Sequence[Card] = ()
    """Empty for the usual one."""


def umpire_for(setup: Setup) -> FullUmpire | HastyUmpire:
    players = GAME.seat(setup.players, setup.rules, setup.first or 0)
    if setup.arbiter not in range(len(players)):
        raise RefereeError("pablo-no-arbiter")
    rng, cards = random.Random(setup.seed), setup.deck or read_deck()
    opening = Opening(
        players=players,
        mode=setup.mode,
        keep_sound=setup.keep_sound,
        target=setup.target,
        arbiter=setup.arbiter,
        first=setup.first,
        language=setup.language,
        cards=tuple(rng.sample(cards, len(cards)) if setup.mode == "dealt" else cards),
        seed=rng.getrandbits(32),
    )
    return _umpire(opening)


def stored_umpire(opening: object) -> FullUmpire | HastyUmpire:
    return _umpire(_OPENING.validate_python(opening))


def _umpire(opening: Opening) -> FullUmpire | HastyUmpire:
    return HastyUmpire(opening) if opening.target == "hasty" else FullUmpire(opening)
