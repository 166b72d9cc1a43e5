"""What one player's cards are worth in one song."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.messages import Message, verbatim
from referee.games.pablo.rules.cards import Level

COMBO = 3
"""Cards in one song that make a combo."""
COMBO_FACTOR = TOKEN_FACTOR = 2
POINTS = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3}


@dataclass(frozen=True)
class Score:
    values: tuple[int, ...]
    """Of the cards that were used."""
    points: int
    combo: int | None = None
    token: int | None = None
    """What each multiplied the values by, if it applied."""

    @property
    def sum(self) -> Message:
        """`(1 + 2 + 3) × 2 combo × 2 token = 24`."""
        multiplied, several = self.combo or self.token, len(self.values) > 1
        if not self.values or not (multiplied or several):
            return verbatim(str(self.points))
        added = " + ".join(map(str, self.values))
        terms = verbatim(f"({added})" if multiplied and several else added)
        if self.combo:
            terms = Message("pablo-sum-combo", terms=terms, factor=self.combo)
        if self.token:
            terms = Message("pablo-sum-token", terms=terms, factor=self.token)
        return Message("pablo-sum-total", terms=terms, points=self.points)


def score(levels: Sequence[Level], token: bool = False) -> Score:
    """A wild is worth as many points as there are cards. `token` says that an onomatopoeia token was rightly played."""
    values = tuple(POINTS.get(level, len(levels)) for level in levels)
    by_combo, by_token = COMBO_FACTOR if len(levels) >= COMBO else None, TOKEN_FACTOR if token else None
    return Score(values, sum(values) * (by_combo or 1) * (by_token or 1), by_combo, by_token)
