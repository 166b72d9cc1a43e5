"""The cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

UNNAMED = "?"
"""What is shown for the word of a real card that was laid by its level alone."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    WILD = "wild"


@dataclass(frozen=True)
class Card:
    """A word, or for a wild the name of a category. A real card that was laid by its level alone has none."""

    level: Level
    words: Mapping[str, str] = field(default_factory=dict)
    """By language, for those in which it is known."""
    members: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By language: what belongs to a wild's category, or other words that count for a plain card."""

    def __hash__(self) -> int:
        return hash((self.level, frozenset(self.words.items())))

    def language(self, wanted: str) -> str:
        """That language if the card has it, or else English, or else any that it has."""
        return next((own for own in (wanted, "en", *self.words) if own in self.words), wanted)

    def word(self, language: str = "en") -> str:
        return self.words.get(self.language(language), UNNAMED)


Cards = tuple[Card, ...]
