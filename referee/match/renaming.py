"""Puts a player's new name into the records of their matches, or takes a deleted player out of them.

A record holds a name in its header, among the `winners` of a summary, and in a message's values under one of `_NAMED`.
"""

from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import Any

from referee.core.errors import RefereeError
from referee.core.game import Game
from referee.core.messages import Message
from referee.core.players import player_id, same_name
from referee.match.match import read_match
from referee.store.matches import Line, Matches, Summary

_NAMED = frozenset({"player", "players", "arbiter", "winners"})


def _replaced(stored: Any, old: str, new: str, named: bool = False) -> Any:
    match stored:
        case {"id": str(id), "values": dict(values)}:
            # A list of names is a message whose own `joiner` is no name.
            inner = {key: named and key != "joiner" for key in values}
            own = {key: _replaced(value, old, new, inner[key] or key in _NAMED) for key, value in values.items()}
            return {"id": id, "values": own}
        case dict():
            return {key: _replaced(value, old, new, key == "winners") for key, value in stored.items()}
        case list():
            return [_replaced(item, old, new, named) for item in stored]
    return new if named and stored == old else stored


def _edited(old: str, new: str, id: str, lines: list[Line]) -> list[Line]:
    header, *log = lines
    for player in header["setup"]["players"]:
        if player["name"] == old:
            player.update(name=new, id=id)
    return [header, *(_replaced(line, old, new) for line in log)]


def _stand_in(summary: Summary) -> str:
    names = (str(Message("players-former", number=number)) for number in count(1))
    return next(name for name in names if not any(same_name(name, other) for other in summary.players))


def _has_others(matches: Matches, id: str, name: str, games: Mapping[str, Game[Any]]) -> bool:
    umpire = read_match(matches, id, games).umpire
    return any(umpire.opening.players[seat].id not in ("", player_id(name)) for seat in umpire.people())


def rename_in_matches(matches: Matches, old: str, new: str | None, games: Mapping[str, Game[Any]]) -> None:
    """With no new name, a stand-in takes their seat, and a match that nobody else played in is deleted."""
    theirs = {one: name for one in matches.list() for name in one.players if same_name(name, old)}
    for summary, name in theirs.items():
        if new and any(same_name(new, other) for other in summary.players if other != name):
            raise RefereeError("players-played-together", old=old, new=new)
    for summary, name in theirs.items():
        if new:
            matches.rewrite(summary.id, partial(_edited, name, new, player_id(new)))
        elif summary.game not in games or _has_others(matches, summary.id, name, games):
            matches.rewrite(summary.id, partial(_edited, name, _stand_in(summary), ""), purge=True)
        else:
            matches.delete(summary.id)
