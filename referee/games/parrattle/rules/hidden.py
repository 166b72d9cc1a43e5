"""What can be known when the cards are hidden: which pawns are out, and which calls can follow the last.

A call is possible if some card would make it right, on any card that fits the last call. The usual deck says how
likely each possible call is, but a call is a foul only where no card at all could make it right.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from referee.core.messages import Message
from referee.games.parrattle.rules.calls import Due, Rule, right_call
from referee.games.parrattle.rules.cards import (
    CALLS,
    CLUCK,
    COLOUR_CARD,
    FACES,
    PARRA_COLOURS,
    PARRATTLE,
    Call,
    Card,
    Colour,
    Pawns,
    quoted,
    word,
)

PAIRS: tuple[Pawns, ...] = tuple(map(frozenset, combinations(Colour, 2)))
Odds = NDArray[np.float64]
"""The chance that each of `PAIRS` is the forbidden one."""
UNSEEN = Due(frozenset(), Rule.UNSEEN, Message("parrattle-why-unseen"))
_Answer = tuple[Call | None, bool]
"""A right call, and whether it swaps a pawn. None is a copy of the last call."""
_STRIKE, _MOST_STRIKES = 10.0, 3
"""A pair is that many times less likely for each strike against it. One with more strikes is left out."""
_ANY_PAIR = 1e-4
"""The chance left to each pair whatever was heard: pawns get knocked over, and swaps go unheard."""
_ANIMALS = tuple(card for card in FACES if card.animal)
_COPIES = {card: 10.0 if card == COLOUR_CARD else 0.4 if card.bubble else 1.0 for card in FACES}
_SHARES = {card: copies / sum(_COPIES.values()) for card, copies in _COPIES.items()}


@dataclass(frozen=True)
class Knowledge:
    """The odds, as coarsely as a record keeps them."""

    strikes: Annotated[tuple[tuple[tuple[Colour, Colour], int], ...], Field(min_length=1)]
    """Each pair that may be the forbidden one. The likeliest have no strike."""
    animals: bool
    """The identical-animals house rule."""

    @classmethod
    def of(cls, odds: Odds, animals: bool) -> "Knowledge":
        strikes = (np.log(odds.max() / (odds + 1e-12)) / math.log(_STRIKE)).round().astype(int).tolist()
        pairs = zip(combinations(Colour, 2), strikes, strict=True)
        return cls(tuple(sorted(entry for entry in pairs if entry[1] < _MOST_STRIKES)), animals)

    @classmethod
    def told(cls, forbidden: Pawns, animals: bool) -> "Knowledge":
        return cls.of(np.array([pair == forbidden for pair in PAIRS], float), animals)

    @property
    def odds(self) -> Odds:
        strikes = {frozenset(pair): count for pair, count in self.strikes}
        return loosened(np.array([_STRIKE ** -strikes.get(pair, math.inf) for pair in PAIRS]))

    @property
    def likeliest(self) -> list[Pawns]:
        least = min(count for _, count in self.strikes)
        return [frozenset(pair) for pair, count in self.strikes if count == least]

    @property
    def forbidden(self) -> Pawns:
        """The colours that are in all of the likeliest pairs."""
        return frozenset.intersection(*self.likeliest)


def loosened(odds: Odds) -> Odds:
    """As chances that add up to one, of which none is nought."""
    return odds * ((1 - _ANY_PAIR * len(PAIRS)) / float(odds.sum())) + _ANY_PAIR


@cache
def without(colour: Colour) -> Odds:
    """One for each pair that leaves this colour free, and nought for the others."""
    return np.array([colour not in pair for pair in PAIRS], float)


def after_swap(odds: Odds, out: Colour) -> Odds:
    """The table says that this colour goes out. Where it is still forbidden, the parra-call was missed."""
    if odds @ without(out) > 1 / _STRIKE:
        return loosened(odds * without(out))
    kept = [[out in old and out not in new and bool(old & new) for new in PAIRS] for old in PAIRS]
    return loosened(odds @ np.array(kept, float))


class Last(NamedTuple):
    """The call before, as far as it tells of the card that lies on the other pile."""

    call: Call | None
    """None if it was not made out."""
    bubble: bool = True
    """Whether that card may have a speech bubble: it opened the round, or its call may have been a copy."""

    def then(self, call: Call | None) -> "Last":
        return Last(call, call is None or self.call in (None, call))


UNKNOWN, NO_CARD = Last(None), Last(None, bubble=False)
"""Any card may lie there, and none does."""


def _tops(last: Last, pair: Pawns, animals: bool) -> list[Card | None]:
    if last == NO_CARD:
        return [None]
    bubbles: list[Card | None] = [card for card in FACES if card.bubble and last.bubble]
    if last.call in PARRA_COLOURS:
        return [COLOUR_CARD, *bubbles]
    fitting: list[Card | None] = [
        card
        for card in FACES
        if not card.bubble
        and any(last.call in right_call(card, top, pair, animals=animals).calls for top in (None, card))
    ]
    return fitting + bubbles if fitting else [*FACES]


@cache
def _calls(cards: tuple[Card, ...], top: Card | None, pair: Pawns, animals: bool) -> dict[_Answer, float]:
    shares: dict[_Answer, float] = defaultdict(float)
    for card in cards:
        due = right_call(card, top, pair, frozenset([CLUCK] if top else []), animals)
        for call in due.calls:
            shares[None if due.rule is Rule.COPY else call, due.rule is Rule.PARRA] += _SHARES[card] / len(due.calls)
    return shares


@cache
def _beside(top: Card | None, pair: Pawns, animals: bool) -> dict[_Answer, float]:
    """The share of cards that get each answer. Only a colour card asks what colours the other card has."""
    alike = top and Card(top.animal, bubble=top.bubble)
    return _calls((COLOUR_CARD,), top, pair, animals) | _calls(_ANIMALS, alike, pair, animals)


@cache
def moves(last: Last, animals: bool) -> dict[Call | None, NDArray[np.float64]]:
    """For each call, the chance that it is the right one and leads from each pair to each. None is any call."""
    found: dict[Call | None, NDArray[np.float64]] = {call: np.zeros((len(PAIRS),) * 2) for call in CALLS}
    for row, pair in enumerate(PAIRS):
        tops = _tops(last, pair, animals)
        weights = [_SHARES[top] if top else 1.0 for top in tops]
        shares: dict[_Answer, float] = defaultdict(float)
        for top, weight in zip(tops, weights, strict=True):
            for key, share in _beside(top, pair, animals).items():
                shares[key] += weight * share
        for (call, swaps), share in shares.items():
            calls = [call or last.call] if call or last.call else [one for one in CALLS if one not in pair]
            pairs = [frozenset({kept, PARRA_COLOURS[call]}) for kept in pair] if call and swaps else [pair]
            for one in calls:
                found[one][row, [*map(PAIRS.index, pairs)]] += share / sum(weights) / len(calls) / len(pairs)
    found[None] = np.sum([found[call] for call in CALLS if call != PARRATTLE], axis=0)
    return found


def due_unseen(call: Call | None, right: bool, odds: Odds) -> Due:
    """What the rules are told is due where this call was, or was not, a possible one."""
    if call is None:
        return UNSEEN
    colour, said = PARRA_COLOURS.get(call, call), quoted(call)
    if right:
        return Due(frozenset({call}), Rule.UNSEEN, Message("parrattle-why-can-be-right", call=said))
    if colour in set(Colour) and odds @ without(Colour(colour)) < 0.5:
        why = Message(
            "parrattle-why-forbidden" if colour == call else "parrattle-why-forbidden-already", colour=word(colour)
        )
    elif call in PARRA_COLOURS:
        why = Message("parrattle-why-on-the-other-card", colour=word(colour), call=said)
    elif call in (CLUCK, PARRATTLE) or call in set(Colour):
        why = Message("parrattle-why-no-card", call=said)
    else:
        why = Message("parrattle-why-no-pair", animal=word(call), call=said)
    return Due(frozenset(), Rule.UNSEEN, why)
