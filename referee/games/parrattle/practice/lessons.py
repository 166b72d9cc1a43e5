"""The lessons: a rule each, in the order in which they build on one another."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.errors import RefereeError
from referee.core.messages import Message, listed
from referee.games.parrattle.practice.progress import Attempt
from referee.games.parrattle.rules.calls import Rule

NEW_CARDS, OLD_CARDS = 4, 2
"""Of a lesson's own rule, and of earlier ones. With reading, seven such lessons take some ten minutes."""
LIMIT = 6.0
"""Seconds for a call in a lesson, at the least: twice the game's."""
_ORDER = Rule.ANIMAL_COLOUR, Rule.HAT_COLOUR, Rule.CLUCK, Rule.SAME_ANIMAL, Rule.COPY, Rule.PARRA, Rule.RACE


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
        return f"lesson {self.rule}"

    def learnt(self, history: Sequence[Attempt]) -> bool:
        return sum(one.right for one in history if one.exercise == self.exercise and one.rule is self.rule) >= NEW_CARDS


LESSONS = tuple(Lesson(number, rule) for number, rule in enumerate(_ORDER, 1))


def next_lesson(history: Sequence[Attempt]) -> Lesson:
    return next((lesson for lesson in LESSONS if not lesson.learnt(history)), LESSONS[0])


def find_lesson(name: str) -> Lesson:
    """By its number, its rule or its title."""
    for lesson in LESSONS:
        if name.strip().casefold() in (str(lesson.number), lesson.rule, str(lesson.title).casefold()):
            return lesson
    names = (Message("lessons-name", number=lesson.number, rule=lesson.rule) for lesson in LESSONS)
    raise RefereeError("lessons-unknown", name=name[:40], names=listed(names, "comma"))
