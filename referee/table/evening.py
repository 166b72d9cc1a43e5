"""The evening at the table: its standings, shown and announced after each game, and the story of that game."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from referee.core.errors import RefereeError
from referee.core.messages import Message, listed
from referee.core.players import player_id
from referee.core.umpire import Cue
from referee.core.views import HighlightView
from referee.match.evening import Evenings, Result, Standing, standings
from referee.table.cues import announce
from referee.table.part import Part, action
from referee.table.people import People
from referee.table.play import TICK, Play
from referee.table.preferences import Preferences
from referee.table.sound import Sound

ANNOUNCED = 4
"""Players whose points are read out. A longer list is better read from the screen."""


@dataclass(frozen=True, kw_only=True)
class RankView(Standing):
    colour: str | None
    gained: int | None
    """The points from the match that is on the table, once it is over."""


@dataclass(frozen=True)
class EveningView:
    games: Sequence[str]
    """The game of each of its matches."""
    began: datetime | None
    standings: Sequence[RankView]
    counted: bool
    """The match that is on the table is one of them."""
    story: Sequence[HighlightView]
    new_group: datetime | None


def announcement(results: Sequence[Result]) -> Message:
    scores = (Message("evening-score", player=one.player, points=one.points) for one in standings(results)[:ANNOUNCED])
    return Message("evening-say", games=len(results), scores=listed(scores, "comma"))


class Evening(Part):
    name = "evening"

    def __init__(self, play: Play, sound: Sound, preferences: Preferences, people: People) -> None:
        self._play, self._sound, self._preferences, self._people = play, sound, preferences, people
        self._evenings = Evenings(play.matches, preferences.games)
        self._results: Sequence[Result] = ()
        self._story: Sequence[HighlightView] = ()
        self.on_new_group: list[Callable[[], Awaitable[None]]] = []

    def view(self) -> EveningView:
        results, id = self._results, self._play.match.id if self._play.match and self._play.over else None
        gains = {one.id: one.points for result in results if result.match == id for one in result.finishers}
        shown = [
            RankView(
                **vars(one), colour=self._people.roster.colour_of(one.player), gained=gains.get(player_id(one.player))
            )
            for one in standings(results)
        ]
        games, began = [result.game for result in results], results[0].ended if results else None
        since = self._preferences.stored.new_group
        return EveningView(games, began, shown, bool(gains), self._story if id else (), since)

    @action
    async def new_group(self) -> None:
        """The standings start afresh, the seats are emptied and every phone is let go. No match or player is lost."""
        if problem := await self._play.leave():
            raise RefereeError(problem)
        await self._people.clear()
        await self._preferences.save(new_group=datetime.now().astimezone())
        for tell in self.on_new_group:
            await tell()
        self._results = ()

    async def run(self) -> None:
        """The records are read again whenever one may have been won, taken back, edited or deleted."""
        read, was_on = None, None
        while True:
            match, over, since = self._play.match, self._play.over, self._preferences.stored.new_group
            if (now := (match, match and over and match.revision, since, self._play.edits)) != read:
                just_won, read, was_on = over and match is was_on, now, None if over else match
                self._story = [*filter(None, match.umpire.highlights(match.state))] if match and over else ()
                self._results = await asyncio.to_thread(self._evenings.latest, since, tonight=True)
                if just_won and match is self._play.match and self.view().counted:
                    announce(self._sound.announcer, Cue("news", announcement(self._results)))
            await asyncio.sleep(TICK)
