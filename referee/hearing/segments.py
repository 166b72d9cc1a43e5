"""Reads the gate's chances: when a voice is on, and where something knocked.

Times here are seconds from the start of the stream.
"""

from collections import deque
from dataclasses import dataclass

from referee.core.events import RATE
from referee.hearing.features import HOP, Picture
from referee.hearing.gate import KNOCK, LAG, QUICK, QUICK_LAG, VOICE
from referee.hearing.tape import Tape

FRAME = HOP / RATE
VOICE_FROM = 0.2
"""The chance at which a frame counts as voice. Low, since a lost call costs more than a needless reading."""
LOUD_VOICE_FROM = 0.03
"""From this, a sound that stands out from the room is as likely a voice as not. The gate doubts some voices."""
_HASTY = 0.5
"""The chance from which the gate's quick guess at a voice is believed."""
KNOCK_FROM = 0.13
"""The chance, summed over three frames, at which something knocked."""
KNOCKS_APART = 8
"""Frames. Nearer knocks are one; the rules count two clucks from 120 ms."""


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

    @property
    def speaking(self) -> bool:
        """Whether a voice seems to be on in the very newest sound."""
        return bool(self.voice and self._rows.between(self._rows.end - 1, self._rows.end)[0, QUICK] >= _HASTY)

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
        knock = self.marks(first - 3, first + len(rows))[:, KNOCK].tolist()
        for frame, (a, b, c, d) in enumerate(zip(knock, knock[1:], knock[2:], knock[3:], strict=False), first - 2):
            if a + b + c >= KNOCK_FROM and a >= d and frame - self._last_knock >= KNOCKS_APART:
                self._last_knock = frame
                self.knocks.append(max(0, frame + (c - a) / (a + b + c)) * FRAME)

    def quiet_for(self, seconds: float, since: float) -> bool:
        """Whether so long has passed since a voice ended, and no other seems to have begun."""
        if self._rows.end * FRAME - since < seconds:
            return False
        not_yet_judged = self._rows.between(self._rows.end - LAG + QUICK_LAG, self._rows.end)
        return bool(not_yet_judged[:, QUICK].max() < _HASTY)

    def marks(self, first: int, end: int) -> Picture:
        """The gate's rows that tell of these frames, as far as it has judged them."""
        return self._rows.between(first + LAG, end + LAG)
