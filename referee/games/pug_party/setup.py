"""From what the table chooses to a game that is ready to start."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

from pydantic import TypeAdapter

from referee.core import game
from referee.core.errors import RefereeError
from referee.core.messages import Message
from referee.core.players import check_names, player_id
from referee.games.pug_party import GAME
from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.cards import Card
from referee.games.pug_party.rules.computer import Level
from referee.games.pug_party.rules.game import deal
from referee.games.pug_party.state import Opening
from referee.games.pug_party.umpire import PugUmpire


@dataclass(frozen=True)
class Setup(game.Setup):
    mode: game.Mode = "real"
    computers: int = 0
    """Computer players, who take the seats after the people's."""
    deck: Sequence[Card] | None = None
    level: Level = "normal"


def umpire_for(setup: Setup) -> PugUmpire:
    people = check_names(setup.players)
    if setup.computers and setup.mode == "real":
        raise RefereeError("pug-party-real-computer")
    robots = (str(Message("pug-party-robot", number=number)) for number in count(1))
    free = (name for name in robots if player_id(name) not in map(player_id, people))
    names, first = (*people, *islice(free, setup.computers)), setup.first or 0
    rng, cards = random.Random(setup.seed), setup.deck or read_deck()
    deck = tuple(rng.sample(cards, len(cards))) if setup.mode == "dealt" else (None,) * len(cards)
    deal(deck, len(names))  # Its refusal says how many this deck seats.
    players = GAME.seat(names, setup.rules, first)
    # A computer says nothing, so it brings no language of its own to be listened for.
    silent = (replace(robot, language=players[0].language) for robot in players[len(people) :])
    opening = Opening(
        players=(*players[: len(people)], *silent),
        mode=setup.mode,
        keep_sound=setup.keep_sound,
        people=len(people),
        first=first,
        deck=deck,
        seed=rng.getrandbits(32),
        level=setup.level,
        practice=setup.practice,
    )
    return PugUmpire(opening)


def stored_umpire(opening: object) -> PugUmpire:
    return PugUmpire(TypeAdapter(Opening).validate_python(opening))
