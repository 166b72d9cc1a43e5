"""Passes a match's cues to the announcer."""

from referee.core.umpire import Cue
from referee.table.announcer import Announcer
from referee.table.announcer import Cue as Chime

_CHIMES = {
    "fair": Chime.FAIR,
    "foul": Chime.FOUL,
    "unsure": Chime.UNSURE,
    "corrected": Chime.CORRECTED,
    "win": Chime.FAIR,
}


def announce(announcer: Announcer, cue: Cue) -> None:
    announcer.announce(_CHIMES.get(cue.kind), *cue.phrases)
