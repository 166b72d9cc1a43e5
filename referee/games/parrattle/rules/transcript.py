"""The rules of one turn, for somebody who knows exactly what the player said and when. Nothing here is in doubt.

The first game word after the card is the call. What came before it can spoil it, and what follows it is table talk.
"""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.events import Heard, Kind
from referee.core.messages import Message
from referee.core.window import Window
from referee.games.parrattle.rules.calls import Due
from referee.games.parrattle.rules.cards import CLUCK, PARRATTLE, quoted
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import UNCLEAR, Reason, Ruling, Verdict

# In seconds, as docs/parrattle.md rules them.
FILLER_REACH = 0.5
LONGEST_CALL = 2.0
LONGEST_PAUSE = 0.7
PAWN_GRACE = 1.0
DOUBLE_CLUCK = (0.12, 0.5)


class Said(NamedTuple):
    """A sound of the player's, under one reading. A call with no label is one that could not be made out."""

    kind: Kind
    label: str | None
    sound: Heard

    @property
    def is_call(self) -> bool:
        return self.kind in (Kind.CALL, Kind.CLUCK)

    @property
    def stalled(self) -> bool:
        return self.kind is Kind.OTHER and self.label is not None


def _ruling(verdict: Verdict, why: Message, said: Said | None, reason: Reason | None = None) -> Ruling:
    if said is None:
        return Ruling(verdict, why, reason)
    return Ruling(verdict, why, reason, said.label if said.is_call else None, said.sound.start)


def _foul(why: str, said: Said | None, reason: Reason) -> Ruling:
    return _ruling(Verdict.FOUL, Message(why), said, reason)


def _right(call: Said, transcript: Sequence[Said], due: Due, rules: HouseRules) -> Ruling:
    start, end = call.sound.start, call.sound.end
    fillers = [said.sound for said in transcript if said.kind is Kind.FILLER and said.sound.start < end]
    if fillers and rules.fillers:
        if start - fillers[-1].end <= FILLER_REACH:
            return _foul("parrattle-why-filler", call, Reason.FILLER)
        return _ruling(Verdict.UNSURE, Message("parrattle-why-maybe-filler"), call)
    if end - start > LONGEST_CALL and rules.stutters:
        return _foul("parrattle-why-dragged", call, Reason.HESITATION)
    gaps = (round(said.sound.start - start, 6) for said in transcript if said.kind is call.kind is Kind.CLUCK)
    if any(DOUBLE_CLUCK[0] <= gap <= DOUBLE_CLUCK[1] for gap in gaps):
        return _foul("parrattle-why-two-clucks", call, Reason.WRONG_CALL)
    return _ruling(Verdict.FAIR, due.why, call)


def _called(call: Said, transcript: Sequence[Said], due: Due, rules: HouseRules) -> Ruling:
    if call.label is None:
        return _ruling(Verdict.UNSURE, UNCLEAR, call)
    if call.label in due.calls:
        return _right(call, transcript, due, rules)
    if call.label == PARRATTLE:
        return _ruling(Verdict.UNSURE, Message("parrattle-why-no-race", call=quoted(PARRATTLE)), call)
    return _ruling(Verdict.FOUL, due.why, call, Reason.WRONG_CALL)


def _no_call(transcript: Sequence[Said], timely: Sequence[Said], rules: HouseRules) -> Ruling:
    if any(said.kind is Kind.COMMAND for said in timely):
        return Ruling(Verdict.UNSURE, Message("parrattle-why-talking-to-me"))
    if filler := next((said for said in timely if said.kind is Kind.FILLER and rules.fillers), None):
        return _foul("parrattle-why-filler-alone", filler, Reason.FILLER)
    late = next((said for said in transcript if said.is_call and said not in timely), None)
    return _ruling(Verdict.FOUL, Message("parrattle-why-late", limit=rules.limit), late, Reason.HESITATION)


def rule_transcript(
    transcript: Sequence[Said], window: Window, due: Due, rules: HouseRules, heard_up_to: float, closed: bool
) -> Ruling | None:
    """None while the player can still make a call, or finish one."""
    limit = rules.limit
    # For a player whose stutters are no foul, the call starts where the stutter does.
    stammers = (said for said in transcript if said.kind is Kind.STUTTER or said.stalled)
    if not rules.stutters and any(window.in_time(said.sound, limit) for said in stammers):
        limit += LONGEST_CALL
    timely = [said for said in transcript if window.in_time(said.sound, limit)]
    for index, said in enumerate(timely):
        later = transcript[index + 1 :]
        if said.kind is Kind.STUTTER and rules.stutters:
            return _foul("parrattle-why-stutter", said, Reason.STUTTER)
        if said.stalled and rules.stutters:
            stuck = later or closed or heard_up_to > said.sound.end + LONGEST_PAUSE
            return _foul("parrattle-why-stalled", said, Reason.HESITATION) if stuck else None
        if said.kind is Kind.OTHER and rules.strict and not said.stalled:
            return _ruling(Verdict.FOUL, Message("parrattle-why-other-word", due=due.why), said, Reason.WRONG_CALL)
        if said.kind is Kind.CLUCK and CLUCK not in due.calls:
            # It was a pawn being set down, if a word follows soon.
            grace = said.sound.start + PAWN_GRACE
            if any(word.kind is Kind.CALL and word.sound.start <= grace for word in later):
                continue
            if heard_up_to < grace and not closed:
                return None
        if said.is_call:
            return _called(said, transcript, due, rules)
    return _no_call(transcript, timely, rules) if window.ran_out(limit, heard_up_to, closed) else None
