"""Who is practising which game, and their progress in it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from fastapi import APIRouter, Response

from referee.core.errors import RefereeError
from referee.core.game import Game
from referee.core.messages import Message
from referee.core.players import Player, check_names
from referee.practice.report import ReportView, report
from referee.store.progress import Progress, as_csv
from referee.table.announcer import Talk
from referee.table.downloads import download
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.roster import Roster
from referee.table.sound import Sound


@dataclass(frozen=True)
class LearnerView:
    game: str
    player: str


class Learner(Part):
    name = "learner"

    def __init__(self, sound: Sound, preferences: Preferences) -> None:
        self._sound, self._preferences = sound, preferences
        self._view: LearnerView | None = None
        self.on_leave: list[Callable[[], None]] = []
        self.routes = APIRouter()
        self.routes.add_api_route("/practice/progress.csv", self._export)

    def view(self) -> LearnerView | None:
        """None while the page is on another screen."""
        return self._view

    def player(self, game: Game[Any]) -> Player[Any]:
        """With their own rules and language in that game."""
        name = self._practising().player
        return game.players([name], self._preferences.rules_for(game, [name]))[0]

    @property
    def chimes(self) -> bool:
        return self._sound.announcer.talk is not Talk.OFF

    def hint(self, player: Player[Any], why: Message) -> None:
        """After a miss, a young child is told the reason aloud."""
        if player.young:
            self._sound.announcer.announce(None, why)

    @action
    async def enter(self, game: str, player: str | None = None) -> None:
        """With no name, it is whoever practised last."""
        [name] = check_names([await self._latest() if player is None else player])
        self._view = LearnerView(self._game(game).name, name)
        self._sound.listen_for(game, [name])
        if player is not None:
            await Roster(self._preferences).meet([name])

    @action
    def leave(self) -> None:
        for tell in self.on_leave:
            tell()
        self._view = None

    @action
    async def standing(self) -> ReportView:
        now = self._practising()
        attempts = await asyncio.to_thread(Progress(game=now.game).attempts, now.player)
        return await asyncio.to_thread(report, attempts, self._game(now.game).syllabus)

    @action
    async def forget(self) -> None:
        now = self._practising()
        await asyncio.to_thread(Progress(game=now.game).forget, now.player)

    async def _latest(self) -> str:
        known = [*await asyncio.to_thread(Progress().players), *self._preferences.stored.players]
        return known[0] if known else str(Message("page-home-seat", seat=1))

    def _practising(self) -> LearnerView:
        if not self._view:
            raise RefereeError("players-nobody-practises")
        return self._view

    def _game(self, name: str | None) -> Game[Any]:
        """A name that is no game's gives the first."""
        games = self._preferences.games
        return games.get(name or "") or next(iter(games.values()))

    def _export(self, player: str | None = None, game: str | None = None) -> Response:
        chosen = self._game(game)
        name = "-".join(filter(None, [chosen.name, player and player[:40], str(date.today())]))
        progress = Progress(game=chosen.name)
        return download(f"{name}.csv", "text/csv", lambda: as_csv(progress.attempts(player), chosen.syllabus.columns))
