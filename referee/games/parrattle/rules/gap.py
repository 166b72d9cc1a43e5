"""Rules on time alone: how long it was from a moment to the next call, and whether that was too long."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from referee.core.events import Heard, Kind
from referee.core.messages import Message
from referee.core.window import WORST_ERROR, Window
from referee.games.parrattle.rules.decision import decide
from referee.games.parrattle.rules.evidence import Voices, readings, unheard
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.rules.transcript import PAWN_GRACE

_END_ERROR = 0.1
"""Seconds of doubt about the end of a word, which fades into its echo. benchmarks/dispute.py checks it."""
_CALLS = 0.2
"""First calls a second. A gap that is argued over may be of any length."""
_EACH, _OTHER_WORD = 0.1, 0.0005
"""The share of them that is any one call, and that is some other word, in the units of evidence.py."""
_NONE = 0.015
"""The share of gaps that no call ends. People mostly argue over a call that came."""
_NEXT_CALL, _AT_ONCE = 0.2, 0.02
"""How much rarer a call is once another has been made: a while later, and within a pawn's grace."""
_TURN = 6.0
"""Seconds after which a call says nothing about an earlier sound."""


@dataclass(frozen=True)
class Gap:
    start: float
    call: Heard | None
    error: float
    """The ± on the gap in seconds, from both of its ends."""
    between: tuple[Heard, ...]
    verdict: Verdict | None = None
    why: Message | None = None


def _odds(sound: Heard, window: Window) -> tuple[float, float]:
    """That it is a call, and that it is a word which was meant for one, each against its being a stray sound."""
    possible, voices = readings(sound, cluck_due=True), Voices(sound, window, None)
    calls = [one for one in possible if one.kind in (Kind.CALL, Kind.CLUCK)]
    made_out = sum(one.chance for one in calls if one.label)
    unclear = sum(one.chance for one in calls if not one.label)
    other = sum(one.chance for one in possible if one.kind is Kind.OTHER)
    scale = _CALLS * voices.player / max(voices.stray(possible), 1e-9)
    return scale * _EACH * made_out, scale * (_EACH * unclear + _OTHER_WORD * other)


def _candidates(window: Window) -> Iterator[tuple[Heard | None, float, float]]:
    """Each sound with the weights of its being the first call, clear and unclear. Last comes there being none."""
    sounds = window.answers()
    odds = [_odds(sound, window) for sound in sounds]
    none_yet = 1.0
    for index, (sound, (clear, unclear)) in enumerate(zip(sounds, odds, strict=True)):
        # Weights are against the later sounds being whatever they likeliest are, so that long recordings stay finite.
        share = 1.0
        for later, (its_odds, _) in zip(sounds[index + 1 :], odds[index + 1 :], strict=True):
            if later.start - sound.start <= _TURN:
                rarer = _AT_ONCE if later.start - sound.start <= PAWN_GRACE else _NEXT_CALL
                share *= (1 + rarer * its_odds) / (1 + _NEXT_CALL * its_odds)
        none_yet /= 1 + _NEXT_CALL * clear
        yield sound, none_yet * clear * share, none_yet * unclear * share
    yield None, none_yet * _NONE, 0.0


def time_gap(window: Window, limit: float, heard_up_to: float) -> Gap:
    candidates = list(_candidates(window))
    call = max(candidates, key=lambda one: one[1])[0]
    timely = [one for one in candidates if one[0] and window.in_time(one[0], limit)]
    fair, late = sum(one[1] for one in timely), sum(one[1] + one[2] for one in candidates if one not in timely)
    missed = unheard(window, False, lambda time: _CALLS * max(0.0, time - window.shown), window.shown + limit)
    total = sum(one[1] + one[2] for one in timely) + late * (1 + missed) + window.deaf * late
    verdict, why = decide(fair / total, late / total), "parrattle-why-gap-doubt"
    doubt = max(timely, key=lambda one: one[1] + one[2])[0] if timely else None
    if verdict is Verdict.FAIR and (call := max(timely, key=lambda one: one[1])[0]):
        why = "parrattle-why-gap-within-error" if call.start - window.shown > limit else "parrattle-why-gap-within"
    elif window.deaf:
        why = "parrattle-why-gap-deaf"
    elif verdict is Verdict.UNSURE and not doubt:
        why = "parrattle-why-din"
    elif verdict is Verdict.FOUL and call and not call.sure and window.in_time(call, limit + WORST_ERROR):
        verdict, why = Verdict.UNSURE, "parrattle-why-gap-unclear"
    elif verdict is Verdict.FOUL and (call or window.ran_out(limit, heard_up_to, closed=False)):
        why = "parrattle-why-gap-late" if call else "parrattle-why-gap-none"
    elif verdict is Verdict.FOUL:
        verdict, why = Verdict.UNSURE, "parrattle-why-gap-cut-short"
    end = call.start if call else heard_up_to
    between = tuple(sound for sound in window.sounds if sound.end > window.shown and sound.start < end)
    error = window.error + (min(call.error, WORST_ERROR) if call else 0.0)
    seconds = doubt.start - window.shown if doubt else 0.0
    return Gap(
        window.shown, call and _as_call(call), error, between, verdict, Message(why, limit=limit, seconds=seconds)
    )


def _as_call(sound: Heard) -> Heard:
    """Under the reading that makes it one."""
    calls = (one for one in sound.readings if one.kind in (Kind.CALL, Kind.CLUCK))
    if sound.call or not (best := next(calls, None)):
        return sound
    return replace(sound, kind=best.kind, call=best.label, sure=False, resembles=None, swap_out=None, command=None)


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
