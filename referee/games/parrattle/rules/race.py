"""Rules on the "parrattle" race."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from referee.core.events import Heard, Kind, Origin
from referee.core.messages import Message, listed
from referee.core.players import Player
from referee.core.window import Window
from referee.games.parrattle.rules.cards import PARRATTLE
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import UNCLEAR, Reason, Ruling, Verdict

Players = Sequence[Player[HouseRules]]
WHO_WAS_SLOWEST = Message("parrattle-why-who-was-slowest")


def is_shout(sound: Heard) -> bool:
    return sound.call == PARRATTLE


def as_shout(sound: Heard) -> Heard:
    return replace(sound, kind=Kind.CALL, call=PARRATTLE, resembles=None, swap_out=None, command=None)


def longest_limit(players: Players) -> float:
    return max(player.rules.limit for player in players)


def lost_by(losers: Collection[int], players: Players, start: float | None = None) -> Ruling:
    seats = tuple(sorted(set(losers)))
    why = Message("parrattle-why-slowest", count=len(seats), players=listed(players[seat].name for seat in seats))
    return Ruling(Verdict.FOUL, why, Reason.SLOWEST, None if start is None else PARRATTLE, start, seats)


def open_race(window: Window) -> Ruling:
    """One microphone cannot tell who shouted last, so the table is asked."""
    first = next(filter(is_shout, window.answers()), None)
    if first is None:
        return Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST)
    return Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST, heard=PARRATTLE, start=first.start)


def rule_race(window: Window, players: Players, heard_up_to: float) -> Ruling:
    """Rules on a finished race in which channel n is seat n's microphone. One player alone races the limit."""
    rules = [player.rules for player in players]
    starts: dict[int, float] = {}
    delays: dict[int, float] = {}
    unclear = set()
    for sound in window.answers():
        racing = sound.channel < len(players) and sound.channel not in starts
        if not racing or not window.in_time(sound, rules[sound.channel].limit):
            continue
        if is_shout(sound):
            starts[sound.channel] = sound.start
            delays[sound.channel] = sound.error if sound.source is Origin.TAP else 0.0
        elif not sound.sure or sound.resembles == PARRATTLE:
            unclear.add(sound.channel)
    if not starts and len(players) > 1:
        return Ruling(Verdict.UNSURE, Message("parrattle-why-nobody-shouted"))
    losers = [seat for seat in range(len(players)) if seat not in starts]
    last = None if losers else max(starts.values())
    if last is None:
        if not all(window.ran_out(rules[seat].limit, heard_up_to, closed=True) for seat in losers):
            return open_race(window)
    elif len(players) == 1:
        return Ruling(Verdict.FAIR, Message("parrattle-why-shouted-in-time"), heard=PARRATTLE, start=last)
    else:
        losers = [seat for seat, start in starts.items() if round(last - start, 6) <= rules[seat].tie]
        # A phone's press is known only to within the network's delay, and that must not cost anybody the pile.
        earliest = max(starts[seat] - delays[seat] for seat in losers)
        if any(start + delays[seat] > earliest for seat, start in starts.items() if seat not in losers):
            return open_race(window)
    return open_race(window) if unclear.intersection(losers) else lost_by(losers, players, last)


def hear_race(window: Window, players: Players, heard_up_to: float, closed: bool) -> Ruling | None:
    """With one microphone. Other words only cost time, so there is no ruling before a shout or the limit."""
    answers = window.answers()
    if not (closed or any(map(is_shout, answers)) or window.ran_out(longest_limit(players), heard_up_to, closed)):
        return None
    if len(players) > 1:
        return open_race(window)
    said = next((sound for sound in answers if sound.call), None)
    # A recorded answer that holds another call is all the answer that there is.
    ruling = rule_race(window, players, math.inf if said else heard_up_to)
    if ruling.verdict is Verdict.FAIR:
        return ruling
    if ruling.verdict is Verdict.UNSURE or window.deaf:
        return Ruling(Verdict.UNSURE, UNCLEAR)
    why = Message("parrattle-why-no-shout-in-time", limit=players[0].rules.limit)
    heard, start = (said.call, said.start) if said else (None, None)
    return Ruling(Verdict.FOUL, why, Reason.SLOWEST, heard, start, ruling.losers)
