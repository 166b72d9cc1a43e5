"""What the table lends to each game's parts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from referee.hearing.engines import ENGINES
from referee.table.learner import Learner
from referee.table.part import Part
from referee.table.people import People
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.table.quizzes import Quizzes
from referee.table.replay import Replay
from referee.table.sound import Sound

Place = Callable[[], int | None]
"""Gives a phone's seat in the match that is on, if it has one."""


@dataclass(frozen=True)
class Engine:
    """The recogniser that the command line chose."""

    name: str = ENGINES[0]
    model: Path | None = None


@dataclass(frozen=True)
class Table:
    preferences: Preferences
    sound: Sound
    play: Play
    replay: Replay
    engine: Engine
    seed: int | None
    people: People
    learner: Learner
    quizzes: Quizzes
    for_phones: list[Callable[[Place], Part]] = field(default_factory=list)
    """Each makes a part that a game adds to every phone."""
