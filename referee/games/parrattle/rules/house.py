"""House rules: what a table may switch, for everyone or for one player."""

from dataclasses import dataclass

from referee.core.house import Option


@dataclass(frozen=True)
class HouseRules:
    """The rules as they apply to one seat. games/parrattle has their usual values and their descriptions."""

    limit: float
    stutters: bool
    fillers: bool
    strict: bool
    identical_animals: bool
    tie: float
    cards_each: int
    buzzers: bool


LONGEST_LIMIT = 30.0
OPTIONS = {
    "limit": Option(per_player=True, span=(0.5, LONGEST_LIMIT), offered=(1.5, 2, 3, 4, 5, 7, 10, 20)),
    "stutters": Option(per_player=True),
    "fillers": Option(per_player=True),
    "strict": Option(per_player=True),
    "identical-animals": Option(),
    "tie": Option(span=(0.0, 1.0), offered=(0, 0.05, 0.1, 0.2)),
    "buzzers": Option(),
    "cards-each": Option(span=(0, 47), offered=(0, 3, 5, 10, 15)),
}
