"""Pablo's house rules."""

from dataclasses import dataclass

from referee.core.house import Option

OPTIONS = {"checked": Option()}


@dataclass(frozen=True)
class HouseRules:
    checked: bool
    """The referee throws the tomato itself, when it is sure that a word was not sung."""
