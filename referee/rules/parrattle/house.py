"""House rules: what a table may switch, for everyone or for one player."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from referee.errors import RefereeError

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
LONGEST_NAME = 40
"""Characters: more than a full name takes, and few enough to show."""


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


@dataclass(frozen=True)
class Option:
    help: str
    per_player: bool = False
    span: tuple[float, float] | None = None
    """The least and the most, whole numbers for a count. A switch has none."""


OPTIONS = {
    "limit": Option("Seconds from the card to the start of the call", True, (0.5, 30.0)),
    "stutters": Option("A stutter is a foul", True),
    "fillers": Option('An "um" is a foul', True),
    "strict": Option("Any other word is a wrong call", True),
    "identical-animals": Option("Two of the same animal are called by name, and parrots can start a race"),
    "tie": Option("Seconds within which the slowest in a race tie", span=(0.0, 1.0)),
    "cards-each": Option("Cards dealt to each player; 0 shares out the whole deck", span=(0, 47)),
}
_SWITCH = {"on": True, "yes": True, "true": True, "1": True, "off": False, "no": False, "false": False, "0": False}


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def same_name(one: str, other: str) -> bool:
    return one == other or _folded(one) == _folded(other)


def check_players(names: Iterable[str]) -> tuple[str, ...]:
    players = tuple(name.strip() for name in names)
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise RefereeError(f"Parrattle is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(players)}.")
    if not all(0 < len(name) <= LONGEST_NAME for name in players):
        raise RefereeError(f"Give each player a name of 1 to {LONGEST_NAME} characters.")
    if len(set(map(_folded, players))) < len(players):
        raise RefereeError("Two players have the same name. Give each their own.")
    return players


def seat_of(name: str, players: Sequence[str]) -> int:
    try:
        return list(map(_folded, players)).index(_folded(name))
    except ValueError:
        raise RefereeError(f'"{name}" is not playing. The players are {", ".join(players)}.') from None


def _value(name: str, text: str) -> bool | float:
    span = OPTIONS[name].span
    if span is None:
        if text not in _SWITCH:
            raise RefereeError(f'The rule {name} is "on" or "off", not "{text}".')
        return _SWITCH[text]
    least, most = span
    whole = isinstance(most, int)
    if number := re.fullmatch(r"(\d{1,9})" if whole else r"(\d*[.,]?\d+) ?s?", text):
        value = float(number[1].replace(",", "."))
        if least <= value <= most:
            return int(value) if whole else value
    raise RefereeError(f'The rule {name} takes a {"whole " * whole}number from {least:g} to {most:g}, not "{text}".')


def seat_rules(defaults: HouseRules, players: Sequence[str], settings: Iterable[str]) -> tuple[HouseRules, ...]:
    """Applies settings such as `limit=5` and `North.stutters=off`. A player's own beats the table's."""
    common: dict[str, Any] = {}
    own: list[dict[str, Any]] = [{} for _ in players]
    for setting in settings:
        target, equals, text = setting.rpartition("=")
        player, _, name = target.rpartition(".")
        name = re.sub(r"[_ ]", "-", name.strip().casefold())
        if not equals or name not in OPTIONS:
            raise RefereeError(f'"{setting}" is no house rule. Write NAME=VALUE with one of {", ".join(OPTIONS)}.')
        if player and not OPTIONS[name].per_player:
            raise RefereeError(f'The rule {name} is the same for everyone. Leave out "{player}.".')
        changes = own[seat_of(player, players)] if player else common
        changes[name.replace("-", "_")] = _value(name, text.strip().casefold())
    return tuple(replace(defaults, **(common | changes)) for changes in own)
