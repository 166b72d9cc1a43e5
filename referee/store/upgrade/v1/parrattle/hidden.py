"""What can be known when the cards are hidden."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from referee.store.upgrade.v1.parrattle.calls import (
    ANIMALS,
    CALLS,
    COLOURS,
    FACES,
    PARRA,
    Card,
    Due,
    Pawns,
    quoted,
    right_call,
    why,
    word,
)

_STRIKES = 2


class State(NamedTuple):
    forbidden: Pawns
    top: Card | None = None
    previous: str | None = None


States = frozenset[State]


@dataclass(frozen=True)
class Knowledge:
    states: States
    strikes: Mapping[Pawns, int]
    animals: bool

    @property
    def likeliest(self) -> list[Pawns]:
        return [pair for pair, strikes in self.strikes.items() if not strikes]

    @property
    def forbidden(self) -> Pawns:
        return frozenset.intersection(*self.likeliest)


@cache
def _state(forbidden: Pawns, top: Card, previous: str) -> State:
    return State(forbidden, top, previous)


@cache
def _moves(state: State, animals: bool) -> dict[str, tuple[State, ...]]:
    moves: dict[str, list[State]] = {}
    previous = frozenset({state.previous} if state.previous else ())
    for card in FACES.values():
        due = right_call(card, state.top, state.forbidden, previous, animals)
        for call in due.calls:
            pairs = _swapped(state.forbidden, PARRA[call]) if due.rule == "parra" else [state.forbidden]
            moves.setdefault(call, []).extend(_state(pair, card, call) for pair in pairs)
    return {call: tuple(states) for call, states in moves.items()}


def _swapped(pair: Pawns, colour: str) -> list[Pawns]:
    return [frozenset({kept, colour}) for kept in pair]


@cache
def _anywhere(pair: Pawns, animals: bool) -> States:
    first = _moves(State(pair), animals)
    return frozenset({State(pair), *(state for call in first if call not in PARRA for state in first[call])})


@lru_cache(maxsize=512)
def _onward(states: States, animals: bool) -> dict[str, dict[Pawns, States]]:
    found: dict[str, dict[Pawns, set[State]]] = {}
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
    states = known.states.union(*(_anywhere(pair, known.animals) for pair in known.strikes))
    return Knowledge(states, known.strikes, known.animals)


def with_rival(known: Knowledge, rival: Knowledge) -> Knowledge:
    strikes = [*known.strikes.items(), *((pair, count + 1) for pair, count in rival.strikes.items())]
    return blur(_settled(known.states | rival.states, strikes, known.animals))


def maybe_swapped(known: Knowledge, colours: Collection[str] = COLOURS) -> Knowledge:
    swaps = [
        (new, count + 1)
        for pair, count in known.strikes.items()
        for colour in colours
        if colour not in pair
        for new in _swapped(pair, colour)
    ]
    states = [State(pair, Card(), f"parra-{colour}") for pair, _ in swaps for colour in pair]
    return blur(_settled([*known.states, *states], [*known.strikes.items(), *swaps], known.animals))


def possible(known: Knowledge, likely: bool = False) -> frozenset[str]:
    onward = _onward(known.states, known.animals)
    return frozenset((call for call, pairs in onward.items() if not likely or any(map(pairs.get, known.likeliest))))


def after_call(known: Knowledge, call: str) -> Knowledge:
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


def after_swap(known: Knowledge, out: str) -> Knowledge:
    free = [(pair, count) for pair, count in known.strikes.items() if out not in pair]
    if free:
        return _settled(known.states, free, known.animals)
    swaps = [(pair - {out} | {new}, new) for pair in known.strikes for new in COLOURS if new not in pair]
    states = [State(pair, Card(), f"parra-{new}") for pair, new in swaps]
    strikes = [*((pair, 0) for pair, _ in swaps), *((pair, count + 1) for pair, count in known.strikes.items())]
    return blur(_settled(states, strikes, known.animals))


def due_unseen(known: Knowledge, call: str | None) -> Due:
    calls = possible(known)
    if call is None or call not in CALLS:
        return Due(calls, "unseen", why("unseen"))
    colour, said = PARRA.get(call, call), quoted(call)
    if call in calls:
        name = "can-be-right"
    elif colour in known.forbidden:
        name = "forbidden" if colour == call else "forbidden-already"
    else:
        name = "on-the-other-card" if call in PARRA else "no-pair" if call in ANIMALS else "no-card"
    return Due(calls, "unseen", why(name, call=said, colour=word(colour), animal=word(call)))
