"""Rules on the "parrattle" race."""

from collections.abc import Collection, Sequence

from referee.core.events import Heard, Kind
from referee.core.window import Window
from referee.games.parrattle.rules.cards import PARRATTLE
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import Reason, Ruling, Verdict

WHO_WAS_SLOWEST = 'Everyone shouts "parrattle": who was the slowest?'


def is_shout(sound: Heard) -> bool:
    return sound.kind is Kind.CALL and sound.text == PARRATTLE


def listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def lost_by(losers: Collection[int], players: Sequence[str], start: float | None = None) -> Ruling:
    seats = tuple(sorted(set(losers)))
    names = listed([players[seat] for seat in seats])
    why = f'{names} {"was" if len(seats) == 1 else "were"} the slowest to shout "parrattle".'
    return Ruling(Verdict.FOUL, why, Reason.SLOWEST, None if start is None else PARRATTLE, start, seats)


def open_race(window: Window) -> Ruling:
    """One microphone cannot tell who shouted last, so the table is asked."""
    first = next(filter(is_shout, window.answers()), None)
    if first is None:
        return Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST)
    return Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST, heard=PARRATTLE, start=first.start)


def rule_race(window: Window, players: Sequence[str], rules: Sequence[HouseRules], heard_up_to: float) -> Ruling:
    """Rules on a finished race in which channel n is seat n's microphone. One player alone races the limit."""
    starts: dict[int, float] = {}
    unclear = set()
    for sound in window.answers():
        racing = sound.channel < len(players) and sound.channel not in starts
        if not racing or not window.in_time(sound, rules[sound.channel].limit):
            continue
        if is_shout(sound):
            starts[sound.channel] = sound.start
        elif not sound.sure or sound.text == PARRATTLE:
            unclear.add(sound.channel)
    if not starts and len(players) > 1:
        return Ruling(Verdict.UNSURE, 'I heard nobody shout "parrattle".')
    losers = [seat for seat in range(len(players)) if seat not in starts]
    last = None if losers else max(starts.values())
    if last is None:
        if not all(window.ran_out(rules[seat].limit, heard_up_to, closed=True) for seat in losers):
            return open_race(window)
    elif len(players) == 1:
        return Ruling(Verdict.FAIR, 'You shouted "parrattle" in time.', heard=PARRATTLE, start=last)
    else:
        losers = [seat for seat, start in starts.items() if round(last - start, 6) <= rules[seat].tie]
    return open_race(window) if unclear.intersection(losers) else lost_by(losers, players, last)
