"""The lessons: a rule each, in the order in which they build on one another."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.errors import RefereeError
from referee.core.messages import Message, listed
from referee.core.syllabus import LEARNT, lesson_on
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.calls import Rule
from referee.practice.report import learnt
from referee.store.progress import Attempt

NEW_CARDS, OLD_CARDS = LEARNT, 2
"""Of a lesson's own rule, and of earlier ones. With reading, seven such lessons take some ten minutes."""
LIMIT = 6.0
"""Seconds for a call in a lesson, at the least: twice the game's."""


@dataclass(frozen=True)
class Lesson:
    number: int
    """From 1."""
    rule: Rule

    @property
    def title(self) -> Message:
        return Message("lessons-title", rule=self.rule)

    @property
    def text(self) -> Message:
        return Message("lessons-text", rule=self.rule)

    @property
    def exercise(self) -> str:
        return lesson_on(self.rule)


LESSONS = tuple(Lesson(number, Rule(topic.rule)) for number, topic in enumerate(GAME.syllabus.topics, 1))


def next_lesson(history: Sequence[Attempt]) -> Lesson:
    return next((lesson for lesson in LESSONS if not learnt(history, lesson.rule)), LESSONS[0])


def find_lesson(name: str) -> Lesson:
    """By its number, its rule or its title."""
    for lesson in LESSONS:
        if name.strip().casefold() in (str(lesson.number), lesson.rule, str(lesson.title).casefold()):
            return lesson
    names = (Message("lessons-name", number=lesson.number, rule=lesson.rule) for lesson in LESSONS)
    raise RefereeError("lessons-unknown", name=name[:40], names=listed(names, "comma"))
