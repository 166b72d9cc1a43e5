"""Parrattle: dealt by the referee, played with real cards, judged from a list of turns, or practised alone."""

import argparse
from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from referee.core.game import Game
from referee.core.house import Choice
from referee.core.messages import Message
from referee.core.syllabus import Syllabus, Topic
from referee.games.parrattle.rules.house import LONGEST_LIMIT, OPTIONS, HouseRules

if TYPE_CHECKING:
    from referee.console.terminal import Keyboard
    from referee.core.umpire import Umpire
    from referee.table.part import Part
    from referee.table.table import Table


_RULES = "animal-colour", "hat-colour", "cluck", "same-animal", "copy", "parra", "race"


class Parrattle(Game[HouseRules]):
    name = "parrattle"
    seats = microphones = range(2, 7)
    house_rules, options = HouseRules, OPTIONS
    # A speech bubble is timed from the end of its prompt, with the card long in view.
    syllabus = Syllabus(
        tuple(Topic(rule, Message("lessons-title", rule=rule), sets_records=rule != "copy") for rule in _RULES),
        columns=("card", "forbidden", "other", "previous"),
        drill_command="referee practice --only",
    )

    def for_a_child(self, usual: HouseRules) -> Mapping[str, Choice]:
        return {"limit": min(2 * usual.limit, LONGEST_LIMIT), "stutters": False, "fillers": False}

    def umpire(self, opening: object) -> "Umpire[Any]":
        from referee.games.parrattle.live import stored_umpire

        return stored_umpire(opening)

    def parts(self, table: "Table") -> "Sequence[Part]":
        from referee.games.parrattle.web.table import parts

        return parts(table)

    def commands(self) -> Sequence[ModuleType]:
        from referee.games.parrattle.cli import demo, dispute, follow, packs, practice

        return demo, dispute, follow, packs, practice

    def add_judge_options(self, parser: argparse.ArgumentParser) -> Sequence[argparse.Action]:
        return ()

    def judge(self, args: argparse.Namespace) -> None:
        from referee.games.parrattle.cli.judge import run

        run(args)

    def keyboard(self) -> "Keyboard":
        from referee.games.parrattle.terminal.keyboard import ParrattleKeyboard

        return ParrattleKeyboard()


GAME = Parrattle()
