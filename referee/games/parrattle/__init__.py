"""Parrattle: dealt by the referee, played with real cards, judged from a list of turns, or practised alone."""

import argparse
from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from referee.core.game import Game
from referee.games.parrattle.rules.house import OPTIONS, HouseRules

if TYPE_CHECKING:
    from referee.console.terminal import Keyboard
    from referee.core.umpire import Umpire
    from referee.table.part import Part
    from referee.table.table import Table


class Parrattle(Game[HouseRules]):
    name = "parrattle"
    seats = microphones = range(2, 7)
    house_rules, options = HouseRules, OPTIONS

    def umpire(self, opening: object) -> "Umpire[Any]":
        from referee.games.parrattle.live import stored_umpire

        return stored_umpire(opening)

    def parts(self, table: "Table") -> "Sequence[Part]":
        from referee.games.parrattle.web.table import parts

        return parts(table)

    def commands(self) -> Sequence[ModuleType]:
        from referee.games.parrattle.cli import demo, dispute, follow, packs, practice, progress

        return demo, dispute, follow, packs, practice, progress

    def add_judge_options(self, parser: argparse.ArgumentParser) -> Sequence[argparse.Action]:
        return ()

    def judge(self, args: argparse.Namespace) -> None:
        from referee.games.parrattle.cli.judge import run

        run(args)

    def keyboard(self) -> "Keyboard":
        from referee.games.parrattle.terminal.keyboard import ParrattleKeyboard

        return ParrattleKeyboard()


GAME = Parrattle()
