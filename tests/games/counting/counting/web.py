"""Counting's part of the table."""

from counting import GAME
from counting.umpire import umpire_for
from referee.core.game import Setup
from referee.table.part import Part, action
from referee.table.setup import SetupView, limits, rule_menus


class CountingPart(Part):
    name = "counting"

    def __init__(self, table):
        self._table, self._view = table, SetupView(limits=limits(GAME), house_rules=rule_menus(GAME))

    def view(self):
        return self._view

    @action
    async def start(self, players: list[str]):
        await self._table.play.start(GAME, Setup(players), umpire_for)
