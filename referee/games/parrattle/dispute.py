"""Hears just the part of a recording that a dispute is about."""

from dataclasses import dataclass
from pathlib import Path

from typing_extensions import TypedDict

from referee.audio.files import Recording
from referee.core.errors import RefereeError
from referee.core.events import Din, Heard, HeardUpTo, Kind, Silence
from referee.core.messages import Message
from referee.core.views import HeardView
from referee.core.vocabulary import Vocabulary
from referee.core.window import Window
from referee.games.parrattle.rules.gap import Gap, time_gap
from referee.games.parrattle.rules.ruling import Verdict
from referee.hearing.recogniser import Recogniser
from referee.match.ears import hear

RUN_UP = 3.0
"""Seconds heard before the moment, so that hearing knows the room, and a call that had begun is seen to have."""
REACH = 60.0
"""Seconds past the limit in which a call is looked for. A later one belongs to no argument about this turn."""

GapView = TypedDict(
    "GapView",
    {
        "from": float,
        "to": float | None,
        "gap": float | None,
        "error": float | None,
        "heard": str | None,
        "sure": bool | None,
        "verdict": Verdict | None,
        "why": Message | None,
        "sounds": list[HeardView],
    },
)
"""The fields that `referee dispute --json` prints."""


def gap_view(gap: Gap) -> GapView:
    call = gap.call
    return {
        "from": round(gap.start, 3),
        "to": round(call.start, 3) if call else None,
        "gap": round(call.start - gap.start, 3) if call else None,
        "error": round(gap.error, 3) if call else None,
        "heard": call.label if call else None,
        "sure": call.sure if call else None,
        "verdict": gap.verdict,
        "why": gap.why,
        "sounds": [*map(HeardView.of, gap.between)],
    }


@dataclass(frozen=True)
class Evidence:
    """What was heard in a stretch of sound."""

    start: float
    end: float
    sounds: tuple[Heard, ...]
    dead: bool = False
    """It is digital zeros throughout."""
    warnings: tuple[Message, ...] = ()
    unheard: tuple[Silence, ...] = ()
    """Where the file has lost its sound."""
    dins: tuple[Din, ...] = ()

    def gap(self, moment: float, limit: float, error: float = 0.0, reaction: float = 0.0) -> Gap:
        """`error` is the ± on the moment, and `reaction` the time after it in which a sound is no answer."""
        deaf = self.dead or any(hole.start < moment + limit and moment < hole.end for hole in self.unheard)
        din = max((din.lost for din in self.dins if din.start < moment + limit and moment < din.end), default=0.0)
        return time_gap(Window(moment, error, reaction, self.sounds, deaf, din), limit, self.end)


def _past_the_end(path: Path, moment: float, end: float) -> RefereeError:
    return RefereeError("parrattle-error-past-the-end", path=path, end=end, moment=moment)


def examine(
    path: Path, moment: float, limit: float, recogniser: Recogniser, vocabulary: Vocabulary, at_least: float = 0.0
) -> Evidence:
    """Reads from just before `moment` to the next clear call, and for `at_least` so many seconds."""
    start = max(0.0, moment - RUN_UP)
    recording = Recording(path, start=start, end=moment + limit + REACH)
    sounds: list[Heard] = []
    dins: list[Din] = []
    end, called = start, False
    try:
        for event in hear(recording, recogniser, vocabulary):
            if isinstance(event, Heard):
                sounds.append(event)
                called = called or (event.kind is Kind.CALL and event.sure and event.start > moment)
            elif isinstance(event, Din):
                dins.append(event)
            elif isinstance(event, HeardUpTo):
                end = event.time
                if called and end >= moment + at_least:
                    break
    except RefereeError:
        if recording.duration and recording.duration <= start:
            raise _past_the_end(path, moment, recording.duration) from None
        raise
    if end < moment:
        raise _past_the_end(path, moment, end)
    dead = "zeros" in recording.flaws
    return Evidence(start, end, tuple(sounds), dead, tuple(recording.warnings), tuple(recording.unheard), tuple(dins))
