"""The ruling on one turn's sounds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from types import SimpleNamespace

from referee.store.upgrade.v1.log import Entry, Event, Heard, Json
from referee.store.upgrade.v1.parrattle.calls import (
    PARRA,
    Due,
    quoted,
    why,
)

Rules = SimpleNamespace
REACTION = 0.15
WORST_ERROR = 0.15
MOST_SOUNDS = 200
_SHORTEST_CALL = 0.25
_ROUNDING = 1e-06


@dataclass(frozen=True)
class Window:
    shown: float
    error: float = 0.0
    reaction: float = REACTION
    sounds: tuple[Heard, ...] = ()
    deaf: bool = False
    playback: tuple[Event, ...] = ()

    def with_event(self, event: Entry) -> "Window":
        match event:
            case Heard() if event.end > self.shown:
                return replace(self, sounds=(*self.sounds[1 - MOST_SOUNDS :], event))
            case Event(event="Silence") if not self.deaf and event.end - max(event.start, self.shown) >= _SHORTEST_CALL:
                return replace(self, deaf=True)
            case Event(event="Playback") if event.end > self.shown:
                return replace(self, playback=(*self.playback, event))
        return self

    def answers(self) -> list[Heard]:
        return [
            replace(sound, sure=False, stalled=False) if self._under_playback(sound) else sound
            for sound in sorted(self.sounds, key=lambda sound: sound.start)
            if sound.start > self.shown + self.reaction + _ROUNDING
        ]

    def _under_playback(self, sound: Heard) -> bool:
        return sound.kind != "noise" and any(own.start <= sound.start < own.end for own in self.playback)

    def in_time(self, sound: Heard, limit: float) -> bool:
        return sound.start - self.shown <= limit + self.error + min(sound.error, WORST_ERROR) + _ROUNDING

    def ran_out(self, limit: float, heard_up_to: float, closed: bool = False) -> bool:
        return heard_up_to - self.shown >= limit + (-_ROUNDING if closed else self.error + WORST_ERROR)


@dataclass(frozen=True)
class Ruling:
    verdict: str
    why: Json
    reason: str | None = None
    heard: str | None = None
    start: float | None = None
    losers: tuple[int, ...] = ()


FILLER_REACH = 0.5
LONGEST_CALL = 2.0
LONGEST_PAUSE = 0.7
PAWN_GRACE = 1.0
DOUBLE_CLUCK = (0.12, 0.5)
_HIDES_A_CALL = 0.75
_OVERLAP = 0.05
_LONGEST_KNOCK = 0.1
CARD_SETTLES = 0.35


def is_knock(sound: Heard) -> bool:
    return sound.kind == "noise" and sound.end - sound.start <= _LONGEST_KNOCK


def _ruling(verdict: str, why: Json, sound: Heard | None, reason: str | None = None) -> Ruling:
    if sound is None:
        return Ruling(verdict, why, reason)
    return Ruling(verdict, why, reason, _call_in(sound), sound.start)


def _call_in(sound: Heard) -> str | None:
    return "cluck" if sound.kind == "cluck" else sound.text if sound.kind == "call" else None


def _may_be_right(sound: Heard, due: Due) -> bool:
    return not sound.sure or (sound.kind == "other" and sound.text in due.calls)


def is_one_voice(sound: Heard) -> bool:
    return sound.sure and "two voices" not in sound.possible


def _not_ruled_out(sound: Heard, due: Due) -> bool:
    return "two voices" in sound.possible or any(call.removeprefix("parra-") in sound.possible for call in due.calls)


def _best_reading(sound: Heard, due: Due) -> Heard:
    if sound.sure:
        return sound
    if sound.stalled and "parrot" in due.calls:
        return replace(sound, kind="call", text="parrot", stalled=False)
    [right, *others] = due.calls
    second_reading = sound.lone and sound.text == right
    runner_up = sound.kind == "call" and sound.text not in PARRA and (right in sound.possible)
    return replace(sound, kind="call", text=right) if not others and (second_reading or runner_up) else sound


def _grace(cluck: Heard) -> float:
    return PAWN_GRACE * (2 if "knock" in cluck.possible else 1)


def _find_call(window: Window, due: Due, timely: Sequence[Heard]) -> tuple[Heard | None, list[Heard]]:
    for index, sound in enumerate(timely):
        the_card = "knock" in sound.possible and sound.start - window.shown <= CARD_SETTLES
        if the_card and ("cluck" not in due.calls or any(later.kind == "cluck" for later in timely[index + 1 :])):
            continue
        if sound.kind == "cluck" and "cluck" not in due.calls:
            words = (later for later in window.answers()[index + 1 :] if later.kind == "call")
            tail = any(is_knock(knock) and 0 <= sound.start - knock.start <= CARD_SETTLES for knock in window.sounds)
            if not sound.sure or tail or any(word.start - sound.start <= _grace(sound) for word in words):
                continue
        if _call_in(sound):
            return (sound, list(timely[:index]))
    return (None, list(timely))


def _slip(before: Sequence[Heard], due: Due, rules: Rules) -> Ruling | None:
    for sound in before:
        if sound.kind == "stutter" and rules.stutters and is_one_voice(sound):
            return _ruling("foul", why("stutter"), sound, "stutter")
        if sound.stalled and rules.stutters and ("parrot" not in due.calls) and ("two voices" not in sound.possible):
            return _ruling("foul", why("stalled"), sound, "hesitation")
        if _may_be_right(sound, due):
            if sound.kind not in ("noise", "cluck"):
                return None
        elif sound.kind == "other" and rules.strict and (not sound.stalled):
            return _ruling("foul", why("other-word", due=due.why), sound, "wrong-call")
    return None


def _right(call: Heard, sounds: Sequence[Heard], due: Due, rules: Rules) -> Ruling:
    lead = [sound for sound in sounds if sound is not call and sound.start < call.end]
    near = [sound for sound in lead if call.start - sound.end <= FILLER_REACH]
    fillers = [sound for sound in lead if sound.kind == "filler" and rules.fillers]
    if any(is_one_voice(sound) and sound in near for sound in fillers):
        return _ruling("foul", why("filler"), call, "filler")
    if any(sound.sure or sound in near for sound in fillers):
        return _ruling("unsure", why("maybe-filler"), call)
    stumbles = [sound for sound in lead if (sound.kind == "stutter" or sound.stalled) and rules.stutters]
    if any(sound.sure or sound in near for sound in stumbles):
        return _ruling("unsure", why("maybe-stutter"), call)
    if call.end - call.start > LONGEST_CALL and rules.stutters and is_one_voice(call):
        return _ruling("foul", why("dragged"), call, "hesitation")
    soonest, latest = DOUBLE_CLUCK
    for again in sounds:
        if call.kind == again.kind == "cluck" and soonest <= round(again.start - call.start, 6) <= latest:
            if call.sure and again.sure and ("knock" not in call.possible + again.possible):
                return _ruling("foul", why("two-clucks"), call, "wrong-call")
            return _ruling("unsure", why("maybe-two-clucks"), call)
    return _ruling("fair", due.why, call)


def _settled(call: Heard, due: Due) -> float:
    if call.kind == "cluck":
        return call.start + _grace(call)
    return call.end + LONGEST_PAUSE if call.text == "parrot" and due.calls & PARRA.keys() else -math.inf


def _half_of_a_parra_call(call: Heard, sounds: Sequence[Heard], due: Due) -> bool:
    speech = [sound for sound in sounds if sound.kind not in ("noise", "cluck")]
    return any(
        (
            f"parra-{second.text}" in due.calls
            and second.start - first.end <= LONGEST_PAUSE
            and (call is second or (call is first and call.text == "parrot"))
            for first, second in pairwise(speech)
        )
    )


def _wrong(call: Heard, sounds: Sequence[Heard], due: Due) -> Ruling:
    said = quoted(_call_in(call) or "")
    voices = (sound for sound in sounds if sound is not call and sound.kind not in ("noise", "cluck"))
    if any(min(voice.end, call.end) - max(voice.start, call.start) > _OVERLAP for voice in voices):
        return _ruling("unsure", why("several-voices", call=said), call)
    if call.text == "parrattle":
        return _ruling("unsure", why("no-race", call=said), call)
    doubts = [
        sound
        for sound in sounds
        if sound is not call
        and sound.start < call.start + _grace(call) * (call.kind == "cluck")
        and (_may_be_right(sound, due) or (sound.kind == "other" and _not_ruled_out(sound, due)))
        and (sound.kind not in ("noise", "cluck") or "cluck" in due.calls)
    ]
    if doubts or not call.sure or _not_ruled_out(call, due) or _half_of_a_parra_call(call, sounds, due):
        return _ruling("unsure", why("maybe-wrong", call=said), call)
    return _ruling("foul", due.why, call, "wrong-call")


def _doubt(window: Window, timely: Sequence[Heard], due: Due) -> Ruling | None:
    if window.deaf:
        return Ruling("unsure", why("deaf"))
    early = [
        sound
        for sound in window.sounds
        if sound.start <= window.shown + window.reaction and sound.end > window.shown + _HIDES_A_CALL
    ]
    for sound in (*timely, *early):
        if is_knock(sound):
            likely = due.rule != "unseen" or not sound.sure
            unclear = "cluck" in due.calls and likely and (sound.start > window.shown + CARD_SETTLES)
        elif sound.kind == "cluck" and "cluck" not in due.calls:
            unclear = False
        else:
            two_voices = _call_in(sound) is not None and sound in early
            like_it = _may_be_right(sound, due) or _not_ruled_out(sound, due) or _call_in(sound) in due.calls
            unclear = two_voices or like_it
        if unclear or (sound.stalled and "parrot" in due.calls):
            return _ruling("unsure", why("unclear"), sound)
        if sound.kind == "command":
            return Ruling("unsure", why("talking-to-me"))
    return None


def _too_late(window: Window, timely: Sequence[Heard], rules: Rules) -> Ruling:
    if filler := next((sound for sound in timely if sound.kind == "filler" and rules.fillers), None):
        return _ruling("foul", why("filler-alone"), filler, "filler")
    late = next((sound for sound in window.answers() if _call_in(sound) and sound not in timely), None)
    return _ruling("foul", why("late", limit=rules.limit), late, "hesitation")


def rule_turn(window: Window, due: Due, rules: Rules, heard_up_to: float) -> Ruling | None:
    window = replace(window, sounds=tuple(_best_reading(sound, due) for sound in window.sounds))
    sounds = window.answers()
    timely = [sound for sound in sounds if window.in_time(sound, rules.limit)]
    stammered = not rules.stutters and any(sound.kind == "stutter" or sound.stalled for sound in timely)
    limit = rules.limit + LONGEST_CALL * stammered
    timely = [sound for sound in sounds if window.in_time(sound, limit)]
    call, before = _find_call(window, due, timely)
    if slip := _slip(before, due, rules):
        return slip
    if call and _call_in(call) in due.calls:
        return _right(call, sounds, due, rules)
    if call:
        return _wrong(call, sounds, due) if heard_up_to >= _settled(call, due) else None
    if window.ran_out(limit, heard_up_to):
        return _doubt(window, timely, due) or _too_late(window, timely, rules)
    return None
