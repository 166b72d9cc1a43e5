"""Learns whom each seat is taken for, so that a voice counts for no more than it has been worth at this table.

Two sisters sound alike, and one parent may say the plays of a whole family.
"""

from dataclasses import dataclass

from referee.core.events import Heard

OWN, FIRST_WEIGHT = 0.7, 3.0
"""Before any play, a seat's plays are taken to sound this much like itself, on the strength of so many plays."""
FADES = 0.93
"""What each play leaves of the weight of its seat's earlier ones."""
SHARPNESS = 2.0
"""The power of a fit. Both the sound's chances and the learnt shares are soft, so their product is too soft."""
FIRST_TRUST, MOST_TRUST, LEAST_FIT = 0.5, 1000.0, 0.1
"""Odds that the voices go with the seats at all, and the least that one play can multiply them by."""


@dataclass(frozen=True)
class Confusion:
    rows: tuple[tuple[float, ...], ...] = ()
    """For each seat, how many of its plays have sounded like each seat."""
    trust: float = FIRST_TRUST

    def fits(self, sound: Heard, seats: int) -> list[float]:
        """How well the sound fits each seat. They average the chance that it came from the table."""
        table = 1 - sound.stranger
        if not any(sound.seats):
            return [table] * seats
        fits = self._fits(sound)
        return [table * (self.trust * fit + 1) / (self.trust + 1) for fit in fits]

    def _fits(self, sound: Heard) -> list[float]:
        seats = len(sound.seats)
        rows = [[count / sum(row) for count in row] for row in self._rows(seats)]
        shares = [chance / sum(column) for chance, column in zip(sound.seats, zip(*rows, strict=True), strict=True)]
        odds = [sum(a * b for a, b in zip(row, shares, strict=True)) ** SHARPNESS for row in rows]
        return [seats * own / sum(odds) for own in odds]

    def after(self, sound: Heard, seat: int) -> "Confusion":
        """The sound was that seat's play."""
        if not any(sound.seats):
            return self
        rows, total = self._rows(len(sound.seats)), sum(sound.seats)
        row = tuple(FADES * count + chance / total for count, chance in zip(rows[seat], sound.seats, strict=True))
        trust = min(max(self.trust * max(self._fits(sound)[seat], LEAST_FIT), 1 / MOST_TRUST), MOST_TRUST)
        return Confusion((*rows[:seat], row, *rows[seat + 1 :]), trust)

    def _rows(self, seats: int) -> tuple[tuple[float, ...], ...]:
        other, places = (1 - OWN) / seats, range(seats)
        return self.rows or tuple(tuple(FIRST_WEIGHT * (other + OWN * (a == b)) for b in places) for a in places)
