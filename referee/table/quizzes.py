"""The quiz that is on, in whatever game. A game's own part makes the questions."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from referee.core.events import Event
from referee.core.game import Game
from referee.core.messages import Message
from referee.core.players import Player
from referee.practice.quiz import Choice, Exercise, Quiz, QuizView
from referee.table.learner import Learner
from referee.table.part import Part, action
from referee.table.play import TICK
from referee.table.sound import Sound
from referee.table.stages import Stages


@dataclass(frozen=True)
class QuizzesView:
    now: QuizView | None
    stage: int


class Quizzes(Part):
    name = "quiz"

    def __init__(self, sound: Sound, learner: Learner) -> None:
        self._sound, self._learner = sound, learner
        self._quiz: Quiz | None = None
        self._stages = Stages(self._stage)
        learner.on_leave.append(self.stop)

    def view(self) -> QuizzesView:
        return QuizzesView(self._quiz.view() if self._quiz else None, self._stages.now)

    async def start(self, game: Game[Any], make: Callable[[Player[Any]], Exercise]) -> None:
        player, sound = self._learner.player(game), self._sound
        chimes, hint = self._learner.chimes, partial(self._learner.hint, player)
        quiz = await asyncio.to_thread(lambda: Quiz(game, player, make(player), lambda: sound.ears, chimes, hint))
        self.stop()
        self._quiz = quiz
        sound.try_words(lambda: game.words.of(player.language).for_practice())

    def on_event(self, event: Event) -> None:
        if self._quiz:
            self._quiz.hear(event)

    def on_unseen(self) -> None:
        if self._quiz:
            self._quiz.pause(Message("match-cause-unseen"))

    def on_covered(self) -> None:
        if self._quiz:
            self._quiz.pause(Message("quiz-cause-asked"))

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            if self._quiz:
                self._quiz.tick()

    async def close(self) -> None:
        self.stop()

    @action
    def answer(self, text: Annotated[str, Field(max_length=100)], at: float, stage: int | None = None) -> None:
        """An answer that was tapped at that `time.monotonic()` moment."""
        self._stages.check(stage)
        if self._quiz:
            self._quiz.answer(text, self._sound.place(at))

    @action
    def choose(self, choice: Choice, stage: int | None = None) -> None:
        self._stages.check(None if choice == "pause" else stage)
        if self._quiz:
            self._sound.announcer.hush()
            self._quiz.choose(choice)

    @action
    def stop(self) -> None:
        if self._quiz:
            self._quiz.close()
            self._sound.try_words(None)
        self._quiz = None

    def _stage(self) -> object:
        return self._quiz and (self._quiz, self._quiz.stage)
