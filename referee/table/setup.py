"""What the home screen needs to set up any game: how many can play, and the menus of house rules."""

from dataclasses import dataclass
from typing import Any

from referee.core.game import Game
from referee.core.messages import Message
from referee.core.players import LONGEST_NAME

_SWITCH = ("on", Message("players-rule-on")), ("off", Message("players-rule-off"))


@dataclass(frozen=True)
class Limits:
    least: int
    most: int
    nameLength: int = LONGEST_NAME


@dataclass(frozen=True)
class RuleMenu:
    name: str
    help: Message
    per_player: bool
    usual: str
    choices: tuple[tuple[str, Message], ...]
    """Each value as `--rule` takes it, with its words."""


@dataclass(frozen=True, kw_only=True)
class SetupView:
    limits: Limits
    house_rules: tuple[RuleMenu, ...]


def limits(game: Game[Any]) -> Limits:
    return Limits(game.seats[0], game.seats[-1])


def rule_menus(game: Game[Any]) -> tuple[RuleMenu, ...]:
    menus = []
    for name, option in game.options.items():
        id, usual = f"{game.name}-rule-{name}", game.data["house-rules"][name]
        numbers = tuple((f"{value:g}", Message(f"{id}-value", value=value)) for value in option.offered)
        spelled = f"{usual:g}" if option.span else "on" if usual else "off"
        menus.append(RuleMenu(name, Message(id), option.per_player, spelled, numbers or _SWITCH))
    return tuple(menus)
