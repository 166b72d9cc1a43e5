"""The cards, and the right call for each."""

from functools import cache, reduce
from typing import NamedTuple

from referee.store.upgrade.v1.log import Json, listed, message

COLOURS = "blue", "yellow", "green", "purple", "red"
ANIMALS = "parrot", "gorilla", "tiger"
PARRA = {f"parra-{colour}": colour for colour in COLOURS}
CALLS = *COLOURS, *ANIMALS, *PARRA, "parrattle", "cluck"
Pawns = frozenset[str]


class Card(NamedTuple):
    colour: str = ""
    animal: str = ""
    hat: str = ""
    bubble: bool = False

    @property
    def code(self) -> str:
        return f"{self.colour[:1]}{self.animal[:1]}{self.hat[:1]}{'!' if self.bubble else ''}" or "*"


FACES = {"colour card": Card()} | {
    f"{colour} {animal} {hat} hat{' bubble' if bubble else ''}": Card(colour, animal, hat, bubble)
    for animal, bubble in (*((animal, False) for animal in ANIMALS), ("parrot", True))
    for colour in COLOURS
    for hat in COLOURS
}


class Due(NamedTuple):
    calls: frozenset[str]
    rule: str
    why: Json


def why(name: str, **values: object) -> Json:
    return message(f"parrattle-why-{name}", **values)


def word(spelling: str) -> Json:
    return message("parrattle-word", word=spelling)


def quoted(*calls: str) -> Json:
    return reduce(lambda *two: listed([*two], "or"), (message("parrattle-quoted", word=call) for call in calls))


@cache
def _due(rule: str, name: str, *calls: str, **words: str) -> Due:
    return Due(
        frozenset(calls), rule, why(name, calls=quoted(*calls), **{key: word(one) for key, one in words.items()})
    )


def right_call(card: Card, other: Card | None, forbidden: Pawns, previous: frozenset[str], animals: bool) -> Due:
    colour, animal, hat, bubble = card
    twins = animals and other is not None and animal == other.animal
    if twins and other and animal == "parrot" and (bubble or other.bubble):
        return Due(frozenset({"parrattle"}), "race", why("race"))
    if bubble and previous:
        return _due("copy", "copy", *sorted(previous))
    if not animal:
        taken = {*forbidden, other.colour, other.hat} if other else forbidden
        return _due("parra", "parra", *(call for call, free in PARRA.items() if free not in taken))
    if twins:
        return _due("same-animal", "same-animal", animal, animal=animal)
    if colour not in forbidden:
        return _due("animal-colour", "animal-colour", colour, animal=animal, colour=colour)
    if hat not in forbidden:
        return _due("hat-colour", "hat-colour", hat, colour=colour, hat=hat)
    return _due("cluck", "cluck-same" if hat == colour else "cluck-both", "cluck", colour=colour, hat=hat)
