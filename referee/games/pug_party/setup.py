"""From what the table chooses to a game that is ready to start."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import Literal

from referee.catalog.games import game_table
from referee.core.errors import RefereeError
from referee.core.house import check_names, seat_settings
from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.cards import Card
from referee.games.pug_party.rules.game import Game, deal
from referee.games.pug_party.rules.house import OPTIONS


@dataclass(frozen=True)
class Setup:
    players: Sequence[str]
    """The people, clockwise."""
    mode: Literal["dealt", "real"] = "real"
    rules: Sequence[str] = ()
    """Such as `must-play=off` or `North.must-play=off`."""
    first: int = 0
    computers: int = 0
    """Computer players, who take the seats after the people's."""
    deck: Sequence[Card] | None = None
    seed: int | None = None
    keep_sound: bool = True


@dataclass(frozen=True)
class Opening:
    """A set-up with nothing left to chance or to defaults, so that its record replays the same."""

    players: tuple[str, ...]
    mode: Literal["dealt", "real"]
    must_play: tuple[bool, ...]
    """By seat."""
    first: int
    people: int
    """The seats after these are the computer's."""
    deck: tuple[Card | None, ...]
    """In the order of the deal. Real cards are unknown."""
    whims: int
    """The seed of the computer's choices."""
    keep_sound: bool

    def deal(self) -> Game:
        return deal(self.deck, len(self.players), self.first)


def usual_rules() -> dict[str, bool]:
    return dict(game_table("pug-party", "game.toml")["house-rules"])


def opening_for(setup: Setup) -> Opening:
    people = check_names(setup.players)
    if setup.computers and setup.mode == "real":
        raise RefereeError("A computer cannot hold real cards. Let the referee deal, or play without one.")
    taken = {name.casefold() for name in people}
    free = (name for number in count(1) if (name := f"Robot {number}").casefold() not in taken)
    players = (*people, *islice(free, setup.computers))
    lot, cards = random.Random(setup.seed), setup.deck or read_deck()
    deck = tuple(lot.sample(cards, len(cards))) if setup.mode == "dealt" else (None,) * len(cards)
    deal(deck, len(players))
    if not 0 <= setup.first < len(players):
        raise RefereeError("The player who starts is not at the table. Pick one of the players.")
    usual = usual_rules()["must-play"]
    must_play = tuple(own.get("must_play", usual) for own in seat_settings(OPTIONS, players, setup.rules))
    return Opening(
        players, setup.mode, must_play, setup.first, len(people), deck, lot.getrandbits(32), setup.keep_sound
    )
