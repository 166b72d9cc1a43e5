"""Pablo's section of the settings.

A deck is slow to check, so it has a model of its own. Each model keeps the other's fields as they are.
"""

from itertools import chain

from pydantic import BaseModel, field_validator

from referee.core.languages import Language
from referee.games.pablo.deck import LARGEST_DECK, SMALLEST_DECK
from referee.games.pablo.rules.cards import Card
from referee.games.pablo.state import Target
from referee.games.pablo.words.spelling import plain_key


class Choices(BaseModel, extra="allow"):
    target: Target = 30
    language: Language = "en"
    """Of the large word on each card."""
    arbiter: str = ""
    records: dict[str, int] = {}
    """The best score in each kind of drill."""


class OwnDeck(BaseModel, extra="allow"):
    deck: list[Card] = []
    """Empty for the usual one."""

    @field_validator("deck")
    @classmethod
    def _playable(cls, deck: list[Card]) -> list[Card]:
        names = (name for card in deck for name in chain([card.word()], card.words.values(), *card.members.values()))
        if deck and not (SMALLEST_DECK <= len(deck) <= LARGEST_DECK and all(map(plain_key, names))):
            raise ValueError("the deck cannot be played")
        return deck
