"""Rules on one turn from its timed sounds.

The first game word after the card is the call. What came before it can spoil it (a stutter, a filler) or put it
in doubt; what follows it is table talk. A foul needs a sure hearing with no earlier sound that may have been the
right call. Any doubt that does not read as a right call becomes a question to the table.

`rule_turn` is asked again as more is heard. It answers None until it can rule, and a fair verdict may still be
taken back, by a second cluck or by a filler inside the call.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from referee.core.events import Heard, Kind, Origin
from referee.core.messages import Message
from referee.core.window import Window
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import CLUCK, PARRA_COLOURS, PARRATTLE, quoted
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import UNCLEAR, Reason, Ruling, Verdict

# In seconds, as docs/parrattle.md rules them.
FILLER_REACH = 0.5
LONGEST_CALL = 2.0
LONGEST_PAUSE = 0.7
PAWN_GRACE = 1.0
DOUBLE_CLUCK = (0.12, 0.5)

_HIDES_A_CALL = 0.75
"""Seconds after the card. A sound that began too early and lasts this long has room for a quick call in it."""
_OVERLAP = 0.05
"""Seconds that two utterances must share to be two voices: the error on a start."""
_LONGEST_KNOCK = 0.1
"""Seconds. No syllable is this short."""
CARD_SETTLES = 0.35
"""Seconds in which a card that is laid goes on making noise, from recordings of cards."""
CUT_SHORT = Message("parrattle-why-cut-short")


def is_knock(sound: Heard) -> bool:
    return sound.kind is Kind.NOISE and sound.end - sound.start <= _LONGEST_KNOCK


def _ruling(verdict: Verdict, why: Message, sound: Heard | None, reason: Reason | None = None) -> Ruling:
    if sound is None:
        return Ruling(verdict, why, reason)
    return Ruling(verdict, why, reason, sound.call, sound.start)


def _may_be_right(sound: Heard, due: Due) -> bool:
    return not sound.sure or sound.resembles in due.calls


def is_one_voice(sound: Heard) -> bool:
    return sound.sure and not sound.overlapped


def _not_ruled_out(sound: Heard, due: Due) -> bool:
    """Whether the due call is among the recogniser's alternatives, or another voice may have hidden it."""
    return sound.overlapped or any(call.removeprefix("parra-") in sound.alternatives for call in due.calls)


def _best_reading(sound: Heard, due: Due) -> Heard:
    """Most calls are right, so a doubtful word that may well be the one call that is due is best read as that."""
    if sound.sure:
        return sound
    if sound.stalled and "parrot" in due.calls:
        return replace(sound, kind=Kind.CALL, call="parrot", resembles=None, stalled=False)
    [right, *others] = due.calls
    second_reading = sound.lone and sound.resembles == right
    runner_up = sound.kind is Kind.CALL and sound.call not in PARRA_COLOURS and right in sound.alternatives
    if others or not (second_reading or runner_up):
        return sound
    return replace(sound, kind=Kind.CALL, call=right, resembles=None)


def _grace(cluck: Heard) -> float:
    """Seconds in which a word shows that a cluck was a pawn: twice as many if it was none too clear."""
    return PAWN_GRACE * (2 if cluck.may_be_knock else 1)


def _find_call(window: Window, due: Due, timely: Sequence[Heard]) -> tuple[Heard | None, list[Heard]]:
    """The call, and the sounds before it. A cluck is passed over if it may be a pawn or a card, and is not needed."""
    for index, sound in enumerate(timely):
        the_card = sound.may_be_knock and sound.start - window.shown <= CARD_SETTLES
        if the_card and (CLUCK not in due.calls or any(later.kind is Kind.CLUCK for later in timely[index + 1 :])):
            continue
        if sound.kind is Kind.CLUCK and CLUCK not in due.calls:
            words = (later for later in window.answers()[index + 1 :] if later.kind is Kind.CALL)
            tail = any(is_knock(knock) and 0 <= sound.start - knock.start <= CARD_SETTLES for knock in window.sounds)
            if not sound.sure or tail or any(word.start - sound.start <= _grace(sound) for word in words):
                continue
        if sound.call:
            return sound, list(timely[:index])
    return None, list(timely)


def _slip(before: Sequence[Heard], due: Due, rules: HouseRules) -> Ruling | None:
    """A fault that needs no call after it."""
    for sound in before:
        if sound.kind is Kind.STUTTER and rules.stutters and is_one_voice(sound):
            return _ruling(Verdict.FOUL, Message("parrattle-why-stutter"), sound, Reason.STUTTER)
        # "Parrot" with its last sound lost is heard as a stalled "parra".
        if sound.stalled and rules.stutters and "parrot" not in due.calls and not sound.overlapped:
            return _ruling(Verdict.FOUL, Message("parrattle-why-stalled"), sound, Reason.HESITATION)
        if _may_be_right(sound, due):
            if sound.kind not in (Kind.NOISE, Kind.CLUCK):
                return None
        elif sound.kind is Kind.OTHER and rules.strict and not sound.stalled:
            return _ruling(Verdict.FOUL, Message("parrattle-why-other-word", due=due.why), sound, Reason.WRONG_CALL)
    return None


def _right(call: Heard, sounds: Sequence[Heard], due: Due, rules: HouseRules) -> Ruling:
    lead = [sound for sound in sounds if sound is not call and sound.start < call.end]
    near = [sound for sound in lead if call.start - sound.end <= FILLER_REACH]
    fillers = [sound for sound in lead if sound.kind is Kind.FILLER and rules.fillers]
    if any(is_one_voice(sound) and sound in near for sound in fillers):
        return _ruling(Verdict.FOUL, Message("parrattle-why-filler"), call, Reason.FILLER)
    if any(sound.sure or sound in near for sound in fillers):
        return _ruling(Verdict.UNSURE, Message("parrattle-why-maybe-filler"), call)
    stumbles = [sound for sound in lead if (sound.kind is Kind.STUTTER or sound.stalled) and rules.stutters]
    if any(sound.sure or sound in near for sound in stumbles):
        return _ruling(Verdict.UNSURE, Message("parrattle-why-maybe-stutter"), call)
    if call.end - call.start > LONGEST_CALL and rules.stutters and is_one_voice(call):
        return _ruling(Verdict.FOUL, Message("parrattle-why-dragged"), call, Reason.HESITATION)
    soonest, latest = DOUBLE_CLUCK
    for again in sounds:
        if call.kind is again.kind is Kind.CLUCK and soonest <= round(again.start - call.start, 6) <= latest:
            if call.sure and again.sure and not (call.may_be_knock or again.may_be_knock):
                return _ruling(Verdict.FOUL, Message("parrattle-why-two-clucks"), call, Reason.WRONG_CALL)
            return _ruling(Verdict.UNSURE, Message("parrattle-why-maybe-two-clucks"), call)
    return _ruling(Verdict.FAIR, due.why, call)


def _settled(call: Heard, due: Due) -> float:
    """How far hearing must have got before a call can be ruled wrong."""
    if call.kind is Kind.CLUCK:
        return call.start + _grace(call)
    if call.call == "parrot" and due.calls & PARRA_COLOURS.keys():
        return call.end + LONGEST_PAUSE
    # A voice that began under the call is reported after it. A table with real cards does not wait for that.
    return call.end if call.source is Origin.MICROPHONE and due.rule is not Rule.UNSEEN else -math.inf


def _half_of_a_parra_call(call: Heard, sounds: Sequence[Heard], due: Due) -> bool:
    """Its first half is easily heard as "parrot", or as some other word."""
    speech = [sound for sound in sounds if sound.kind not in (Kind.NOISE, Kind.CLUCK)]
    return any(
        f"parra-{second.call or second.resembles or second.swap_out}" in due.calls
        and second.start - first.end <= LONGEST_PAUSE
        and (call is second or (call is first and call.call == "parrot"))
        for first, second in pairwise(speech)
    )


def _wrong(call: Heard, sounds: Sequence[Heard], due: Due) -> Ruling:
    said = quoted(call.call or "")
    voices = (sound for sound in sounds if sound is not call and sound.kind not in (Kind.NOISE, Kind.CLUCK))
    if any(min(voice.end, call.end) - max(voice.start, call.start) > _OVERLAP for voice in voices):
        return _ruling(Verdict.UNSURE, Message("parrattle-why-several-voices", call=said), call)
    if call.call == PARRATTLE:
        return _ruling(Verdict.UNSURE, Message("parrattle-why-no-race", call=said), call)
    # A doubtful noise is far more often a card than a word, but it can well be a cluck.
    doubts = [
        sound
        for sound in sounds
        if sound is not call
        and sound.start < call.start + _grace(call) * (call.kind is Kind.CLUCK)
        and (_may_be_right(sound, due) or (sound.kind is Kind.OTHER and _not_ruled_out(sound, due)))
        and (sound.kind not in (Kind.NOISE, Kind.CLUCK) or CLUCK in due.calls)
    ]
    if doubts or not call.sure or _not_ruled_out(call, due) or _half_of_a_parra_call(call, sounds, due):
        return _ruling(Verdict.UNSURE, Message("parrattle-why-maybe-wrong", call=said), call)
    return _ruling(Verdict.FOUL, due.why, call, Reason.WRONG_CALL)


def _doubt(window: Window, timely: Sequence[Heard], due: Due) -> Ruling | None:
    """Why the call may have been made although none was heard."""
    if window.deaf:
        return Ruling(Verdict.UNSURE, Message("parrattle-why-deaf"))
    early = [
        sound
        for sound in window.sounds
        if sound.start <= window.shown + window.reaction and sound.end > window.shown + _HIDES_A_CALL
    ]
    for sound in (*timely, *early):
        if is_knock(sound):
            # Even a good ear takes some clucks for cards. But a knock is no word, and the card makes its own.
            likely = due.rule is not Rule.UNSEEN or not sound.sure
            unclear = CLUCK in due.calls and likely and sound.start > window.shown + CARD_SETTLES
        elif sound.kind is Kind.CLUCK and CLUCK not in due.calls:
            unclear = False
        else:
            # A call that began too early, and went on this long, may be two voices run together.
            two_voices = sound.call is not None and sound in early
            like_it = _may_be_right(sound, due) or _not_ruled_out(sound, due) or sound.call in due.calls
            unclear = two_voices or like_it
        if unclear or (sound.stalled and "parrot" in due.calls):
            return _ruling(Verdict.UNSURE, UNCLEAR, sound)
        if sound.kind is Kind.COMMAND:
            return Ruling(Verdict.UNSURE, Message("parrattle-why-talking-to-me"))
    return None


def _too_late(window: Window, timely: Sequence[Heard], rules: HouseRules) -> Ruling:
    if filler := next((sound for sound in timely if sound.kind is Kind.FILLER and rules.fillers), None):
        return _ruling(Verdict.FOUL, Message("parrattle-why-filler-alone"), filler, Reason.FILLER)
    late = next((sound for sound in window.answers() if sound.call and sound not in timely), None)
    why = Message("parrattle-why-late", limit=rules.limit)
    return _ruling(Verdict.FOUL, why, late, Reason.HESITATION)


def rule_turn(window: Window, due: Due, rules: HouseRules, heard_up_to: float, closed: bool = False) -> Ruling | None:
    """`closed` means that the turn's sound ends at `heard_up_to`, so there is always a ruling."""
    window = replace(window, sounds=tuple(_best_reading(sound, due) for sound in window.sounds))
    sounds = window.answers()
    timely = [sound for sound in sounds if window.in_time(sound, rules.limit)]
    # For a player whose stutters are no foul, the call starts where the stutter does.
    stammered = not rules.stutters and any(sound.kind is Kind.STUTTER or sound.stalled for sound in timely)
    limit = rules.limit + LONGEST_CALL if stammered else rules.limit
    timely = [sound for sound in sounds if window.in_time(sound, limit)]

    call, before = _find_call(window, due, timely)
    if slip := _slip(before, due, rules):
        return slip
    if call and call.call in due.calls:
        return _right(call, sounds, due, rules)
    if call:
        return _wrong(call, sounds, due) if closed or heard_up_to >= _settled(call, due) else None
    if window.ran_out(limit, heard_up_to, closed):
        return _doubt(window, timely, due) or _too_late(window, timely, rules)
    return _doubt(window, timely, due) or Ruling(Verdict.UNSURE, CUT_SHORT) if closed else None
