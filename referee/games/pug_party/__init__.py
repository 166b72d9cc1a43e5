"""Pug Party: played with real cards, dealt to phones, or judged from a recording or a list."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.console.output import words
from referee.core.game import Game
from referee.core.messages import Message
from referee.core.syllabus import Syllabus, Topic
from referee.games.pug_party.rules.house import OPTIONS, SEATS, HouseRules

if TYPE_CHECKING:
    from referee.core.umpire import Umpire
    from referee.table.part import Part
    from referee.table.table import Table


_RULES = "numbers", "pick-up", "poop", "megapug", "breakdancer", "burn"


class PugParty(Game[HouseRules]):
    name, seats = "pug-party", SEATS
    house_rules, options = HouseRules, OPTIONS
    syllabus = Syllabus(
        tuple(Topic(rule, Message("pug-party-practice-topic", rule=rule)) for rule in _RULES), columns=("pile", "hand")
    )

    def umpire(self, opening: object) -> "Umpire[Any]":
        from referee.games.pug_party.setup import stored_umpire

        return stored_umpire(opening)

    def parts(self, table: "Table") -> "Sequence[Part]":
        from referee.games.pug_party.web import PugPart

        return [PugPart(table)]

    def add_judge_options(self, parser: argparse.ArgumentParser) -> Sequence[argparse.Action]:
        return [parser.add_argument("--deck", type=Path, metavar="FILE", help=words("pug-party-cli-deck"))]

    def judge(self, args: argparse.Namespace) -> None:
        from referee.games.pug_party.cli import run

        run(args)


GAME = PugParty()
