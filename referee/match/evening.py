"""An evening is the matches that were won one after another. It is read from their records, and never stored."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from referee.core.errors import RefereeError
from referee.core.game import Game
from referee.match.match import Match, read_match
from referee.store.matches import Matches, Summary

BREAK = timedelta(hours=6)
"""Between the ends of two matches, more than a dinner takes and less than a night's sleep."""


@dataclass(frozen=True)
class Finisher:
    """How one person came out of one match."""

    id: str
    name: str
    place: int
    """From 1. Those who finished level share the better place."""
    points: int
    """One for playing, and one for each seat that finished behind."""


@dataclass(frozen=True)
class Result:
    match: str
    game: str
    ended: datetime
    finishers: tuple[Finisher, ...]


@dataclass(frozen=True)
class Standing:
    """The fields that `referee evening --json` prints."""

    player: str
    points: int = 0
    played: int = 0
    won: int = 0
    place: int = 1


def finishers(match: Match[Any]) -> tuple[Finisher, ...]:
    """The best first. Computers and deleted players keep their places, and are left out."""
    ranks, players = match.umpire.ranks(match.state), match.umpire.opening.players
    found = [
        Finisher(
            players[seat].id,
            players[seat].name,
            place=1 + sum(rank < ranks[seat] for rank in ranks),
            points=1 + sum(rank > ranks[seat] for rank in ranks),
        )
        for seat in match.umpire.people()
        if players[seat].id
    ]
    return tuple(sorted(found, key=lambda finisher: finisher.place))


def standings(results: Iterable[Result]) -> list[Standing]:
    """The most points first, and then the most wins. Players who are level in both share a place."""
    totals: dict[str, Standing] = {}
    for finisher in (finisher for result in results for finisher in result.finishers):
        old = totals.get(finisher.id, Standing(finisher.name))
        won = old.won + (finisher.place == 1)
        totals[finisher.id] = Standing(finisher.name, old.points + finisher.points, old.played + 1, won)
    ranked = sorted(totals.values(), key=lambda one: (-one.points, -one.won))
    merits = [(one.points, one.won) for one in ranked]
    return [replace(one, place=1 + merits.index((one.points, one.won))) for one in ranked]


class Evenings:
    def __init__(self, matches: Matches, games: Mapping[str, Game[Any]]) -> None:
        self._matches, self._games = matches, games

    def latest(self, since: datetime | None = None, tonight: bool = False) -> list[Result]:
        """Its matches in order, of those that ended after `since`. With `tonight`, it must still be going on."""
        now = datetime.now().astimezone()
        found: list[Result] = []
        for changed, summary in self._matches.latest_first():
            # No match ended after its record's last change, so the older records need not be read.
            evening = _last_run(found, now if tonight else None)
            earliest = min(evening[0].ended, now) - BREAK if evening else now - BREAK if tonight else None
            if any(limit and changed < limit for limit in (since, earliest)):
                break
            if (result := self._result(summary)) and not (since and result.ended < since):
                found.append(result)
        return _last_run(found, now if tonight else None)

    def _result(self, summary: Summary) -> Result | None:
        """None for a match that is unfinished, damaged or only practice."""
        if summary.winner:
            with suppress(RefereeError, ValueError, OverflowError):
                match = read_match(self._matches, summary.id, self._games)
                ended = datetime.fromisoformat(summary.ended or summary.started).astimezone()
                if not match.umpire.opening.practice:
                    return Result(summary.id, summary.game, ended, finishers(match))
        return None


def _last_run(results: Sequence[Result], until: datetime | None) -> list[Result]:
    run: list[Result] = []
    for result in sorted(results, key=lambda result: result.ended, reverse=True):
        if until and until - result.ended > BREAK:
            break
        run.insert(0, result)
        until = result.ended
    return run
