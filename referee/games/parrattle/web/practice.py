"""Practice on the page: the lesson, drill or game that is on, and each player's progress."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response

from referee.core.errors import RefereeError
from referee.core.events import Event
from referee.core.house import check_names
from referee.games.parrattle.practice.drill import start_drill, start_lesson
from referee.games.parrattle.practice.lessons import find_lesson
from referee.games.parrattle.practice.opponents import start_bout
from referee.games.parrattle.practice.progress import Progress, as_csv
from referee.games.parrattle.practice.report import report
from referee.games.parrattle.practice.session import TICK, Learner, Session
from referee.games.parrattle.practice.shelf import Shelf
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.house import OPTIONS
from referee.games.parrattle.setup import rules_for
from referee.games.parrattle.web.packs import download
from referee.table.announcer import Talk
from referee.table.awake import Awake
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.sound import Sound


class Practice(Part):
    name = "practice"

    def __init__(self, sound: Sound, preferences: Preferences, seed: int | None) -> None:
        self._sound, self._preferences, self._seed = sound, preferences, seed
        self._progress, self._shelf, self._awake = Progress(), Shelf(), Awake()
        self._player: str | None = None
        """Who is practising. None while the page is on another screen."""
        self._session: Session | None = None
        self._on = asyncio.Event()
        self._sessions = 0
        self.routes = APIRouter()
        self.routes.add_api_route("/practice/progress.csv", self._export)

    def view(self) -> object:
        session = self._session and self._session.view() | {"number": self._sessions}
        return {"player": self._player, "session": session}

    def on_event(self, event: Event) -> None:
        if self._session:
            self._session.hear(event)

    def on_unseen(self) -> None:
        if self._session:
            self._session.pause("the table was out of sight")

    async def run(self) -> None:
        try:
            while await self._on.wait():
                await asyncio.sleep(TICK)
                if self._session:
                    self._session.tick()
                self._awake.keep(self._session is not None and self._session.running)
        finally:
            self.stop()

    @action
    async def enter(self, player: str | None = None) -> None:
        """With no name, it is whoever practised last."""
        known = [*await asyncio.to_thread(self._progress.players), *self._preferences.stored.players, "North"]
        [self._player] = check_names([known[0] if player is None else player])
        self._sound.listen_for("parrattle")

    @action
    def leave(self) -> None:
        self.stop()
        self._player = None

    @action
    async def standing(self) -> dict[str, Any]:
        player = self._learner().name
        return await asyncio.to_thread(
            lambda: report(self._progress.attempts(player)) | {"players": self._progress.players()}
        )

    @action
    async def forget(self) -> None:
        await asyncio.to_thread(self._progress.forget, self._learner().name)

    @action
    async def lesson(self, rule: Rule) -> None:
        await self._start(lambda learner: start_lesson(learner, find_lesson(rule), self._seed))

    @action
    async def drill(self, pack: str, rule: Rule | None = None) -> None:
        await self._start(lambda learner: start_drill(learner, self._shelf.read(pack), rule=rule, seed=self._seed))

    @action
    async def game(self, pack: str, opponents: int, pace: float) -> None:
        await self._start(lambda learner: start_bout(learner, self._shelf.read(pack), opponents, pace, self._seed))

    @action
    def stop(self) -> None:
        if self._session:
            self._session.close()
        self._session = None
        self._on.clear()
        self._awake.keep(False)

    @action
    def act(self, name: str) -> None:
        if self._session:
            self._session.act(name)

    @action
    def shown(self, showing: int, at: float) -> None:
        """That card reached the screen at that `time.monotonic()` moment."""
        if self._session:
            self._session.shown(showing, self._sound.place(at))

    @action
    def call(self, text: str, at: float) -> None:
        if self._session:
            self._session.call(text, self._sound.place(at))

    def _learner(self) -> Learner:
        if self._player is None:
            raise RefereeError("Nobody is practising. Open Practice first.")
        [rules] = rules_for([self._player], self._preferences.rules_among(OPTIONS, [self._player]))
        return Learner(
            self._player, rules, self._progress, lambda: self._sound.ears, self._preferences.talk != Talk.OFF
        )

    async def _start(self, start: Callable[[Learner], Session]) -> None:
        session = await asyncio.to_thread(start, self._learner())
        self.stop()
        self._session, self._sessions = session, self._sessions + 1
        self._on.set()

    def _export(self, player: str | None = None) -> Response:
        return download("progress.csv", "text/csv", lambda: as_csv(self._progress.attempts(player)))
