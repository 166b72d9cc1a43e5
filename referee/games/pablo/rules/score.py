"""What one player's cards are worth in one song."""

from dataclasses import dataclass

from referee.games.pablo.rules.cards import Level

COMBO = 3
"""Cards in one song from which the score doubles."""
_POINTS = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3}


@dataclass(frozen=True)
class Score:
    levels: tuple[Level, ...]
    """Of the cards that were used."""
    token: bool = False
    """An onomatopoeia token was rightly played."""

    @property
    def values(self) -> tuple[int, ...]:
        """A wild is worth as many points as there are cards."""
        return tuple(_POINTS.get(level, len(self.levels)) for level in self.levels)

    @property
    def combo(self) -> bool:
        return len(self.levels) >= COMBO

    @property
    def points(self) -> int:
        return sum(self.values) * (2 if self.combo else 1) * (2 if self.token else 1)

    @property
    def sum(self) -> str:
        """`(1 + 2 + 3) × 2 combo × 2 token = 24`."""
        added = " + ".join(map(str, self.values))
        doubled = " × 2 combo" * self.combo + " × 2 token" * self.token
        if not self.levels or (len(self.levels) == 1 and not doubled):
            return str(self.points)
        return f"{f'({added})' if doubled and len(self.levels) > 1 else added}{doubled} = {self.points}"
