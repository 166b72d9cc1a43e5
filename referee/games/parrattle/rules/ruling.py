"""What the referee says about a turn."""

from dataclasses import dataclass
from enum import StrEnum

from referee.core.messages import Message

UNCLEAR = Message("parrattle-why-unclear")


class Verdict(StrEnum):
    FAIR = "fair"
    FOUL = "foul"
    UNSURE = "unsure"


class Reason(StrEnum):
    WRONG_CALL = "wrong-call"
    HESITATION = "hesitation"
    STUTTER = "stutter"
    FILLER = "filler"
    SLOWEST = "slowest"


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    why: Message
    reason: Reason | None = None
    """Only a foul has one."""
    heard: str | None = None
    start: float | None = None
    """When what was heard began, on the audio clock."""
    losers: tuple[int, ...] = ()
    """The seats that lost a race."""
    foul_chance: float | None = None
    """How likely a foul was, where the referee weighed it."""
