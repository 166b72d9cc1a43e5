"""House rules: what a table may switch, for everyone or for one player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from referee.core.errors import RefereeError
from referee.core.house import Option, check_names, seat_settings

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6


@dataclass(frozen=True)
class HouseRules:
    """The rules as they apply to one seat. `OPTIONS` describes them, and games/ has the defaults."""

    limit: float
    stutters: bool
    fillers: bool
    strict: bool
    identical_animals: bool
    tie: float
    cards_each: int
    buzzers: bool = False
    """It has a default because stored matches may lack it."""


OPTIONS = {
    "limit": Option("Seconds from the card to the start of the call", True, (0.5, 30.0)),
    "stutters": Option("A stutter is a foul", True),
    "fillers": Option('An "um" is a foul', True),
    "strict": Option("Any other word is a wrong call", True),
    "identical-animals": Option("Two of the same animal are called by name, and parrots can start a race"),
    "tie": Option("Seconds within which the slowest in a race tie", span=(0.0, 1.0)),
    "buzzers": Option("A race is run on buzzers, a key for each player"),
    "cards-each": Option("Cards dealt to each player; 0 shares out the whole deck", span=(0, 47)),
}


def check_players(names: Iterable[str]) -> tuple[str, ...]:
    players = tuple(names)
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise RefereeError(f"Parrattle is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(players)}.")
    return check_names(players)


def seat_rules(defaults: HouseRules, players: Sequence[str], settings: Iterable[str]) -> tuple[HouseRules, ...]:
    return tuple(replace(defaults, **changes) for changes in seat_settings(OPTIONS, players, settings))
