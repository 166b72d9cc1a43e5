"""What can be known when the cards are hidden: the set of game states that fit what was heard.

A state is the two forbidden colours, the card last laid and the call last made. A call is possible if some card,
laid in some state, would make it right; hearing it keeps only the states that it leads to. Nothing is inferred
from the make-up of the deck.

Hearing misses things and players get away with fouls, so knowledge is held loosely. After anything odd, `blur`
forgets the cards. A pair of forbidden colours that a call speaks against gets a strike, and goes only at the second.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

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
    parra,
    quoted,
    word,
)

_STRIKES = 2
"""One call against a pair may be a foul that went unnoticed; two hardly are."""


class State(NamedTuple):
    forbidden: Pawns
    top: Card | None = None
    previous: Call | None = None


States = frozenset[State]


@dataclass(frozen=True)
class Knowledge:
    states: States
    strikes: Mapping[Pawns, int]
    """For each pair that may be the forbidden one, how many calls spoke against it. The likeliest have none."""
    animals: bool
    """The identical-animals house rule."""

    @property
    def likeliest(self) -> list[Pawns]:
        return [pair for pair, strikes in self.strikes.items() if not strikes]

    @property
    def forbidden(self) -> Pawns:
        """The colours that are forbidden in all of the likeliest states."""
        return frozenset.intersection(*self.likeliest)


@cache
def _state(forbidden: Pawns, top: Card, previous: Call) -> State:
    # Shared, since a few thousand states are each reached in hundreds of ways.
    return State(forbidden, top, previous)


@cache
def _moves(state: State, animals: bool) -> dict[Call, tuple[State, ...]]:
    moves: dict[Call, list[State]] = {}
    previous = frozenset({state.previous} if state.previous else ())
    for card in FACES:
        due = right_call(card, state.top, state.forbidden, previous, animals)
        for call in due.calls:
            pairs = _swapped(state.forbidden, PARRA_COLOURS[call]) if due.rule is Rule.PARRA else [state.forbidden]
            moves.setdefault(call, []).extend(_state(pair, card, call) for pair in pairs)
    return {call: tuple(states) for call, states in moves.items()}


def _swapped(pair: Pawns, colour: Colour) -> list[Pawns]:
    return [frozenset({kept, colour}) for kept in pair]


@cache
def _anywhere(pair: Pawns, animals: bool) -> States:
    """States that between them allow whatever can be called in a round with these pawns."""
    first = _moves(State(pair), animals)
    return frozenset({State(pair), *(state for call in first if call not in PARRA_COLOURS for state in first[call])})


@lru_cache(maxsize=512)
def _onward(states: States, animals: bool) -> dict[Call, dict[Pawns, States]]:
    """Where each possible call leads, by the pair that was forbidden before it."""
    found: dict[Call, dict[Pawns, set[State]]] = {}
    for state in states:
        for call, after in _moves(state, animals).items():
            found.setdefault(call, {}).setdefault(state.forbidden, set()).update(after)
    return {call: {pair: frozenset(after) for pair, after in pairs.items()} for call, pairs in found.items()}


def _settled(states: Iterable[State], strikes: Iterable[tuple[Pawns, int]], animals: bool) -> Knowledge:
    fewest = dict(sorted(strikes, key=lambda entry: -entry[1]))
    least = min(fewest.values())
    kept = {pair: count - least for pair, count in fewest.items() if count - least < _STRIKES}
    return Knowledge(frozenset(state for state in states if state.forbidden in kept), kept, animals)


def begin(forbidden: Pawns, animals: bool) -> Knowledge:
    return Knowledge(frozenset({State(forbidden)}), {forbidden: 0}, animals)


def new_round(known: Knowledge) -> Knowledge:
    return Knowledge(frozenset(map(State, known.strikes)), known.strikes, known.animals)


def blur(known: Knowledge) -> Knowledge:
    """A turn may have been missed, or one heard that never was."""
    states = known.states.union(*(_anywhere(pair, known.animals) for pair in known.strikes))
    return Knowledge(states, known.strikes, known.animals)


def from_strikes(strikes: Mapping[Pawns, int], animals: bool) -> Knowledge:
    """Of the pawns alone: the cards may be any."""
    return blur(new_round(Knowledge(frozenset(), strikes, animals)))


def with_rival(known: Knowledge, rival: Knowledge) -> Knowledge:
    """The last call may have been misheard, and then what was known before it still holds."""
    strikes = [*known.strikes.items(), *((pair, count + 1) for pair, count in rival.strikes.items())]
    return blur(_settled(known.states | rival.states, strikes, known.animals))


def maybe_swapped(known: Knowledge, colours: Collection[Colour] = tuple(Colour)) -> Knowledge:
    """A sound may have been a parra-call for one of these colours."""
    swaps = [
        (new, count + 1)
        for pair, count in known.strikes.items()
        for colour in colours
        if colour not in pair
        for new in _swapped(pair, colour)
    ]
    states = [State(pair, COLOUR_CARD, parra(colour)) for pair, _ in swaps for colour in pair]
    return blur(_settled([*known.states, *states], [*known.strikes.items(), *swaps], known.animals))


def possible(known: Knowledge, likely: bool = False) -> frozenset[Call]:
    """The calls that are right in some state or, with `likely`, in one of the likeliest."""
    onward = _onward(known.states, known.animals)
    return frozenset(call for call, pairs in onward.items() if not likely or any(map(pairs.get, known.likeliest)))


def after_call(known: Knowledge, call: Call) -> Knowledge:
    """The call stands, even if it seemed impossible: then the referee was wrong about the cards or the pawns."""
    if call not in possible(known):
        known = blur(known)
    if call not in possible(known):
        known = maybe_swapped(known)
    onward = _onward(known.states, known.animals).get(call, {})
    states: set[State] = set()
    strikes: list[tuple[Pawns, int]] = []
    for pair, count in known.strikes.items():
        after = onward.get(pair) or _anywhere(pair, known.animals)
        states |= after
        strikes += [(new, count + (pair not in onward)) for new in {state.forbidden for state in after}]
    return _settled(states, strikes, known.animals)


def after_swap(known: Knowledge, out: Colour) -> Knowledge:
    """Somebody said that a colour goes out. If it was still forbidden in every state, a parra-call was missed."""
    free = [(pair, count) for pair, count in known.strikes.items() if out not in pair]
    if free:
        return _settled(known.states, free, known.animals)
    swaps = [(pair - {out} | {new}, new) for pair in known.strikes for new in Colour if new not in pair]
    states = [State(pair, COLOUR_CARD, parra(new)) for pair, new in swaps]
    # The words may also have been idle, so the old pairs stay, with a strike.
    strikes = [*((pair, 0) for pair, _ in swaps), *((pair, count + 1) for pair, count in known.strikes.items())]
    return blur(_settled(states, strikes, known.animals))


def due_unseen(known: Knowledge, call: Call | None) -> Due:
    """Whatever may be right, with the reason for or against the `call` that was heard."""
    calls = possible(known)
    if call is None or call not in CALLS:
        return Due(calls, Rule.UNSEEN, Message("parrattle-why-unseen"))
    colour, said = PARRA_COLOURS.get(call, call), quoted(call)
    if call in calls:
        why = Message("parrattle-why-can-be-right", call=said)
    elif colour in known.forbidden:
        why = Message(
            "parrattle-why-forbidden" if colour == call else "parrattle-why-forbidden-already", colour=word(colour)
        )
    elif call in PARRA_COLOURS:
        why = Message("parrattle-why-on-the-other-card", colour=word(colour), call=said)
    elif call in (CLUCK, PARRATTLE) or call in set(Colour):
        why = Message("parrattle-why-no-card", call=said)
    else:
        why = Message("parrattle-why-no-pair", animal=word(call), call=said)
    return Due(calls, Rule.UNSEEN, why)
