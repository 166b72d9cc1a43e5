"""How many can play Pug Party, and its house rules."""

from dataclasses import dataclass

from referee.core.house import Option

SEATS = range(2, 9)
"""The most is as many as a screen can show. The usual deck runs out sooner."""
OPTIONS = {"must-play": Option(per_player=True)}


@dataclass(frozen=True)
class HouseRules:
    must_play: bool
