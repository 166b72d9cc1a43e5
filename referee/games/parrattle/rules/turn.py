"""Rules on one turn from its timed sounds.

Each hypothesis of what the player said is ruled exactly. The weights of those that are fair, and of those that are
fouls, are summed, and the costs decide. So a new kind of doubt is a new term in a weight, and never a new branch here.

`rule_turn` is asked again as more is heard. It answers None while waiting may still settle the matter, and a fair
verdict may yet be taken back, by a second cluck or by a filler inside the call.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from referee.core.events import DROWNING
from referee.core.messages import Message
from referee.core.window import Window
from referee.games.parrattle.rules.calls import Due
from referee.games.parrattle.rules.cards import CLUCK, quoted
from referee.games.parrattle.rules.decision import decide
from referee.games.parrattle.rules.evidence import unheard
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.hypotheses import RIGHT, Habits, hypotheses
from referee.games.parrattle.rules.ruling import UNCLEAR, Reason, Ruling, Verdict
from referee.games.parrattle.rules.transcript import rule_transcript

CUT_SHORT = Message("parrattle-why-cut-short")
LATE_CALL = 1.5
"""Seconds past the limit for which a question waits, as a late call shows that the sounds before it were none."""
_WORTH_WAITING = {Verdict.FOUL: 1.0, Verdict.FAIR: 0.25, Verdict.UNSURE: 0.04}
"""The chance that the call is still to come, from which each verdict waits for it."""
_CUT_SHORT_SHARE = 0.003
"""How seldom a turn's sound ends before its player has called."""
_MAYBE = {Reason.FILLER: "parrattle-why-maybe-filler", Reason.STUTTER: "parrattle-why-maybe-stutter"}


def question(foul: Ruling, due: Due, why: str = "parrattle-why-maybe-wrong") -> Ruling:
    """A foul that is not sure enough to give."""
    if foul.reason in _MAYBE:
        message = Message(_MAYBE[foul.reason])
    elif foul.reason is Reason.WRONG_CALL and foul.heard:
        twice = foul.heard in due.calls
        message = Message("parrattle-why-maybe-two-clucks") if twice else Message(why, call=quoted(foul.heard))
    else:
        message = UNCLEAR
    return replace(foul, verdict=Verdict.UNSURE, why=message, reason=None)


def _why_unheard(window: Window) -> Message:
    if window.deaf:
        return Message("parrattle-why-deaf")
    return Message("parrattle-why-din") if window.din >= DROWNING else UNCLEAR


def _outcomes(
    window: Window, due: Due, rules: HouseRules, now: float, closed: bool, seat: int | None
) -> Iterator[tuple[Ruling | None, float, bool]]:
    """Each ruling with its weight, and whether the call is yet to come in it. None is too soon to say."""
    habits, limit = Habits(window, due, rules), window.shown + rules.limit + window.error
    missed = RIGHT * unheard(window, CLUCK in due.calls, habits.begun_by, min(now, limit))
    ran_out = window.ran_out(rules.limit, now, closed)
    for hypothesis in hypotheses(window, due, rules, seat):
        transcript, weight, waiting = hypothesis.transcript, hypothesis.weight, hypothesis.call is None
        ruling = rule_transcript(transcript, window, due, rules, now, closed)
        called = hypothesis.call and window.in_time(hypothesis.call.sound, rules.limit)
        if waiting:
            if not ruling or ran_out:
                yield Ruling(Verdict.UNSURE, _why_unheard(window)), weight * missed, False
            weight *= habits.still_to_call(transcript, now)
        if not ruling and closed:
            yield Ruling(Verdict.UNSURE, CUT_SHORT), weight * _CUT_SHORT_SHARE, False
        elif ruling and ruling.verdict is Verdict.FOUL and (called or not ran_out):
            # Two voices at once can sound like anything, and the more so the plainer they both are.
            clear = math.prod(1 - said.sound.overlap**2 for said in transcript)
            yield ruling, weight * clear, waiting
            yield question(ruling, due, "parrattle-why-several-voices"), weight * (1 - clear), False
        else:
            yield ruling, weight, waiting or not ruling


def rule_turn(
    window: Window, due: Due, rules: HouseRules, heard_up_to: float, closed: bool = False, seat: int | None = None
) -> Ruling | None:
    """`closed` means that the turn's sound ends at `heard_up_to`, so there is always a ruling.

    With the player's `seat`, what is known of their voice counts too.
    """
    weights: dict[Ruling, float] = defaultdict(float)
    total = to_come = 0.0
    for ruling, weight, waiting in _outcomes(window, due, rules, heard_up_to, closed, seat):
        total, to_come = total + weight, to_come + weight * waiting
        if ruling and weight:
            weights[ruling] += weight
    chances = {one: sum(weights[each] for each in weights if each.verdict is one) / total for one in Verdict}
    verdict = decide(chances[Verdict.FAIR], chances[Verdict.FOUL])
    patient = not closed and not window.ran_out(rules.limit + LATE_CALL, heard_up_to, closed)
    # A question also waits if the call that may still come is all that keeps it from being a foul.
    ripening = verdict is Verdict.UNSURE and decide(0.0, chances[Verdict.FOUL] + to_come / total) is Verdict.FOUL
    worth_waiting = ripening or to_come / total > _WORTH_WAITING[verdict]
    if (patient and worth_waiting) or not (closed or sum(chances.values()) > 0.5):
        return None
    # A question is about the likeliest thing that may be wrong.
    meant = (Verdict.UNSURE, Verdict.FOUL) if verdict is Verdict.UNSURE else (verdict,)
    likeliest = max((one for one in weights if one.verdict in meant), key=weights.__getitem__)
    if likeliest.verdict is not verdict:
        likeliest = question(likeliest, due)
    return replace(likeliest, foul_chance=round(chances[Verdict.FOUL], 4))
