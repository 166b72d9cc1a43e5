"""What every game's set-up has: the players' names, and house rules for everyone or for one player."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from referee.core.errors import RefereeError

LONGEST_NAME = 40
"""Characters: more than a full name takes, and few enough to show."""
_SWITCH = {"on": True, "yes": True, "true": True, "1": True, "off": False, "no": False, "false": False, "0": False}


@dataclass(frozen=True)
class Option:
    help: str
    per_player: bool = False
    span: tuple[float, float] | None = None
    """The least and the most, whole numbers for a count. A switch has none."""


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def same_name(one: str, other: str) -> bool:
    return one == other or _folded(one) == _folded(other)


def check_names(names: Iterable[str]) -> tuple[str, ...]:
    players = tuple(name.strip() for name in names)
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


def _value(name: str, text: str, span: tuple[float, float] | None) -> bool | float:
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


def seat_settings(
    options: Mapping[str, Option], players: Sequence[str], settings: Iterable[str]
) -> list[dict[str, Any]]:
    """By seat, what settings such as `limit=5` and `North.stutters=off` change. A player's own beats the table's."""
    common: dict[str, Any] = {}
    own: list[dict[str, Any]] = [{} for _ in players]
    for setting in settings:
        target, equals, text = setting.rpartition("=")
        player, _, name = target.rpartition(".")
        name = re.sub(r"[_ ]", "-", name.strip().casefold())
        if not equals or name not in options:
            raise RefereeError(f'"{setting}" is no house rule. Write NAME=VALUE with one of {", ".join(options)}.')
        if player and not options[name].per_player:
            raise RefereeError(f'The rule {name} is the same for everyone. Leave out "{player}.".')
        changes = own[seat_of(player, players)] if player else common
        changes[name.replace("-", "_")] = _value(name, text.strip().casefold(), options[name].span)
    return [common | changes for changes in own]
