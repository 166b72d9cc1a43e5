"""From what the table chooses to a game that is ready to start."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from referee.catalog.games import game_table
from referee.core.errors import RefereeError
from referee.core.house import check_names, seat_settings
from referee.games.pablo.deck import read_deck
from referee.games.pablo.rules.cards import Card, Language
from referee.games.pablo.rules.game import check_players
from referee.games.pablo.rules.house import OPTIONS

Target = Literal[30, 50, 100, "hasty"]


@dataclass(frozen=True)
class Setup:
    players: Sequence[str]
    """Clockwise."""
    mode: Literal["dealt", "real"] = "real"
    target: Target = 30
    arbiter: int = 0
    first: int | None = None
    """None leaves it to the opening race."""
    language: Language = "en"
    """In which cards are shown first. Songs may be in either."""
    rules: Sequence[str] = ()
    """Such as `checked=on`."""
    deck: Sequence[Card] = ()
    """Empty for the usual one."""
    seed: int | None = None
    keep_sound: bool = True


@dataclass(frozen=True)
class Opening:
    """A set-up with nothing left to chance or to defaults, so that its record replays the same."""

    players: tuple[str, ...]
    mode: Literal["dealt", "real"]
    target: Target
    arbiter: int
    first: int | None
    language: Language
    checked: bool
    cards: tuple[Card, ...]
    """Shuffled, if they are dealt. A move names a card by its place here."""
    shuffles: int
    """The seed for when the deck runs out."""
    keep_sound: bool

    @cached_property
    def numbers(self) -> dict[Card, int]:
        return {card: number for number, card in enumerate(self.cards)}


def usual_rules() -> dict[str, bool]:
    return dict(game_table("pablo", "game.toml")["house-rules"])


def opening_for(setup: Setup) -> Opening:
    players = check_names(setup.players)
    check_players(len(players))
    for role, seat in {"arbiter": setup.arbiter, "player who starts": setup.first or 0}.items():
        if not 0 <= seat < len(players):
            raise RefereeError(f"The {role} is not at the table. Pick one of the players.")
    lot, cards = random.Random(setup.seed), setup.deck or read_deck()
    return Opening(
        players=players,
        mode=setup.mode,
        target=setup.target,
        arbiter=setup.arbiter,
        first=setup.first,
        language=setup.language,
        checked=(usual_rules() | seat_settings(OPTIONS, players, setup.rules)[0])["checked"],
        cards=tuple(lot.sample(cards, len(cards)) if setup.mode == "dealt" else cards),
        shuffles=lot.getrandbits(32),
        keep_sound=setup.keep_sound,
    )
