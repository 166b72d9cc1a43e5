"""The match on the table, of whatever game: gives it events and actions, announces its cues, and sets its pace."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic import JsonValue

from referee.core.actions import Action, GoOn, Next, Pause
from referee.core.errors import RefereeError
from referee.core.events import CardShown, Event, Heard
from referee.core.game import Game, Setup
from referee.core.messages import Message
from referee.core.umpire import Cue, Entry, Tip, Umpire
from referee.core.views import MatchView
from referee.match.coach import Coach
from referee.match.match import Match, resume_match, start_match
from referee.match.pace import Pacer
from referee.match.passages import Passages
from referee.match.voices import Voices
from referee.store.matches import Matches, Summary
from referee.table.awake import Awake
from referee.table.cues import announce
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.roster import Roster
from referee.table.sound import Sound
from referee.table.stages import Stages

TICK = 0.05
"""Seconds between looks at whether a card is due: too short for anyone to feel."""
EARLY_SOUNDS = 20
"""More than any turn holds. The wait for a hidden page has no end, so what is kept for it must."""
RINGING = 0.7
"""Seconds for which the page's sound is still in the room after it ends: a loudspeaker's delay, and the echo."""

_ASIDE = Message("match-cause-aside")
_Setup = TypeVar("_Setup", bound=Setup)


@dataclass(frozen=True)
class PlayView:
    match: MatchView | None
    showing: int | None
    """The number with which the page reports that the card can be seen."""
    held: bool
    replays: int
    """Counts the times that somebody has said "referee replay"."""
    stage: int
    """What a press names, to be refused if play has moved on."""
    coached: bool
    tip: Tip | None


class Play(Part):
    name = "play"

    def __init__(self, sound: Sound, preferences: Preferences, seed: int | None = None) -> None:
        self.matches = Matches()
        self.voices = Voices()
        self.match: Match[Any] | None = None
        self.shown_match: MatchView | None = None
        self.passages: Passages | None = None
        self.holds_back: Callable[[Cue], bool] = lambda cue: False
        """Whether another part takes a cue, to announce it later."""
        self._overheard: deque[tuple[float, float]] = deque(maxlen=EARLY_SOUNDS)
        """When the page itself was playing, on the audio clock."""
        self._sound, self._preferences, self._seed = sound, preferences, seed
        sound.clocks.append(lambda: self._timed and self._in("showing", "listening", "race"))
        self.edits = 0
        """Counts the changes to stored matches that were not made by playing them."""
        self.on_change: Callable[[], None] = lambda: None
        self._roster, self._stages, self._moves = Roster(preferences), Stages(self._stage), 0
        self._coach: Coach | None = None
        self._covered = False
        self._awake, self._pacer = Awake(), Pacer()
        self._revision = self._replays = 0
        self._wants_rematch = False
        self._early: list[Heard] = []
        """What was heard since the card was turned. On a slow computer a call can overtake the page's report."""
        if id := preferences.stored.open_match:
            # If it is gone, damaged or open in another table, the list of past matches says so.
            with suppress(RefereeError):
                self._take(resume_match(self.matches, id, preferences.games))

    def view(self) -> PlayView:
        showing = self._revision if self._in("showing") else None
        held = self._pacer.held(time.monotonic())
        coach = None if self.over else self._coach
        tip = coach.tip if coach else None
        return PlayView(self.shown_match, showing, held, self._replays, self.stage, coach is not None, tip)

    @property
    def stage(self) -> int:
        return self._stages.now

    @property
    def over(self) -> bool:
        return self._in("over")

    def overhear(self, seconds: float) -> None:
        """The page plays from now, for so long. A recorded "referee undo" must not undo anything."""
        now = self._sound.ears.now()
        if self._overheard:
            start, end = self._overheard.pop()
            self._overheard.append((start, min(end, now + RINGING)))
        if seconds:
            self._overheard.append((now, now + seconds + RINGING))

    def on_event(self, event: Event) -> None:
        if isinstance(event, Heard) and any(start <= event.start < end for start, end in self._overheard):
            return
        if isinstance(event, Heard) and self._in("showing"):
            self._early = [*self._early[-EARLY_SOUNDS:], event]
        self.apply(event)

    def on_unseen(self) -> None:
        if self._can("pause"):
            self.apply(Pause(cause=Message("match-cause-unseen")), aloud=False)

    def on_covered(self) -> None:
        self._covered = True
        if self._in("showing", "listening"):
            self.apply(Pause(cause=_ASIDE), aloud=False)

    def on_uncovered(self, settled: bool) -> None:
        """Where a clock would start, the table says when it is ready."""
        was_covered, self._covered = self._covered, False
        self._pacer.restart(time.monotonic())
        if was_covered and self.match and self.match.paused == _ASIDE and (settled or not self._timed):
            self.apply(GoOn())

    def perform(self, action: Action, stage: int | None) -> None:
        """Takes a press on the page or on a phone, and says why if it does nothing."""
        if not (match := self.match):
            return
        self._stages.check(None if action.any_stage else stage)
        revision = match.revision
        self.apply(action)
        if match.revision != revision:
            self._moves += not action.any_stage
        elif match.paused and action.plays_on:
            raise RefereeError("table-paused")
        elif not action.sets:
            raise RefereeError(match.umpire.objection(match.state, action) or Message("table-not-now"))

    def apply(self, *entries: Entry, aloud: bool = True) -> None:
        if not self.match or not self.passages:
            return
        cues = self.match.apply(*entries)
        self.passages.note(entries)
        if self.match.revision != self._revision:
            self._changed(self.match)
        for cue in cues:
            self._pacer.note(cue, time.monotonic())
            if cue.kind == "replay":
                self._replays += 1
            if cue.kind == "again":
                self._wants_rematch = True
            if aloud and (cue.kind != "pause" or self._in("paused")) and not self.holds_back(cue):
                announce(self._sound.announcer, cue)

    async def start(self, game: Game[Any], setup: _Setup, umpire_for: Callable[[_Setup], Umpire[Any]]) -> bool:
        """Adds the table's house rules and settings to the set-up. False if a match is on, as after a double click."""
        await self._preferences.remember()
        if self.match:
            return False
        stored = self._preferences.stored
        rules = self._preferences.rules_for(game, setup.players)
        umpire = umpire_for(replace(setup, rules=rules, seed=self._seed, keep_sound=stored.keep_sound))
        await self._roster.meet(setup.players)
        match = await asyncio.to_thread(start_match, umpire, self.matches)
        await self._open(match, **({} if setup.practice else {"players": list(setup.players), "mode": setup.mode}))
        return True

    @action
    def act(self, step: dict[str, JsonValue], stage: int | None = None) -> None:
        """`step` is one of the actions of the game that is on."""
        if self.match:
            self.perform(self.match.umpire.parse_action(step), stage)

    @action
    def turn(self, stage: int | None = None) -> None:
        """No card turns while the referee speaks, so this cuts it short. A coach's next rule comes before the card."""
        self._stages.check(stage)
        if self._can("turn") and not self._pacer.held(time.monotonic()):
            self._sound.announcer.hush()
            if not self._explain():
                self._pacer.ask()
                self.tick()

    @action
    def coach(self, on: bool) -> None:
        """For the match that is on."""
        self._coach = (self._coach or Coach()) if on else None

    @action
    def shown(self, showing: int, at: float) -> None:
        """The view with that number reached the screen at that `time.monotonic()` moment."""
        if showing == self._revision:
            card = CardShown(self._sound.place(at))
            self.apply(card, *(sound for sound in self._early if sound.start > card.time))

    def unsaved(self) -> Message | None:
        return self.match.unsaved() if self.match else None

    @action
    async def leave(self, anyway: bool = False) -> Message | None:
        """If turns would be lost it stays, and gives the reason, unless it is told to leave `anyway`."""
        if not anyway and (problem := self.unsaved()):
            return problem
        self._put_away()
        await self._preferences.remember(open_match=None)
        return None

    @action
    async def rematch(self) -> None:
        """A match whose turns are not yet on the disk stays on the table, under its warning."""
        over = self.match if self.over else None
        if over and not self.unsaved() and (umpire := over.umpire.rematch(over.state)):
            self._take(start_match(umpire, self.matches))
            await self._preferences.remember(open_match=self.match and self.match.id)

    @action
    async def resume(self, id: str) -> None:
        if problem := self.unsaved():
            raise RefereeError(problem)
        await self._open(await asyncio.to_thread(resume_match, self.matches, id, self._preferences.games))

    @action
    async def past(self) -> list[Summary]:
        return await asyncio.to_thread(self.matches.list)

    @action
    async def delete(self, id: str) -> None:
        await asyncio.to_thread(self.matches.delete, id)
        self.edits += 1

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            if self._wants_rematch:
                self._wants_rematch = False
                await self.rematch()
            self.tick()

    async def close(self) -> None:
        self._put_away()

    def tick(self) -> None:
        now, busy = time.monotonic(), self._covered or self._sound.announcer.busy
        if self._coach and not self._pacer.asked:
            busy = busy or self._coach.reading(now) or self._explain()
        if self._pacer.due(now, self._pace, busy):
            self.apply(Pause(cause=Message("match-cause-deserted")) if self._pacer.deserted() else Next())

    def _explain(self) -> bool:
        """Whether the coach had a rule to explain."""
        coach, match = self._coach, self.match
        if (
            not coach
            or not match
            or match.paused
            or self.over
            or not (tip := coach.due(match.umpire.tips(match.state)))
        ):
            return False
        coach.explain(tip, time.monotonic())
        announce(self._sound.announcer, Cue("news", tip.text))
        return True

    def _stage(self) -> object:
        view = self.shown_match
        return view and (self.match, self._moves, view.phase, view.player, view.last and view.last.turn)

    @property
    def _timed(self) -> bool:
        return self.match is not None and self.match.umpire.timed

    @property
    def _pace(self) -> float | None:
        """The first card always waits for the table."""
        begun = self.shown_match and self.shown_match.last
        return self._preferences.stored.pace if begun and self._can("turn") else None

    def _can(self, step: str) -> bool:
        return self.shown_match is not None and step in self.shown_match.can

    def _in(self, *phases: str) -> bool:
        return self.shown_match is not None and self.shown_match.phase in phases

    async def _open(self, match: Match[Any], **remembered: Any) -> None:
        self._take(match)
        await self._preferences.remember(open_match=match.id, game=match.umpire.game, **remembered)

    def _take(self, match: Match[Any]) -> None:
        self._put_away()
        self.match, self.passages = match, Passages(match)
        match.recent, match.seats = self._sound.recent, self.voices.seated(match.umpire.names)
        self._sound.rehearse(match.rehearsal())
        self._changed(match)
        self._sound.listen_to_match(match.umpire)

    def _put_away(self) -> None:
        if self.match:
            self._sound.listen_to_match(None)
            self._sound.announcer.hush()
            self.match.close()
        self.match = self.passages = self.shown_match = self._coach = None
        self._pacer = Pacer()
        self._awake.keep(False)

    def _changed(self, match: Match[Any]) -> None:
        view = match.view()
        players = [replace(player, colour=self._roster.colour_of(player.name)) for player in view.players]
        self.shown_match, self._revision, self._early = replace(view, players=players), match.revision, []
        self.on_change()
        self._pacer.restart(time.monotonic())
        self._awake.keep(self._can("pause"))
        if self._in("showing") and self._sound.announcer.busy:
            self._sound.announcer.hush()
