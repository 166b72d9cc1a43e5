"""What the table lends to each game's parts."""

from dataclasses import dataclass
from pathlib import Path

from referee.hearing.engines import ENGINES
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.table.replay import Replay
from referee.table.sound import Sound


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
