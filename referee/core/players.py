"""Who is at the table."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from anyascii import anyascii

from referee.core.catalogue import ENGLISH
from referee.core.errors import RefereeError
from referee.core.garbled import ungarbled
from referee.core.messages import listed

LONGEST_NAME = 40
"""Characters: more than a full name takes, and few enough to show."""

Rules = TypeVar("Rules")


@dataclass(frozen=True)
class Player(Generic[Rules]):
    id: str
    """What the player's own rules, phone and progress are kept under. See `player_id`. A deleted player has none."""
    name: str
    """As it was typed. It is only ever shown."""
    rules: Rules
    """The game's house rules, as they apply to this player."""
    language: str = ENGLISH
    young: bool = False
    own_rules: bool = False
    """Their rules differ from the table's."""


def languages_from(players: Sequence[Player[Rules]], seat: int) -> list[str]:
    """The table's languages, with that seat's first."""
    return list(dict.fromkeys(player.language for player in (players[seat], *players)))


def player_id(name: str) -> str:
    """The same however the name is typed: "mia", "Mia" and "MIA " are one player."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _unaccented(name: str) -> str:
    return player_id(anyascii(name))


def same_name(one: str, other: str) -> bool:
    return one == other or player_id(one) == player_id(other)


def check_names(names: Iterable[str]) -> tuple[str, ...]:
    players = tuple(name.strip() for name in names)
    if not all(0 < len(name) <= LONGEST_NAME for name in players):
        raise RefereeError("players-name-length", most=LONGEST_NAME)
    if len(set(map(player_id, players))) < len(players):
        raise RefereeError("players-same-name")
    return players


def seat_of(name: str, players: Sequence[str]) -> int:
    """A name that has lost its accents, or had them garbled, counts too if it fits only one player."""
    spellings: tuple[Callable[[str], str], ...] = player_id, _unaccented
    for spelling in spellings:
        wanted = spelling(name)
        seats = [seat for seat, player in enumerate(players) if spelling(player) == wanted]
        if wanted and len(seats) == 1:
            return seats[0]
    if known := ungarbled(name, players):
        return players.index(known)
    raise RefereeError("players-not-playing", name=name, players=listed(players, "comma"))
