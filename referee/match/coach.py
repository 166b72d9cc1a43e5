"""Explains each rule once, when it first comes up. It reads no clock, so any will do."""

from collections.abc import Iterable

from referee.core.umpire import Tip

READING = 0.05
"""Seconds a character for which a tip stays before the next: a slow reader's 200 words a minute."""


class Coach:
    def __init__(self) -> None:
        self.tip: Tip | None = None
        """The latest."""
        self._explained: set[str] = set()
        self._read_until = float("-inf")

    def due(self, tips: Iterable[Tip]) -> Tip | None:
        """A rule whose moment passes unexplained is due again at its next."""
        return next((tip for tip in tips if tip.rule not in self._explained), None)

    def reading(self, now: float) -> bool:
        return now < self._read_until

    def explain(self, tip: Tip, now: float) -> None:
        self.tip, self._read_until = tip, now + READING * len(str(tip.text))
        self._explained.add(tip.rule)
