"""One account of everything that was heard: whose turn it is, whether a round is on, and which pawns are out.

    a pause --card--> a card is down --call--> a pause: a beat, a swap, an aside, or the end of the round
    a pause --call, its card unheard--> a pause
    a card is down --card, its call unheard--> a card is down

Each sound is a stray in one continuation of a story, and one of these steps in the others.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from referee.core.window import Window
from referee.games.parrattle.real.beat import Beat, Pause
from referee.games.parrattle.real.speakers import Speakers
from referee.games.parrattle.real.stacks import Stacks
from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.calls import Due
from referee.games.parrattle.rules.cards import PARRA_COLOURS, PARRATTLE
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.hypotheses import Habits
from referee.games.parrattle.rules.race import Players
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.rules.transcript import LONGEST_PAUSE, Said

CARD_ERROR = 0.1
"""The ± on a card's moment, in seconds: it may sound as it is lifted, a little before it can be seen."""
KEPT = 4
"""Plays that a story remembers."""

_SKIPS, _ANY_SEAT = 0.005, 0.001
"""The shares of turns in which a seat is passed over, and in which any other plays."""
_OPENERS = {True: 0.9, False: 0.8}
"""The share of rounds that the expected player opens: after a foul that was heard, and after one that was not."""
_AFTER_FAIR = {Pause.BEAT: 0.89, Pause.ASIDE: 0.07, Pause.BREAK: 0.04}
_AFTER_FOUL = {Pause.BEAT: 0.12, Pause.ASIDE: 0.03, Pause.BREAK: 0.85}
_SINCE_FOUL = {Pause.BEAT: 0.6, Pause.ASIDE: 0.05, Pause.BREAK: 0.35}
"""What follows a fair call, a foul, and a card that was laid since a foul."""
_FALSE_START = 0.03
"""The share of shouts that start no race."""
_LATE_NEWS = 2
"""Cards that may be laid after a foul before the table stops for it."""
_SILENT_STOPS, _TALK_BEGINS = {Pause.ASIDE: 0.03, Pause.BREAK: 0.05, Pause.RACE: 0.1}, 0.8
"""The share of stops in which nobody talks, and the mean seconds until someone does in the others."""
_UNHEARD_CALL = 0.012
"""The share of calls that leave no trace in a quiet room. Most are clucks."""
_UNHEARD_THEN_STOPPED = 0.03
"""The share of unheard calls after which no card comes."""


class Table(NamedTuple):
    """What all stories share."""

    players: Players
    beat: Beat
    drowned: float = 0.0
    """The share of calls that the room, or a dead microphone, would hide just now."""

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def unheard(self) -> float:
        return _UNHEARD_CALL + self.drowned


@dataclass(frozen=True, eq=False)
class Play:
    """A card and its call."""

    number: int
    """Counted in this story."""
    time: float
    """The start of the call, or where there was none, when it was due."""
    seat: int
    window: Window
    said: tuple[Said, ...]
    due: Due
    ruling: Ruling
    opens: bool
    """It is the first of a round."""
    beat_from: float | None
    """The end of the call before, if only a beat lay between."""
    pawns: hidden.Odds
    stacks: Stacks
    """Both as they were before it."""
    named: bool = True
    """Whether it is clear whose it was, as it is told."""

    @cached_property
    def call(self) -> str | None:
        return self.said[-1].label if self.said and self.said[-1].is_call else None

    @cached_property
    def foul(self) -> bool:
        return self.ruling.verdict is Verdict.FOUL

    @cached_property
    def card(self) -> float | None:
        return self.window.shown if math.isfinite(self.window.error) else None


@lru_cache(maxsize=64)
def _habits(card: float | None, rules: HouseRules) -> Habits:
    return Habits(Window(0.0, math.inf) if card is None else Window(card, CARD_ERROR), hidden.UNSEEN, rules)


class Story(NamedTuple):
    seat: int
    """Whose turn it is. Between rounds, who is expected to open the next."""
    pause: Pause
    since: float
    """When that pause began."""
    pawns: hidden.Odds
    stacks: Stacks
    speakers: Speakers
    last: hidden.Last = hidden.UNKNOWN
    weight: float = 1.0
    talked: bool = False
    """Whether anyone at the table has talked in the pause."""
    card: float | None = None
    """When the card that ended the pause was laid."""
    leads: tuple[Said, ...] = ()
    """What the player has said that is no call yet."""
    takers: tuple[int, ...] = ()
    """Who is known to take the piles when the round ends."""
    plays: tuple[Play, ...] = ()
    counted: float = 1.0
    """The chance that the stacks are right, if the story is."""

    @property
    def key(self) -> object:
        """Stories with the same key have the same future, and the same to tell."""
        plays = tuple((play.time, play.seat, play.call, play.ruling.verdict, play.opens) for play in self.plays[-2:])
        leads = tuple((said.kind, said.sound.start) for said in self.leads)
        return self.seat, self.pause, self.since, self.talked, self.card, leads, self.takers, plays

    @property
    def between_rounds(self) -> bool:
        return self.pause.ends_round and self.card is None and not self.leads

    def rules(self, table: Table) -> HouseRules:
        return table.players[self.seat].rules

    def window(self, start: float) -> Window:
        """Of the turn, in which a sound starts then."""
        return Window(start - 1, math.inf, 0.0) if self.card is None else Window(self.card, CARD_ERROR, 0.0)

    def habits(self, table: Table) -> Habits:
        return _habits(self.card, self.rules(table))

    def quiet(self, now: float) -> float:
        """The chance that nobody has talked in the pause so far, where nobody has."""
        if self.talked or not self.pause.stopped or self.card is not None or self.leads:
            return 1.0
        silent = _SILENT_STOPS[self.pause]
        return silent + (1 - silent) * math.exp(min(self.since - now, 0) / _TALK_BEGINS)

    def still_to_call(self, table: Table, now: float) -> float:
        last = self.leads[-1] if self.leads else None
        if last and last.stalled and last.sound.readings and now > last.sound.end + LONGEST_PAUSE:
            return 0.0
        return self.habits(table).still_to_call(self.leads, now)

    def standing(self, table: Table, now: float) -> float:
        """Its weight, given that nothing more has happened in it."""
        if self.card is None and not self.leads:
            return self.weight * self.quiet(now) * table.beat.lasts(self.pause, now - self.since)
        called = self.habits(table).begun_by(now) * table.unheard
        waiting = table.beat.turn_lasts(now - (self.card or now)) + _UNHEARD_THEN_STOPPED
        return self.weight * (self.still_to_call(table, now) + called * waiting)

    def seats(self, count: int) -> list[float]:
        """The chance of each seat's being the one to play."""
        if self.pause is Pause.RACE and not self.takers:
            return [1 / count] * count
        if self.pause.ends_round and self.stacks.pile:
            expected = _OPENERS[bool(self.takers)]
            return [expected if seat == self.seat else (1 - expected) / (count - 1) for seat in range(count)]
        chances = {(self.seat + 1) % count: _SKIPS, self.seat: 1.0}
        return [chances.get(seat, _ANY_SEAT) for seat in range(count)]

    def dealt_to(self, seat: int) -> Stacks:
        """The stacks as that seat is about to lay a card. Whoever opens a round took the last pile."""
        return self.stacks.taken(self.takers or (seat,)) if self.pause.ends_round else self.stacks

    def played(
        self, seat: int, window: Window, said: tuple[Said, ...], due: Due, ruling: Ruling, time: float
    ) -> "Story":
        """With one more play, and as yet the pawns and the pause that went before it."""
        number, opens = self.plays[-1].number + 1 if self.plays else 1, self.pause.ends_round
        beat_from = self.since if self.pause is Pause.BEAT else None
        play = Play(number, time, seat, window, said, due, ruling, opens, beat_from, self.pawns, self.dealt_to(seat))
        recent = () if opens else self.plays[-_LATE_NEWS:]
        owed = self.takers if any(one.foul for one in recent) else ()
        # A seat that was passed over may as well have played unheard.
        in_order = seat == self.seat or (opens and not self.takers)
        return self._replace(
            seat=seat,
            since=said[-1].sound.end if said else time,
            stacks=play.stacks.laid(seat),
            last=(hidden.NO_CARD if opens else self.last).then(play.call),
            talked=False,
            card=None,
            leads=(),
            takers=(seat,) if play.foul else owed,
            plays=(*self.plays[1 - KEPT :], play),
            counted=self.counted * (1.0 if in_order else 0.5),
        )

    def pauses(self, pawns: hidden.Odds, count: int) -> Iterator["Story"]:
        """Each way of going on from the latest play. It leaves these pawns, unless it lost the round."""
        play = self.plays[-1]
        if play.call == PARRATTLE:
            yield self._replace(pause=Pause.RACE, takers=())
            # Somebody shouted by mistake.
            yield self._replace(pause=Pause.ASIDE, last=hidden.UNKNOWN, weight=self.weight * _FALSE_START)
            return
        shares = _AFTER_FOUL if play.foul else _SINCE_FOUL if self.takers else _AFTER_FAIR
        for pause, share in shares.items():
            if pause.ends_round:
                seat = self.takers[0] if self.takers else play.seat
                yield self._replace(seat=seat, pause=pause, weight=self.weight * share)
                continue
            swaps = pause is Pause.BEAT and play.call in PARRA_COLOURS
            yield self._replace(
                seat=(play.seat + 1) % count,
                pause=Pause.SWAP if swaps else pause,
                pawns=pawns,
                last=hidden.UNKNOWN if play.foul else self.last,
                weight=self.weight * share,
            )
