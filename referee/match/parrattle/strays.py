"""Which sounds at a table with real cards are turns. One too many or too few puts the blame on the wrong player."""

from dataclasses import replace

from referee.events import Heard, Kind
from referee.match.parrattle.sequence import Real, blurred
from referee.rules.parrattle import hidden
from referee.rules.parrattle.cards import CALLS, CLUCK, Colour
from referee.rules.parrattle.turn import CARD_SETTLES, LONGEST_PAUSE, PAWN_GRACE, is_knock

_SHORTEST_TURN = 1.1
"""Seconds from one card to the next: a quick reaction, a short call and the next player's hand."""


def _knocks(state: Real) -> list[float]:
    """Cards are not always recognised, but they are nearly always heard as knocks."""
    return [sound.start for sound in state.window.sounds if is_knock(sound)] if state.window else []


def went_unheard(state: Real, time: float, card: bool) -> bool:
    """A card, some sound that was no clear call, and another card at `time`: the table has played on.

    One of the two cards may be a mere knock, if the sound between them was much like a game word.
    """
    laid = state.cards or (_knocks(state) if card else ())
    if not laid or not state.window or time - laid[0] < _SHORTEST_TURN:
        return False
    between = [sound for sound in state.window.sounds if laid[0] + CARD_SETTLES < sound.start < time - CARD_SETTLES]
    return any((card and state.cards) or (sound.text in CALLS and sound.end < time) for sound in between)


def is_the_card(state: Real, sound: Heard) -> bool:
    """A card can snap much like a tongue, and at a table whose cards are heard no call comes before its card."""
    if sound.kind is not Kind.CLUCK or sound.sure or state.cards:
        return False
    audible = not state.turns or not all(turn.guessed for turn in state.turns[-3:])
    return audible and not any(sound.start - knock > CARD_SETTLES for knock in _knocks(state))


def passed_over(state: Real, sound: Heard) -> Real | None:
    """The state after a word or a cluck that is no turn, or None if it may be one."""
    if state.cards:
        return state if sound.kind is Kind.CLUCK and sound.start - state.cards[-1] <= CARD_SETTLES else None
    own_sounds = state.window.playback if state.window else ()
    if sound.kind is Kind.CLUCK and any(own.start <= sound.start < own.end for own in own_sounds):
        return state
    if not state.fresh or sound.kind not in (Kind.CALL, Kind.CLUCK):
        return None
    # With no card before it, it counts only if it is clear, or if this table's cards cannot be heard anyway.
    knocked = any(sound.start - knock > CARD_SETTLES for knock in _knocks(state))
    pawn = sound.kind is Kind.CLUCK and state.swapping
    return blurred(state) if pawn or not (sound.sure or knocked or state.turns[-1].guessed) else None


def reconsidered(state: Real, sound: Heard) -> Real:
    """A word that follows the last call with no card between can show that call to have been something else."""
    last = state.turns[-1]
    call = last.call
    if not call or not last.window or sound.kind is not Kind.CALL:
        return state
    if last.ruling.heard == CLUCK and sound.sure >= call.sure and sound.start - call.start <= PAWN_GRACE:
        # That was a pawn or a card, and here is the call.
        cards = () if last.guessed else (last.window.shown,)
        return Real(last.position, state.turns[:-1], replace(last.window, sounds=()), cards)
    if call.text == "parrot" and sound.text in set(Colour) and sound.start - call.end <= LONGEST_PAUSE:
        return replace(state, position=state.position.knowing(hidden.maybe_swapped(state.position.known)))
    return state
