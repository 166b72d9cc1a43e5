"""From what the table chooses to a game that is ready to start."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from referee.core import game, umpire
from referee.core.errors import RefereeError
from referee.core.players import Player
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.cards import COLOUR_CARD, Animal, Card, Colour, in_order, parse_card
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.typed import read_pawns


@dataclass(frozen=True)
class Setup(game.Setup):
    forbidden: Sequence[str] | None = None
    """Drawn by lot in a dealt game that names none."""


@dataclass(frozen=True, kw_only=True)
class Opening(umpire.Opening):
    players: tuple[Player[HouseRules], ...]
    first: int
    forbidden: tuple[Colour, ...]
    deck: tuple[Card, ...]
    """Shuffled. It is empty with real cards."""


def full_deck() -> list[Card]:
    table = GAME.data["deck"]
    plain = [Card(Animal(animal), colour, hat) for animal in table["animals"] for colour in Colour for hat in Colour]
    return [*plain, *map(parse_card, table["more"]), *[COLOUR_CARD] * table["colour-cards"]]


def opening_for(setup: Setup) -> Opening:
    players = GAME.seat(setup.players, setup.rules, setup.first or 0)
    if setup.mode == "real" and not setup.forbidden:
        raise RefereeError("parrattle-error-no-pawns")
    rng = random.Random(setup.seed)
    deck = full_deck() if setup.mode == "dealt" else []
    rng.shuffle(deck)
    forbidden = read_pawns("+".join(setup.forbidden or rng.sample(list(Colour), 2)))
    return Opening(
        players=players,
        mode=setup.mode,
        keep_sound=setup.keep_sound,
        first=setup.first or 0,
        forbidden=tuple(in_order(forbidden)),
        deck=tuple(deck),
    )
