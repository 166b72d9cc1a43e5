"""What there is to practise in a game. Progress is kept and charted by it."""

from dataclasses import dataclass

from referee.core.messages import Message

LEARNT = 4
"""Right answers in its lesson from which a rule counts as learnt. A lesson asks that many of its own rule."""
AFTER_A_MISS, RETURNS = 2, 2
"""The questions in between before a miss comes back, and the most that it does, so that a bad day has an end."""


def lesson_on(rule: str) -> str:
    """The name under which the answers of that rule's lesson are kept."""
    return f"lesson {rule}"


@dataclass(frozen=True)
class Topic:
    rule: str
    title: Message
    sets_records: bool = True
    """False where the question is in view before its clock starts, so that its time is no reaction time."""


@dataclass(frozen=True)
class Syllabus:
    topics: tuple[Topic, ...] = ()
    """In the order in which they build on one another."""
    columns: tuple[str, ...] = ()
    """Names the parts of an answer's position, which have slashes between them, for an export."""
    drill_command: str | None = None
    """What drills one rule in a terminal, when that rule is added to it."""
