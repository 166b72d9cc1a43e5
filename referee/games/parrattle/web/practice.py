"""Practice on the page: the lesson, drill or game that is on."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from referee.core.events import Event
from referee.core.messages import Message
from referee.games.parrattle import GAME
from referee.games.parrattle.practice.drill import Drill, start_drill, start_lesson
from referee.games.parrattle.practice.lessons import find_lesson
from referee.games.parrattle.practice.opponents import Bout, start_bout
from referee.games.parrattle.practice.question import Learner
from referee.games.parrattle.practice.session import TICK
from referee.games.parrattle.practice.shelf import Shelf
from referee.games.parrattle.practice.views import CHOICES, BoutView, Choice, DrillView
from referee.games.parrattle.rules.calls import Rule
from referee.store.progress import Progress
from referee.table.awake import Awake
from referee.table.part import Part, action
from referee.table.stages import Stages
from referee.table.table import Table


@dataclass(frozen=True)
class PracticeView:
    session: DrillView | BoutView | None
    stage: int


class Practice(Part):
    name = "practice"

    def __init__(self, table: Table) -> None:
        self._sound, self._learner, self._seed = table.sound, table.learner, table.seed
        self._shelf, self._awake, self._stages = Shelf(), Awake(), Stages(self._stage)
        self._session: Drill | Bout | None = None
        self._on = asyncio.Event()
        self._sessions = 0
        table.learner.on_leave.append(self.stop)
        table.sound.clocks.append(lambda: self._session is not None and self._session.running)

    def view(self) -> PracticeView:
        session = self._session.view() if self._session else None
        return PracticeView(session and replace(session, number=self._sessions), self._stages.now)

    def on_event(self, event: Event) -> None:
        if self._session:
            self._session.hear(event)

    def on_unseen(self) -> None:
        if self._session:
            self._session.pause(Message("match-cause-unseen"))

    def on_covered(self) -> None:
        if self._session:
            self._session.act(Choice.PAUSE)

    async def run(self) -> None:
        while await self._on.wait():
            await asyncio.sleep(TICK)
            if self._session:
                self._session.tick()
            self._awake.keep(self._session is not None and self._session.running)

    async def close(self) -> None:
        self.stop()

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
    def act(self, name: str, stage: int | None = None) -> None:
        self._stages.check(None if name == Choice.PAUSE else stage)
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

    def _stage(self) -> object:
        session = self._session
        return session and (session, session.showing, session.phase, session.running, session.banner.title)

    async def _start(self, start: Callable[[Learner], Drill | Bout]) -> None:
        player = self._learner.player(GAME)
        hint = partial(self._learner.hint, player)
        learner = Learner(player, Progress(game=GAME.name), lambda: self._sound.ears, self._learner.chimes, hint)
        session = await asyncio.to_thread(start, learner)
        self.stop()
        self._session, self._sessions = session, self._sessions + 1
        self._on.set()
