"""The photo finish of a turn: its marks and its gap, and the ruling again if the table moves the card's mark."""

import math
from dataclasses import dataclass, replace
from typing import Any

from referee.core.events import Heard
from referee.core.window import MOST_SOUNDS, WORST_ERROR, Window
from referee.games.parrattle.actions import MoveMark
from referee.games.parrattle.races import HEAD_START
from referee.games.parrattle.rules.gap import time_gap
from referee.games.parrattle.rules.race import is_shout
from referee.games.parrattle.rules.turn import rule_turn
from referee.games.parrattle.turns import Turn
from referee.games.parrattle.umpire import ParrattleUmpire
from referee.match.match import Match
from referee.match.passages import Excerpt
from referee.table.replay import FinishView, Mark, Rule, ShoutView

_MARGIN = 0.5
"""Seconds drawn on each side of a turn whose sound was not kept."""


def _overlap(one: Heard, other: Heard) -> bool:
    return one.kind is other.kind and one.start <= other.end and other.start <= one.end


@dataclass(frozen=True)
class Finish:
    turn: Turn[Any]
    window: Window
    """The turn's own, with the call that came after its ruling."""
    excerpt: Excerpt
    umpire: ParrattleUmpire[Any]

    @classmethod
    def of(cls, umpire: ParrattleUmpire[Any], turn: Turn[Any], excerpt: Excerpt | None) -> "Finish | None":
        """None where no clock ran."""
        if not (window := turn.window):
            return None
        anchor = turn.moment or 0.0
        if not excerpt or not excerpt.start <= anchor <= excerpt.end + excerpt.missing + _MARGIN:
            end = max([anchor + turn.limit * (not turn.call), *(sound.end for sound in window.sounds)]) + _MARGIN
            excerpt = Excerpt(max(window.shown, anchor - 2 * turn.limit) - _MARGIN, end, None, ())
        # The turn's own sounds come first: in a timed race they tell the players apart, and the others do not.
        others = [heard for heard in excerpt.sounds if not any(_overlap(heard, own) for own in window.sounds)]
        excerpt = replace(excerpt, sounds=tuple(sorted([*window.sounds, *others], key=lambda sound: sound.start)))
        if not (turn.call or turn.race):
            window = replace(window, sounds=tuple(sound for sound in excerpt.sounds if sound.end > window.shown))
        return cls(turn, window, excerpt, umpire)

    def line(self, moved: float | None = None) -> FinishView:
        """With `moved`, as if the card had been shown at that moment."""
        turn, window, ruling, end = self.turn, self.window, self.turn.ruling, self.excerpt.end
        mark: Mark = "screen" if self.umpire.opening.mode == "dealt" else "guess" if turn.guessed else "sound"
        mark = "table" if turn.marked else mark
        if moved is not None and not turn.race:
            mark, window = "table", replace(window, shown=moved, error=0.0, reaction=0.0)
            ruling = rule_turn(window, turn.due, self.umpire.players[turn.seat].rules, end, closed=True) or ruling
        elif turn.guessed:
            window = replace(window, shown=self._guess(), error=0.0, reaction=0.0)
        ruled = (sound for sound in window.answers() if sound.call and sound.start == ruling.start)
        call = None if turn.race else next(ruled, None) or time_gap(window, turn.limit, end).call
        return {
            "mark": mark,
            "from": window.shown,
            "limit": turn.limit,
            "to": call.start if call else None,
            "error": window.error + min(call.error, WORST_ERROR) if call else None,
            "heard": call.label if call else None,
            "verdict": ruling.verdict,
            "why": ruling.why,
            "shouts": [self._shout_view(shout) for shout in self._shouts()],
        }

    def settled(self, moved: float, fair: bool) -> MoveMark:
        """What makes the record say as the picture does."""
        moved = min(max(moved, self.excerpt.start), self.excerpt.end)
        sounds = self.window.sounds[-MOST_SOUNDS:]
        return MoveMark(turn=self.turn.number, fair=fair, shown=moved, sounds=sounds, call=self.line(moved)["to"])

    def _shout_view(self, shout: Heard) -> ShoutView:
        return ShoutView(shout.start, self.umpire.names[shout.channel], shout.error)

    def _guess(self) -> float:
        window, call = self.window, self.turn.call
        latest = call.start - HEAD_START if call else window.shown + self.turn.limit
        if math.isfinite(window.error):
            return max(window.shown, min(window.shown + window.error, latest))
        return max(self.excerpt.start, latest) if call else window.shown

    def _shouts(self) -> list[Heard]:
        """Those whose players are known."""
        shouts = [sound for sound in self.window.answers() if is_shout(sound) and self.umpire.seated(sound.channel)]
        timed = any(shout.channel for shout in shouts) or (self.turn.takers and not self.turn.by_table)
        return shouts if self.turn.race and timed else []


def finish_of(match: Match[Any], number: int, excerpt: Excerpt | None) -> Finish | None:
    turns = match.state.turns
    if not isinstance(match.umpire, ParrattleUmpire) or not 0 < number <= len(turns):
        return None
    return Finish.of(match.umpire, turns[number - 1], excerpt)


def photo_finish(match: Match[Any], number: int, excerpt: Excerpt | None) -> tuple[Excerpt, Rule] | None:
    finish = finish_of(match, number, excerpt)
    return (finish.excerpt, finish.line) if finish else None
