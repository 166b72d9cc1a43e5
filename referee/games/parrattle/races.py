"""Follows a live race, which goes on after the match has seen that there is one."""

from collections import deque
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from referee.core.events import Event, Heard, HeardUpTo, Kind, Origin
from referee.core.window import REACTION
from referee.games.parrattle.actions import MOST_SHOUTS, Raced
from referee.games.parrattle.rules.cards import PARRATTLE
from referee.games.parrattle.rules.race import longest_limit
from referee.games.parrattle.shouts import RUN_OUT, RUN_UP, hear_shouts
from referee.games.parrattle.turns import Turn
from referee.games.parrattle.umpire import ParrattleUmpire
from referee.hearing.seats import Voice
from referee.hearing.voices import Shouting, follow_shouts
from referee.match.ears import Ears
from referee.match.match import Match

LULL = 0.6
"""Seconds of quiet after which the shouting seems to be over: worth a first look, long before the limit."""
HEAD_START = 1.0
"""Seconds before the first call at which an unheard card is taken to have been shown: a usual reaction."""
LAST_PRESS = 0.5
"""Seconds that a press at the limit is given to get from a phone to the match."""
STALE = 8.0
"""Seconds, longer than any one utterance. A race that is further off than this was brought back by undo."""
_NOT_SPEECH = (Kind.NOISE, Kind.CLUCK)


@dataclass(frozen=True)
class Look:
    """A race so far. Its methods take a few tenths of a second, and are safe on another thread."""

    turn: Turn[Any]
    voices: Sequence[Voice]
    """For each seat. A copy, as the match goes on learning."""
    shown: float
    up_to: float
    over: bool
    """Nobody can still shout in time."""
    sounds: tuple[Heard, ...]
    """As one microphone heard them."""

    @property
    def seats(self) -> int:
        return len(self.voices)

    def timed(self, ears: Ears) -> Raced | None:
        """With a microphone each."""
        start = self.shown - RUN_UP
        tracks = ears.tracks(start, self.up_to)[: self.seats]
        if not ears.recogniser or len(tracks) < self.seats:
            return None
        sounds = hear_shouts(tracks, start, ears.recogniser, ears.vocabulary)
        # A shout that began in time may not have ended yet.
        settled = self.up_to if self.over else self.up_to - RUN_OUT
        return Raced(shown=self.shown, sounds=tuple(sounds[:MOST_SHOUTS]), up_to=settled) if sounds else None

    def shouting(self, ears: Ears) -> Shouting | None:
        """With one microphone."""
        start, after = self.shown - RUN_UP, self.shown + REACTION
        return follow_shouts(ears.recent(start, self.up_to), start, after, self.sounds, PARRATTLE, self.voices)


def open_race_turn(match: Match[Any]) -> Turn[Any] | None:
    """The turn whose race has no loser yet."""
    racing = isinstance(match.umpire, ParrattleUmpire) and match.state.phase == "race"
    return match.state.turns[-1] if racing else None


def has_buzzers(match: Match[Any]) -> bool:
    return isinstance(match.umpire, ParrattleUmpire) and match.umpire.house.buzzers


def _umpire(match: Match[Any]) -> ParrattleUmpire[Any]:
    assert isinstance(match.umpire, ParrattleUmpire)
    return match.umpire


def _longest_limit(match: Match[Any]) -> float:
    return longest_limit(_umpire(match).players)


class RaceWatch:
    """Says when a race is worth a look: at each lull in the shouting, and when its time is up."""

    def __init__(self) -> None:
        self._sounds: deque[Heard] = deque(maxlen=MOST_SHOUTS)
        self._looked_at = 0.0
        self._done: Turn[Any] | None = None

    def waiting(self, match: Match[Any]) -> bool:
        turn = open_race_turn(match)
        return bool(turn and turn.window and turn is not self._done)

    def on_event(self, match: Match[Any], event: Event) -> Look | None:
        """Call it after the match has had the event."""
        if isinstance(event, Heard) and event.kind not in _NOT_SPEECH:
            self._sounds.append(event)
        turn = open_race_turn(match)
        if not (turn and turn.window and self.waiting(match)):
            return None
        if match.paused:
            # Sound may have been lost, or the match was resumed on another clock.
            self._done = turn
        if match.paused or not isinstance(event, HeardUpTo):
            return None
        shown = turn.window.shown
        if turn.guessed and turn.call:
            # Shouts on top of one another may not be recognised, so the one that was need not be the first.
            starts = (sound.start for sound in turn.window.sounds if sound.kind not in _NOT_SPEECH)
            shown = min(start for start in starts if start >= turn.call.start - turn.limit) - HEAD_START
        sounds = tuple(sound for sound in self._sounds if sound.end > shown)
        end = shown + _longest_limit(match) + RUN_OUT
        if not shown - STALE <= event.time <= end + STALE:
            self._done = turn
            return None
        if over := event.time >= end:
            self._done = turn
        elif not sounds or not self._looked_at < sounds[-1].end + LULL <= event.time:
            return None
        self._looked_at = event.time
        return Look(turn, deepcopy(match.seats.voices), shown, min(event.time, end), over, sounds)


class Buzzers:
    """Gathers presses. The match passes over those that belong to no race.

    Phones are buzzers whatever the house rules say. But only where those call for buzzers does a player lose by not
    pressing, since elsewhere they may have shouted instead.
    """

    def __init__(self) -> None:
        self._shown = 0.0
        self._presses: dict[int, Heard] = {}

    @property
    def pressed(self) -> list[int]:
        return sorted(self._presses)

    def press(self, match: Match[Any], seat: int, time: float, error: float = 0.0) -> Raced | None:
        if match.paused or not isinstance(match.umpire, ParrattleUmpire) or not match.umpire.seated(seat):
            return None
        if _umpire(match).opening.mode == "real":
            # The referee cannot see the card, so the first press starts the clock.
            shown = self._shown if self._presses else time - 2 * REACTION
        elif window := turn.window if (turn := open_race_turn(match)) else match.state.window:
            shown = window.shown
        else:
            return None
        if shown != self._shown:
            self._shown, self._presses = shown, {}
        if time > shown + REACTION:
            press = Heard(Kind.CALL, time, time + REACTION, time, error=error, source=Origin.TAP, call=PARRATTLE)
            self._presses.setdefault(seat, replace(press, channel=seat))
        return self._so_far(shown) if self._presses else None

    def on_event(self, match: Match[Any], event: Event) -> Raced | None:
        # Two presses open a race, so with none open it has been settled, or there never was one.
        elsewhere = not isinstance(match.umpire, ParrattleUmpire)
        if match.paused or elsewhere or (len(self._presses) > 1 and not open_race_turn(match)):
            self._presses = {}
        late = self._shown + LAST_PRESS
        if self._presses and isinstance(event, HeardUpTo) and event.time >= late + _longest_limit(match):
            raced, self._presses = self._so_far(event.time), {}
            return raced if has_buzzers(match) else None
        return None

    def _so_far(self, up_to: float) -> Raced:
        return Raced(shown=self._shown, sounds=tuple(self._presses.values()), up_to=up_to)
