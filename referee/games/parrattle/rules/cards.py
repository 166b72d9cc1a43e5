"""The cards, the colours and the calls, and how people write them."""

import re
from dataclasses import dataclass
from enum import StrEnum

from referee.core.errors import RefereeError


class Colour(StrEnum):
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"
    RED = "red"


class Animal(StrEnum):
    PARROT = "parrot"
    GORILLA = "gorilla"
    TIGER = "tiger"


Pawns = frozenset[Colour]
"""The two forbidden colours."""

Call = str
"""One of `CALLS`, spelled as hearing spells it."""

PARRATTLE, CLUCK = "parrattle", "cluck"


def parra(colour: Colour) -> Call:
    return f"parra-{colour}"


PARRA_COLOURS = {parra(colour): colour for colour in Colour}
CALLS: tuple[Call, ...] = (*map(str, Colour), *map(str, Animal), *PARRA_COLOURS, PARRATTLE, CLUCK)


@dataclass(frozen=True)
class Card:
    """An animal in a hat or, with none of its fields set, a colour card."""

    animal: Animal | None = None
    colour: Colour | None = None
    hat: Colour | None = None
    bubble: bool = False

    def __str__(self) -> str:
        if self.animal is None:
            return "colour card"
        return f"{self.colour} {self.animal} {self.hat} hat" + " bubble" * self.bubble


COLOUR_CARD = Card()
FACES = (
    COLOUR_CARD,
    *(Card(animal, colour, hat) for animal in Animal for colour in Colour for hat in Colour),
    *(Card(Animal.PARROT, colour, hat, bubble=True) for colour in Colour for hat in Colour),
)
"""Every card that a deck could hold."""

_FILLING = frozenset({"a", "an", "and", "card", "in", "speech", "the", "wearing", "with"})


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold().replace("color", "colour")) if word not in _FILLING]


_BY_WORDS = {tuple(word for word in _words(str(card)) if word != "hat"): card for card in FACES} | dict.fromkeys(
    [("colourcard",), ("parrattle", "colour")], COLOUR_CARD
)


def parse_card(text: str) -> Card:
    """Takes `blue tiger red hat`, `Green parrot, yellow hat (bubble)` or `color card`."""
    words = sorted((word for word in _words(text) if word != "hat"), key=lambda word: word == "bubble")
    if card := _BY_WORDS.get(tuple(words)):
        return card
    raise RefereeError(
        f'"{text}" is no card. Write one like "blue tiger red hat", "green parrot yellow hat bubble" or "colour card".'
    )


def parse_pawns(text: str) -> Pawns:
    words = _words(text)
    if len(set(words)) != 2 or len(words) != 2 or not set(words) <= set(Colour):
        raise RefereeError(
            f'"{text}" is not two different colours. Write two of {", ".join(Colour)}, like "red+green".'
        )
    return frozenset(map(Colour, words))


def in_order(colours: frozenset[Colour]) -> list[Colour]:
    return [colour for colour in Colour if colour in colours]
