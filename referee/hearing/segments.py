"""Reads the gate's chances: when a voice is on, exactly when a word began, and where something knocked.

Times here are seconds from the start of the stream.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from referee.core.events import RATE
from referee.hearing.features import HOP, Picture
from referee.hearing.gate import KNOCK, LAG, ONSET, QUICK, QUICK_LAG, VOICE
from referee.hearing.tape import Tape

FRAME = HOP / RATE
VOICE_FROM = 0.2
"""The chance at which a frame counts as voice. Low, since a lost call costs more than a needless reading."""
LOUD_VOICE_FROM = 0.03
"""From this, a sound that stands out from the room is as likely a voice as not. The gate doubts some voices."""
FIRM = 0.8
"""The chance at which a voice is beyond doubt."""
MURMUR = 0.1
"""The chance of a voice that bears the recogniser out, where it has a word start sooner."""
KNOCK_FROM = 0.13
"""The chance, summed over three frames, at which something knocked."""
KNOCKS_APART = 8
"""Frames. Nearer knocks are one; the rules count two clucks from 120 ms."""
ONSET_WITHIN = 0.14
"""Seconds on each side of the recogniser's own rough start in which the true one is sought."""
LEAST_ERROR = 0.04
"""Seconds. Even in silence, a word's start is a matter of definition to about this much."""


@dataclass
class Stretch:
    """Voice with no pause in it."""

    start: float
    end: float
    weight: float = 0.0
    """Seconds of voice in it, each counted by its chance."""


class Segments:
    def __init__(self, kept_seconds: float) -> None:
        self._rows = Tape(round(kept_seconds / FRAME), 4)
        self._last_knock = -KNOCKS_APART
        self._loud = deque([False] * LAG)
        self.voice: Stretch | None = None
        """Opened here, and closed by whoever takes it."""
        self.knocks: list[float] = []

    @property
    def known(self) -> float:
        """The gate has judged everything before this."""
        return (self._rows.end - LAG) * FRAME

    def add(self, rows: Picture, loud: bool = False) -> None:
        """`loud` tells of the sound that the gate has just been given, which it judges later."""
        self._loud += [loud] * len(rows)
        first = self._rows.end - LAG
        self._rows.add(rows)
        for frame, chance in enumerate(rows[:, VOICE].tolist(), first):
            if self._loud.popleft() and chance >= LOUD_VOICE_FROM:
                chance = max(chance, 0.5)
            if chance >= VOICE_FROM and frame >= 0:
                self.voice = self.voice or Stretch(frame * FRAME, 0)
                self.voice.end = (frame + 1) * FRAME
                self.voice.weight += chance * FRAME
        knock = self._column(KNOCK, first - 3, first + len(rows)).tolist()
        for frame, (a, b, c, d) in enumerate(zip(knock, knock[1:], knock[2:], knock[3:], strict=False), first - 2):
            if a + b + c >= KNOCK_FROM and a >= d and frame - self._last_knock >= KNOCKS_APART:
                self._last_knock = frame
                self.knocks.append(max(0, frame + (c - a) / (a + b + c)) * FRAME)

    def quiet_for(self, seconds: float, since: float) -> bool:
        """Whether so long has passed since a voice ended, and no other seems to have begun."""
        if self._rows.end * FRAME - since < seconds:
            return False
        not_yet_judged = self._rows.between(self._rows.end - LAG + QUICK_LAG, self._rows.end)
        return bool(not_yet_judged[:, QUICK].max() < 0.5)

    def onset(self, rough: float, earliest: float) -> tuple[float, float]:
        """When a word began, and the ± on that."""
        first = round(max(rough - ONSET_WITHIN, earliest) / FRAME)
        chances = self._column(ONSET, first, max(first + 1, round((rough + ONSET_WITHIN) / FRAME)))
        if chances.sum() < 0.25:
            return max(rough, earliest), ONSET_WITHIN
        total = np.concatenate([[0], np.cumsum(chances + 1e-6)])
        early, middle, late = np.interp([0.04, 0.5, 0.96], total / total[-1], np.arange(len(total)) - 0.5) * FRAME
        start, error = first * FRAME + float(middle), max(LEAST_ERROR, float(max(middle - early, late - middle)))
        # The voice often hums behind closed lips before a "b" or a "g", and the gate marks only the burst.
        lead = self._column(VOICE, round(rough / FRAME), round(start / FRAME))
        if start - rough > LEAST_ERROR and lead.mean() >= MURMUR:
            start, error = rough, max(error, start - rough)
        return max(start, earliest), error

    def firm(self, start: float, end: float) -> float:
        """When the voice was first beyond doubt. A card's slide can pass for the soft start of a word."""
        firm = np.flatnonzero(self._column(VOICE, round(start / FRAME), round(end / FRAME)) >= FIRM)
        return start + FRAME * int(firm[0]) if len(firm) else start

    def _column(self, column: int, first: int, end: int) -> Picture:
        return self._rows.between(first + LAG, end + LAG)[:, column]
