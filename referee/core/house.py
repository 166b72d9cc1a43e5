"""House rules: what a table may switch, for everyone or for one player, in settings such as `North.limit=5`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.core.errors import RefereeError
from referee.core.languages import language_of
from referee.core.messages import listed
from referee.core.players import seat_of

Choice = bool | float | str
LANGUAGE = "lang"
"""The rule, in every game, for the language in which a player calls."""
YOUNG = "young"
"""The switch, in every game, for a young child. The game eases their rules, and they get a hint after a miss."""
_SWITCH = {"on": True, "yes": True, "true": True, "1": True, "off": False, "no": False, "false": False, "0": False}


@dataclass(frozen=True)
class Option:
    """The message `GAME-rule-NAME` describes it, and `GAME-rule-NAME-value` words a number in its menu."""

    per_player: bool = False
    span: tuple[float, float] | None = None
    """The least and the most, whole numbers for a count. A switch has none."""
    offered: tuple[float, ...] = ()
    """The numbers in the page's menu."""
    languages: tuple[str, ...] = ()
    """Those that it chooses among, if it is the rule `LANGUAGE`."""


class Setting(NamedTuple):
    player: str
    """Empty where it is for everyone."""
    name: str
    value: Choice


def _value(name: str, text: str, option: Option) -> Choice:
    if option.languages:
        return language_of(text, option.languages)
    if (span := option.span) is None:
        if text not in _SWITCH:
            raise RefereeError("players-rule-is-a-switch", name=name, text=text)
        return _SWITCH[text]
    least, most = span
    whole = isinstance(most, int)
    if number := re.fullmatch(r"(\d{1,9})" if whole else r"(\d*[.,]?\d+) ?s?", text):
        value = float(number[1].replace(",", "."))
        if least <= value <= most:
            return int(value) if whole else value
    raise RefereeError("players-rule-is-a-number", name=name, whole=whole, least=least, most=most, text=text)


def split_setting(setting: str) -> tuple[str, str, str]:
    """The player, who may be nobody, the rule and its value, all as they were written."""
    target, _, text = setting.rpartition("=")
    player, _, name = target.rpartition(".")
    return player, name, text


def parse_setting(options: Mapping[str, Option], setting: str) -> Setting:
    player, name, text = split_setting(setting)
    name = re.sub(r"[_ ]", "-", name.strip().casefold()).replace("language", LANGUAGE)
    if "=" not in setting or name not in options:
        raise RefereeError("players-no-such-rule", setting=setting, names=listed(options, "comma"))
    if player and not options[name].per_player:
        raise RefereeError("players-rule-is-for-everyone", name=name, player=player)
    return Setting(player, name, _value(name, text.strip().casefold(), options[name]))


def seat_settings(
    options: Mapping[str, Option], players: Sequence[str], settings: Iterable[str]
) -> tuple[dict[str, Choice], list[dict[str, Choice]]]:
    """The rules that the settings change for everyone, and those that they change for each seat."""
    common: dict[str, Choice] = {}
    own: list[dict[str, Choice]] = [{} for _ in players]
    for setting in settings:
        player, name, value = parse_setting(options, setting)
        (own[seat_of(player, players)] if player else common)[name] = value
    return common, own
