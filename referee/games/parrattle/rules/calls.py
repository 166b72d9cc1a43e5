"""What must be said for a card."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from referee.core.messages import Message
from referee.games.parrattle.rules.cards import (
    CALLS,
    CLUCK,
    PARRATTLE,
    Animal,
    Call,
    Card,
    Colour,
    Pawns,
    parra,
    quoted,
    word,
)


class Rule(StrEnum):
    RACE = "race"
    COPY = "copy"
    PARRA = "parra"
    SAME_ANIMAL = "same-animal"
    ANIMAL_COLOUR = "animal-colour"
    HAT_COLOUR = "hat-colour"
    CLUCK = "cluck"
    UNSEEN = "unseen"
    """The cards are hidden, so several rules may apply."""


@dataclass(frozen=True)
class Due:
    calls: frozenset[Call]
    """Any one of these is right."""
    rule: Rule
    why: Message

    @property
    def listed(self) -> list[Call]:
        return [call for call in CALLS if call in self.calls]


@cache
def _due(rule: Rule, why: str, *calls: Call, **words: str | None) -> Due:
    """Cached, since a game with hidden cards asks about every card in thousands of states."""
    values = {name: word(spelling) for name, spelling in words.items() if spelling}
    return Due(frozenset(calls), rule, Message(why, calls=quoted(*calls), **values))


def right_call(
    card: Card, other: Card | None, forbidden: Pawns, previous: frozenset[Call] = frozenset(), animals: bool = True
) -> Due:
    """The first rule that applies decides.

    `other` is the top of the other pile. `previous` is the last call of this round: empty if there was none,
    and every call that it may have been if it was not made out. `animals` is the identical-animals house rule.
    """
    twins = animals and other is not None and card.animal is other.animal
    if twins and other and card.animal is Animal.PARROT and (card.bubble or other.bubble):
        return Due(frozenset({PARRATTLE}), Rule.RACE, Message("parrattle-why-race"))
    if card.bubble and previous:
        return _due(Rule.COPY, "parrattle-why-copy", *sorted(previous))
    animal, colour, hat = card.animal, card.colour, card.hat
    if animal is None:
        taken = {*forbidden, other.colour, other.hat} if other else forbidden
        return _due(Rule.PARRA, "parrattle-why-parra", *(parra(free) for free in Colour if free not in taken))
    if twins:
        return _due(Rule.SAME_ANIMAL, "parrattle-why-same-animal", str(animal), animal=animal)
    if colour not in forbidden:
        return _due(Rule.ANIMAL_COLOUR, "parrattle-why-animal-colour", str(colour), animal=animal, colour=colour)
    if hat not in forbidden:
        return _due(Rule.HAT_COLOUR, "parrattle-why-hat-colour", str(hat), colour=colour, hat=hat)
    why = "parrattle-why-cluck-same" if hat is colour else "parrattle-why-cluck-both"
    return _due(Rule.CLUCK, why, CLUCK, colour=colour, hat=hat)
