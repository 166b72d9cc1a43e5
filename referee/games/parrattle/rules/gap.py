"""Rules on time alone: how long it was from a moment to the next call, and whether that was too long."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from referee.core.events import Heard, Kind
from referee.core.messages import Message
from referee.core.window import REACTION, WORST_ERROR, Window
from referee.games.parrattle.rules.cards import CALLS
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.rules.turn import CARD_SETTLES, LONGEST_CALL, PAWN_GRACE, is_knock

_END_ERROR = 0.1
"""Seconds of doubt about the end of a word, which fades into its echo. benchmarks/dispute.py checks it."""
_LONGEST_WORD = 1.3
"""Seconds that a child's slow word takes, with its echo. Longer speech is a sentence."""


@dataclass(frozen=True)
class Gap:
    start: float
    call: Heard | None
    error: float
    """The ± on the gap in seconds, from both of its ends."""
    between: tuple[Heard, ...]
    verdict: Verdict | None = None
    why: Message | None = None


def _is_lone_word(sound: Heard) -> bool:
    return sound.kind is Kind.OTHER and sound.end - sound.start <= _LONGEST_WORD


def _may_be_a_card(cluck: Heard, window: Window) -> bool:
    laid = [window.shown, *(knock.start for knock in filter(is_knock, window.sounds))]
    return any(0 <= cluck.start - time <= CARD_SETTLES for time in laid)


def _is_clear(sound: Heard, window: Window) -> bool:
    if sound.kind is not Kind.CLUCK:
        return sound.kind is Kind.CALL
    pawn = any(word.kind is Kind.CALL and 0 < word.start - sound.start <= PAWN_GRACE for word in window.sounds)
    return sound.sure and not pawn and not _may_be_a_card(sound, window)


def _find_call(window: Window, limit: float) -> Heard | None:
    """A cluck that may be a card, or a word that is only like a call, counts if no clear call comes in the turn."""
    calls = [
        sound
        for sound in window.answers()
        if sound.kind is Kind.CALL
        or (sound.kind is Kind.CLUCK and sound.start > window.shown + (REACTION if sound.sure else CARD_SETTLES))
        or (_is_lone_word(sound) and not sound.sure and sound.resembles in CALLS)
    ]
    clear = next((sound for sound in calls if _is_clear(sound, window)), None)
    if clear and clear.start <= max(window.shown + limit + LONGEST_CALL, calls[0].start + PAWN_GRACE):
        return clear
    return next(iter(calls), None)


def _doubt(window: Window, limit: float, call: Heard | None) -> Heard | None:
    """A sound in time that may have been the call."""
    # A call that comes just too late shows that the knocks and the other words before it were none.
    answered = call is not None and window.in_time(call, limit + LONGEST_CALL)
    for sound in window.answers():
        if is_knock(sound):
            unclear = not sound.sure and not answered and sound.start > window.shown + CARD_SETTLES
        elif sound.kind is Kind.CLUCK:
            unclear = not (answered and _may_be_a_card(sound, window)) and sound.start > window.shown + CARD_SETTLES
        else:
            unclear = not sound.sure or (_is_lone_word(sound) and not answered)
        if unclear and window.in_time(sound, limit):
            return sound
    return None


def time_gap(window: Window, limit: float, heard_up_to: float) -> Gap:
    call = _find_call(window, limit)
    end = call.start if call else heard_up_to
    between = tuple(sound for sound in window.sounds if sound.end > window.shown and sound.start < end)
    error = window.error + (min(call.error, WORST_ERROR) if call else 0.0)
    verdict, doubt = Verdict.UNSURE, _doubt(window, limit, call)
    if call and window.in_time(call, limit):
        close = call.start - window.shown > limit
        verdict, why = Verdict.FAIR, "parrattle-why-gap-within-error" if close else "parrattle-why-gap-within"
    elif window.deaf:
        why = "parrattle-why-gap-deaf"
    elif doubt:
        why = "parrattle-why-gap-doubt"
    elif call and not call.sure and window.in_time(call, limit + WORST_ERROR):
        why = "parrattle-why-gap-unclear"
    elif call or window.ran_out(limit, heard_up_to, closed=False):
        verdict, why = Verdict.FOUL, "parrattle-why-gap-late" if call else "parrattle-why-gap-none"
    else:
        why = "parrattle-why-gap-cut-short"
    seconds = doubt.start - window.shown if doubt else 0.0
    return Gap(window.shown, call, error, between, verdict, Message(why, limit=limit, seconds=seconds))


def gaps_between_calls(sounds: Iterable[Heard]) -> Iterator[Gap]:
    """From each call's end to the next one's start, with no verdict."""
    last: Heard | None = None
    between: list[Heard] = []
    for sound in sounds:
        if not sound.call or (sound.kind is Kind.CLUCK and not sound.sure):
            between.append(sound)
            continue
        if last:
            start = min(last.end, sound.start)
            error = min(sound.error, WORST_ERROR) + (_END_ERROR if last.kind is Kind.CALL else last.error)
            yield Gap(start, sound, error, tuple(other for other in between if other.end > start))
        last, between = sound, []
