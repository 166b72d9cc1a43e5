"""The lessons: a rule each, in the order in which they build on one another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from referee.core.errors import RefereeError
from referee.games.parrattle.data import lesson_table
from referee.games.parrattle.practice.progress import Attempt
from referee.games.parrattle.rules.calls import Rule

NEW_CARDS, OLD_CARDS = 4, 2
"""Of a lesson's own rule, and of earlier ones. With reading, seven such lessons take some ten minutes."""
LIMIT = 6.0
"""Seconds for a call in a lesson, at the least: twice the game's."""


@dataclass(frozen=True)
class Lesson:
    rule: Rule
    title: str
    text: str

    @property
    def exercise(self) -> str:
        return f"lesson {self.rule}"

    def learnt(self, history: Sequence[Attempt]) -> bool:
        return sum(one.right for one in history if one.exercise == self.exercise and one.rule is self.rule) >= NEW_CARDS


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(Lesson(Rule(entry["rule"]), entry["title"], entry["text"]) for entry in lesson_table())


def next_lesson(history: Sequence[Attempt]) -> Lesson:
    return next((lesson for lesson in lessons() if not lesson.learnt(history)), lessons()[0])


def find_lesson(name: str) -> Lesson:
    """By its number, its rule or its title."""
    for number, lesson in enumerate(lessons(), 1):
        if name.strip().casefold() in (str(number), lesson.rule, lesson.title.casefold()):
            return lesson
    names = ", ".join(f"{number} ({lesson.rule})" for number, lesson in enumerate(lessons(), 1))
    raise RefereeError(f'There is no lesson "{name[:40]}". Give one of {names}.')
