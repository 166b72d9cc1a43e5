"""The cards, the colours and the calls, and how people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, reduce
from typing import Any

from referee.core.errors import RefereeError
from referee.core.messages import Message, listed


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
        """As lists and JSON spell it."""
        if self.animal is None:
            return "colour card"
        return f"{self.colour} {self.animal} {self.hat} hat{' bubble' if self.bubble else ''}"

    @property
    def code(self) -> str:
        """In a record: the initials of its colour, animal and hat, and `!` for a bubble. `*` is a colour card."""
        initials = "".join(part[0] for part in (self.colour, self.animal, self.hat) if part)
        return f"{initials}!" if self.bubble else initials or "*"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> Any:
        from pydantic_core import core_schema

        dump = core_schema.plain_serializer_function_ser_schema(lambda card: card.code)
        codes = core_schema.literal_schema(list(_BY_CODE))
        return core_schema.no_info_after_validator_function(_BY_CODE.get, codes, serialization=dump)


COLOUR_CARD = Card()
FACES = (
    COLOUR_CARD,
    *(Card(animal, colour, hat) for animal in Animal for colour in Colour for hat in Colour),
    *(Card(Animal.PARROT, colour, hat, bubble=True) for colour in Colour for hat in Colour),
)
"""Every card that a deck could hold."""

_BY_CODE = {card.code: card for card in FACES}
_FILLING = frozenset({"a", "an", "and", "card", "in", "speech", "the", "wearing", "with"})


def _words(text: str) -> list[str]:
    return [one for one in re.findall(r"[^\W_]+", text.casefold().replace("color", "colour")) if one not in _FILLING]


_BY_WORDS = {tuple(one for one in _words(str(card)) if one != "hat"): card for card in FACES} | dict.fromkeys(
    [("colourcard",), ("parrattle", "colour")], COLOUR_CARD
)


def parse_card(text: str) -> Card:
    """Takes `blue tiger red hat`, `Green parrot, yellow hat (bubble)` or `color card`."""
    words = sorted((one for one in _words(text) if one != "hat"), key=lambda one: one == "bubble")
    if card := _BY_WORDS.get(tuple(words)):
        return card
    raise RefereeError("parrattle-error-card", text=text)


def parse_pawns(text: str) -> Pawns:
    words = _words(text)
    if len(set(words)) != 2 or len(words) != 2 or not set(words) <= set(Colour):
        raise RefereeError("parrattle-error-pawns", text=text, colours=listed(map(word, Colour), "comma"))
    return frozenset(map(Colour, words))


def in_order(colours: frozenset[Colour]) -> list[Colour]:
    return [colour for colour in Colour if colour in colours]


@cache
def word(spelling: str) -> Message:
    """A colour, an animal or a call, in the table's language."""
    return Message("parrattle-word", word=str(spelling))


def either(calls: Iterable[Message]) -> Message:
    """With an "or" between each two, so that every call stands apart when it is spoken."""
    return reduce(lambda head, last: listed((head, last), "or"), calls)


@cache
def quoted(*calls: Call) -> Message:
    return either(Message("parrattle-quoted", word=str(call)) for call in calls)


def card_name(card: Card) -> Message:
    if not (card.animal and card.colour and card.hat):
        return Message("parrattle-colour-card")
    colour, animal, hat = map(word, (card.colour, card.animal, card.hat))
    return Message("parrattle-card", colour=colour, animal=animal, hat=hat, bubble=card.bubble)
