"""How many cards each player holds, where the referee can only count the calls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.games.parrattle.real.speakers import rotated


@dataclass(frozen=True)
class Stacks:
    hands: tuple[int, ...] = ()
    """By seat. Empty if the cards were not counted from the deal."""
    pile: int = 0
    """On both piles together. They stay here until the next round opens, as the table may yet name another taker."""
    exact: bool = False

    @property
    def dealt(self) -> int:
        """To each player."""
        return (sum(self.hands) + self.pile) // len(self.hands)

    def laid(self, seat: int) -> "Stacks":
        hands = tuple(max(count - (own == seat), 0) for own, count in enumerate(self.hands))
        return Stacks(hands, self.pile + 1, self.exact and hands != self.hands)

    def taken(self, takers: Sequence[int]) -> "Stacks":
        """Several takers share, and odd cards go to the first of them."""
        if not takers:
            return self
        shares = {seat: len(range(place, self.pile, len(takers))) for place, seat in enumerate(takers)}
        return Stacks(tuple(count + shares.get(seat, 0) for seat, count in enumerate(self.hands)), 0, self.exact)

    def rotated(self, by: int) -> "Stacks":
        return replace(self, hands=rotated(self.hands, by))

    def doubted(self) -> "Stacks":
        return replace(self, exact=False)
