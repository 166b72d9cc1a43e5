"""What must be said for a card."""

from dataclasses import dataclass
from enum import StrEnum

from referee.games.parrattle.rules.cards import CALLS, CLUCK, PARRATTLE, Animal, Call, Card, Colour, Pawns, parra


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
    why: str
    """One sentence that a child can follow."""

    @property
    def listed(self) -> list[Call]:
        return [call for call in CALLS if call in self.calls]


def quoted(*calls: Call) -> str:
    return " or ".join("a cluck" if call == CLUCK else f'"{call}"' for call in calls)


def right_call(
    card: Card, other: Card | None, forbidden: Pawns, previous: frozenset[Call] = frozenset(), animals: bool = True
) -> Due:
    """The first rule that applies decides.

    `other` is the top of the other pile. `previous` is the last call of this round: empty if there was none,
    and every call that it may have been if it was not made out. `animals` is the identical-animals house rule.
    """

    def due(rule: Rule, because: str, *calls: Call) -> Due:
        return Due(frozenset(calls), rule, f"{because}, so the call is {quoted(*calls)}.")

    twins = animals and other is not None and card.animal is other.animal
    if twins and other and card.animal is Animal.PARROT and (card.bubble or other.bubble):
        return Due(frozenset({PARRATTLE}), Rule.RACE, 'Two parrots and a speech bubble: everyone shouts "parrattle".')
    if card.bubble and previous:
        return due(Rule.COPY, "A parrot with a speech bubble copies the last call", *sorted(previous))
    if card.animal is None:
        taken = {*forbidden, other.colour, other.hat} if other else forbidden
        free = [parra(colour) for colour in Colour if colour not in taken]
        return due(Rule.PARRA, "A colour card needs a colour that is not forbidden and not on the other card", *free)
    if twins:
        return due(Rule.SAME_ANIMAL, f"Both cards show a {card.animal}", str(card.animal))
    if card.colour not in forbidden:
        return due(Rule.ANIMAL_COLOUR, f"The {card.animal} is {card.colour}", str(card.colour))
    colour = str(card.colour).capitalize()
    if card.hat not in forbidden:
        return due(Rule.HAT_COLOUR, f"{colour} is forbidden and the hat is {card.hat}", str(card.hat))
    if card.hat is card.colour:
        return due(Rule.CLUCK, f"{colour} is forbidden and the hat is {card.hat} too", CLUCK)
    return due(Rule.CLUCK, f"{colour} and {card.hat} are both forbidden", CLUCK)
