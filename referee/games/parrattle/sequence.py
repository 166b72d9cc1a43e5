"""Keeps track of a game with real cards: whose turn it is, and what is known."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from referee.core.events import Heard, Kind
from referee.core.window import Window
from referee.games.parrattle.count import Count
from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.cards import CLUCK, PARRA_COLOURS, Colour, Pawns, in_order
from referee.games.parrattle.rules.game import clockwise
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.rules.transcript import LONGEST_PAUSE, PAWN_GRACE
from referee.games.parrattle.turns import Turn

_LAYING = 2.0
"""Seconds that an unhurried player takes to lay a card after the last call: the guess where none is heard."""
_AFTERTHOUGHT = 0.6
"""Seconds after a call in which no other card can have been laid and answered, so a word is talk."""


@dataclass(frozen=True)
class _Pawns:
    """All that a record keeps of what is known: each pair that may be forbidden, with its strikes."""

    strikes: Annotated[list[tuple[tuple[Colour, Colour], int]], Field(min_length=1)]
    animals: bool


def _stored(known: hidden.Knowledge) -> dict[str, object]:
    return {
        "strikes": sorted((in_order(pair), count) for pair, count in known.strikes.items()),
        "animals": known.animals,
    }


def _restored(stored: object) -> hidden.Knowledge:
    pawns = _PAWNS.validate_python(stored)
    return hidden.from_strikes({frozenset(pair): count for pair, count in pawns.strikes}, pawns.animals)


_PAWNS = TypeAdapter(_Pawns)


@dataclass(frozen=True)
class HiddenGame:
    known: Annotated[hidden.Knowledge, PlainValidator(_restored), PlainSerializer(_stored)]
    seats: int
    player: int
    starter: int
    round: int = 1

    @property
    def forbidden(self) -> Pawns:
        return self.known.forbidden

    def knowing(self, known: hidden.Knowledge) -> "HiddenGame":
        return replace(self, known=known)

    def next_round(self, takers: Collection[int]) -> "HiddenGame":
        first = clockwise(takers, self.starter)[0]
        return HiddenGame(hidden.new_round(self.known), self.seats, first, first, self.round + 1)


@dataclass(frozen=True)
class Position:
    """What a record keeps of `Real`, beside its turns."""

    game: HiddenGame
    round_on: bool
    waiting: bool
    winner: int | None


@dataclass(frozen=True)
class Real:
    game: HiddenGame
    turns: tuple[Turn[HiddenGame], ...] = ()
    window: Window | None = None
    """Open while a round is on."""
    cards: tuple[float, ...] = ()
    """When a card was heard since the last call."""
    fresh: bool = False
    """The window opened at the end of the last turn's call."""
    waiting: bool = False
    """The last turn is only a question about a player who has still to call."""
    winner: int | None = None
    sure_card: bool = False
    """The last of `cards` was surely one, so a foul can be timed from it."""
    count: Count = field(default_factory=Count)

    @property
    def position(self) -> Position:
        return Position(self.game, self.window is not None, self.waiting, self.winner)

    @property
    def forbidden(self) -> Pawns:
        return self.game.forbidden

    @property
    def swapping(self) -> bool:
        """Pawns may be moving, and they sound like cards and clucks."""
        return self.fresh and self.turns[-1].ruling.heard in PARRA_COLOURS

    @property
    def guessed(self) -> bool:
        return not self.cards or self.swapping

    @property
    def phase(self) -> str:
        if self.winner is not None:
            return "over"
        if self.window:
            return "listening"
        racing = self.turns and self.turns[-1].race and self.turns[-1].ruling.verdict is Verdict.UNSURE
        return "race" if racing else "between"


def idle(state: Real, now: float) -> Real:
    """The round is on, and no clock runs until a card is heard."""
    return replace(state, window=Window(now, math.inf, reaction=0.0), cards=(), fresh=False)


def blurred(state: Real) -> Real:
    """A turn may have gone by unheard."""
    return replace(state, game=state.game.knowing(hidden.blur(state.game.known)))


def advance(game: HiddenGame) -> HiddenGame:
    return replace(game, player=(game.player + 1) % game.seats)


def _learn(turn: Turn[HiddenGame]) -> hidden.Knowledge:
    known, call = turn.game.known, turn.ruling.heard
    sounds = turn.window.sounds if turn.window else ()
    sure = turn.call is not None and turn.call.sure and turn.call.call == call
    if call and (turn.by_table or (call in turn.due.calls and (sure or call in PARRA_COLOURS))):
        known = hidden.after_call(known, call)
    if call in PARRA_COLOURS and not sure and not turn.by_table:
        known = hidden.with_rival(known, turn.game.known)
    for sound in sounds:
        if (said := sound.call or sound.resembles) in PARRA_COLOURS and said != call:
            known = hidden.maybe_swapped(known, [PARRA_COLOURS[said]])
        elif sound.stalled and call != "parrot":
            known = hidden.maybe_swapped(known)
    clear = sure and call in turn.due.calls and call != CLUCK and not turn.guessed
    return known if clear else hidden.blur(known)


def reconsidered(state: Real, sound: Heard) -> Real:
    """A word that follows the last call with no card between can show that call to have been something else."""
    last = state.turns[-1]
    call = last.call
    if not call or not last.window or sound.kind is not Kind.CALL:
        return state
    if last.ruling.heard == CLUCK and sound.sure >= call.sure and sound.start - call.start <= PAWN_GRACE:
        # That was a pawn or a card, and here is the call.
        cards = () if last.guessed else (last.window.shown,)
        return Real(last.game, state.turns[:-1], replace(last.window, sounds=()), cards, count=state.count)
    if last.ruling.heard == "parrot" and sound.call in set(Colour) and sound.start - call.end <= LONGEST_PAUSE:
        known = hidden.maybe_swapped(state.game.known, [Colour(sound.call or "")])
        return replace(state, game=state.game.knowing(known))
    return state


def conclude(state: Real, turn: Turn[HiddenGame], now: float) -> Real:
    """Goes on from a turn by its ruling. Turns after it, if it is an old one, are void."""
    game, turns = turn.game, (*state.turns[: turn.number - 1], turn)
    if turn.takers:
        return Real(game.next_round(turn.takers), turns)
    if turn.race and not turn.by_table:
        return Real(game, turns)
    if turn.race:
        # The table says that there was no race, so the shout was no turn.
        return idle(blurred(Real(game, turns)), now)
    after = Real(advance(game).knowing(_learn(turn)), turns)
    if turn.by_table or not turn.call:
        return idle(after, now)
    return replace(after, window=Window(turn.call.end, _LAYING, _AFTERTHOUGHT), fresh=True)
