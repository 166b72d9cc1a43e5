"""Counting: the players count aloud in turn, and a wrong number starts the count again.

It is the example of a game that is added with no change to shared code. docs/architecture.md walks through it.
"""

from dataclasses import dataclass
from pathlib import Path

from referee.core.game import Game
from referee.core.house import Option


@dataclass(frozen=True)
class HouseRules:
    target: int


class Counting(Game):
    name = "counting"
    seats = range(2, 9)
    house_rules, options = HouseRules, {"target": Option(span=(2, 10), offered=(3, 5, 10))}
    folder = Path(__file__).with_name("data")

    def umpire(self, opening):
        from counting.umpire import stored_umpire

        return stored_umpire(opening)

    def parts(self, table):
        from counting.web import CountingPart

        return [CountingPart(table)]

    def keyboard(self):
        from counting.cli import CountingKeyboard

        return CountingKeyboard()


GAME = Counting()
