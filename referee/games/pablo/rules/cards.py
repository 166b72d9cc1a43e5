"""The cards."""

from dataclasses import dataclass
from enum import StrEnum

from referee.core.languages import Language

UNNAMED = "?"
"""The word of a real card that was laid by its level alone."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    WILD = "wild"


@dataclass(frozen=True)
class Card:
    """A word, or for a wild the name of a category. A language in which the word is not known has an empty text."""

    level: Level
    en: str = ""
    pt: str = ""
    members_en: tuple[str, ...] = ()
    """What belongs to a wild's category, besides its name."""
    members_pt: tuple[str, ...] = ()

    def word(self, language: Language = "en") -> str:
        """In that language if it is known, and else in the other."""
        return (self.pt or self.en) if language == "pt" else (self.en or self.pt)


Cards = tuple[Card, ...]
