"""Practice on the page: the lesson, drill or game that is on, and each player's progress."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from fastapi import APIRouter, Response

from referee.core.errors import RefereeError
from referee.core.events import Event
from referee.core.messages import Message
from referee.core.players import check_names
from referee.games.parrattle import GAME
from referee.games.parrattle.practice.drill import Drill, start_drill, start_lesson
from referee.games.parrattle.practice.lessons import find_lesson
from referee.games.parrattle.practice.opponents import Bout, start_bout
from referee.games.parrattle.practice.progress import Progress, as_csv
from referee.games.parrattle.practice.question import Learner
from referee.games.parrattle.practice.report import ReportView, report
from referee.games.parrattle.practice.session import TICK
from referee.games.parrattle.practice.shelf import Shelf
from referee.games.parrattle.practice.views import CHOICES, BoutView, DrillView
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.web.packs import download
from referee.table.announcer import Talk
from referee.table.awake import Awake
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.sound import Sound


@dataclass(frozen=True)
class PracticeView:
    player: str | None
    session: DrillView | BoutView | None


@dataclass(frozen=True)
class StandingView(ReportView):
    players: list[str]
    """Everyone who has practised."""


class Practice(Part):
    name = "practice"

    def __init__(self, sound: Sound, preferences: Preferences, seed: int | None) -> None:
        self._sound, self._preferences, self._seed = sound, preferences, seed
        self._progress, self._shelf, self._awake = Progress(), Shelf(), Awake()
        self._player: str | None = None
        """Who is practising. None while the page is on another screen."""
        self._session: Drill | Bout | None = None
        self._on = asyncio.Event()
        self._sessions = 0
        self.routes = APIRouter()
        self.routes.add_api_route("/practice/progress.csv", self._export)

    def view(self) -> PracticeView:
        session = self._session.view() if self._session else None
        return PracticeView(self._player, session and replace(session, number=self._sessions))

    def on_event(self, event: Event) -> None:
        if self._session:
            self._session.hear(event)

    def on_unseen(self) -> None:
        if self._session:
            self._session.pause(Message("match-cause-unseen"))

    async def run(self) -> None:
        while await self._on.wait():
            await asyncio.sleep(TICK)
            if self._session:
                self._session.tick()
            self._awake.keep(self._session is not None and self._session.running)

    async def close(self) -> None:
        self.stop()

    @action
    async def enter(self, player: str | None = None) -> None:
        """With no name, it is whoever practised last."""
        known = [*await asyncio.to_thread(self._progress.players), *self._preferences.stored.players]
        usual = known[0] if known else str(Message("practice-north"))
        [self._player] = check_names([usual if player is None else player])
        self._sound.listen_for(GAME.name, [self._player])

    @action
    def leave(self) -> None:
        self.stop()
        self._player = None

    @action
    async def standing(self) -> StandingView:
        name, progress = self._learner().player.name, self._progress
        return await asyncio.to_thread(
            lambda: StandingView(**vars(report(progress.attempts(name))), players=progress.players())
        )

    @action
    async def forget(self) -> None:
        await asyncio.to_thread(self._progress.forget, self._learner().player.name)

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
        if self._session and name in CHOICES:
            self._session.act(CHOICES[name])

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
            raise RefereeError("practice-nobody")
        [player] = GAME.players([self._player], self._preferences.rules_for(GAME, [self._player]))
        return Learner(player, self._progress, lambda: self._sound.ears, self._preferences.talk is not Talk.OFF)

    async def _start(self, start: Callable[[Learner], Drill | Bout]) -> None:
        session = await asyncio.to_thread(start, self._learner())
        self.stop()
        self._session, self._sessions = session, self._sessions + 1
        self._on.set()

    def _export(self, player: str | None = None) -> Response:
        return download("progress.csv", "text/csv", lambda: as_csv(self._progress.attempts(player)))
