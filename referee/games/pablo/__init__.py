"""Pablo: sing a song with your cards in it. With real cards, dealt to phones, for the Hasty, or as a drill."""

from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

from referee.core.game import Game
from referee.core.messages import Message
from referee.core.syllabus import Syllabus, Topic
from referee.games.pablo.rules.house import OPTIONS, HouseRules

if TYPE_CHECKING:
    from referee.core.umpire import Umpire
    from referee.table.part import Part
    from referee.table.table import Table


_RULES = "easy", "medium", "hard", "wild", "combo", "tomato"


class Pablo(Game[HouseRules]):
    name = "pablo"
    seats = range(2, 9)
    """The most is as many as a screen can show."""
    house_rules, options = HouseRules, OPTIONS
    has_calls = False
    syllabus = Syllabus(
        tuple(Topic(rule, Message("pablo-practice-topic", rule=rule), rule != "tomato") for rule in _RULES),
        columns=("cards", "line"),
    )

    def umpire(self, opening: object) -> "Umpire[Any]":
        from referee.games.pablo.setup import stored_umpire

        return stored_umpire(opening)

    def parts(self, table: "Table") -> "Sequence[Part]":
        from referee.games.pablo.web.table import parts

        return parts(table)

    def commands(self) -> Sequence[ModuleType]:
        from referee.games.pablo.cli import score

        return (score,)


GAME = Pablo()
