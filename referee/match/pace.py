"""When the next card turns: at the table, in a terminal and in practice. It reads no clock, so any will do."""

from referee.core.umpire import Cue

HOLD = 0.8
"""Seconds after a foul in which a key turns no card. The next player's hand was already on its way to it."""
READING = 2.5
"""Seconds added to the pace after a foul, to read its reason."""
UNANSWERED = 3
"""Fouls for silence in a row after which the players seem to have left the room."""


class Pacer:
    def __init__(self, reading: float = READING) -> None:
        self._reading = reading
        self._quiet_since = self._read_until = self._held_until = float("-inf")
        self._unanswered = 0
        self.asked = False
        """A card was asked for, and waits only for the referee to fall silent."""

    def restart(self, now: float) -> None:
        """The game has moved, so the wait begins again."""
        self._quiet_since, self.asked = now, False

    def allow_reading(self, now: float) -> None:
        self._read_until = now + self._reading

    def note(self, cue: Cue, now: float) -> None:
        if cue.kind == "foul":
            self.allow_reading(now)
            self._held_until = now + HOLD
        if cue.kind in ("fair", "foul"):
            self._unanswered = self._unanswered + 1 if cue.unanswered else 0

    def held(self, now: float) -> bool:
        return now < self._held_until

    def ask(self) -> None:
        self.asked, self._unanswered = True, 0

    def due(self, now: float, pace: float | None, speaking: bool = False) -> bool:
        """`pace` is the seconds of quiet before a card. With none, a card comes only when it is asked for."""
        if speaking:
            self._quiet_since = now
            return False
        return self.asked or (pace is not None and now >= max(self._quiet_since, self._read_until) + pace)

    def deserted(self) -> bool:
        """Whether to pause instead of turning the card that is due. It says so once."""
        deserted = self._unanswered >= UNANSWERED
        if deserted:
            self._unanswered = 0
        return deserted
