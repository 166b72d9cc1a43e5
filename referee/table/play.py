"""The match on the table, of whatever game: gives it events and actions, announces its cues, and sets its pace."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from referee.core.errors import RefereeError
from referee.core.events import CardShown, Event, Heard
from referee.match.actions import Action, Pause, TurnCard
from referee.match.log import Entry
from referee.match.match import Cue, Match
from referee.match.passages import Passages
from referee.store.matches import Matches
from referee.table.awake import Awake
from referee.table.cues import announce
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.sound import Sound

Resume = Callable[[Matches, str], Match[Any]]

TICK = 0.05
"""Seconds between looks at whether a card is due: too short for anyone to feel."""
HOLD = 0.8
"""Seconds after a foul in which no card turns. The next player's hand was already on its way to the key."""
READING = 2.5
"""Seconds added to the pace after a foul, to read its reason."""
UNANSWERED = 3
"""Hesitations in a row after which cards stop turning by themselves: the players have left the room."""
EARLY_SOUNDS = 20
"""More than any turn holds. The wait for a hidden page has no end, so what is kept for it must."""
RINGING = 0.7
"""Seconds for which the page's sound is still in the room after it ends: a loudspeaker's delay, and the echo."""


class Play(Part):
    name = "play"

    def __init__(self, sound: Sound, preferences: Preferences, games: Mapping[str, Resume]) -> None:
        self.matches = Matches()
        self.match: Match[Any] | None = None
        self.passages: Passages | None = None
        self.holds_back: Callable[[Cue], bool] = lambda cue: False
        """Whether another part takes a cue, to announce it later."""
        self._overheard: deque[tuple[float, float]] = deque(maxlen=EARLY_SOUNDS)
        """When the page itself was playing, on the audio clock."""
        self._sound, self._preferences, self._games = sound, preferences, games
        sound.turn_is_open = lambda: self._shown.get("phase") in ("showing", "listening", "race")
        self._awake = Awake()
        self._shown: dict[str, Any] = {}
        self._revision = 0
        self._early: list[Heard] = []
        """What was heard since the card was turned. On a slow computer a call can overtake the page's report."""
        self._asked = False
        """A card was asked for, and waits for the announcer to fall silent."""
        self._quiet_since = self._held_until = 0.0
        self._unanswered = self._replays = 0
        if id := preferences.stored.open_match:
            # If it is gone, damaged or open in another table, the list of past matches says so.
            with suppress(RefereeError):
                self._take(self._reopen(id))

    def view(self) -> object:
        return {
            "match": self._shown or None,
            "showing": self._revision if self._shown.get("phase") == "showing" else None,
            "held": time.monotonic() < self._held_until,
            "replays": self._replays,
            "paced": self._pace is not None,
        }

    @property
    def shown_match(self) -> Mapping[str, Any]:
        return self._shown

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
        if isinstance(event, Heard) and self._shown.get("phase") == "showing":
            self._early = [*self._early[-EARLY_SOUNDS:], event]
        self.apply(event)

    def on_unseen(self) -> None:
        if self._can("pause"):
            self.apply(Pause(cause="the table was out of sight"), aloud=False)

    def apply(self, *entries: Entry, aloud: bool = True) -> None:
        if not self.match or not self.passages:
            return
        before = self.match.state
        cues = self.match.apply(*entries)
        self.passages.note(entries, before)
        if self.match.revision != self._revision:
            self._changed(self.match)
        for cue in cues:
            if cue.kind == "foul":
                self._held_until = time.monotonic() + HOLD
                self._unanswered = self._unanswered + 1 if self._shown["last"]["reason"] == "hesitation" else 0
            elif cue.kind == "fair":
                self._unanswered = 0
            elif cue.kind == "replay":
                self._replays += 1
            if aloud and (cue.kind != "pause" or self._shown["phase"] == "paused") and not self.holds_back(cue):
                announce(self._sound.announcer, cue)

    async def open(self, match: Match[Any]) -> None:
        self._take(match)
        await self._preferences.remember(open_match=match.id, game=self._shown["game"])

    @action
    def act(self, step: Action) -> None:
        self.apply(step)

    @action
    def turn(self) -> None:
        """No card turns while the referee speaks, so this cuts it short."""
        if self._can("turn") and time.monotonic() >= self._held_until:
            self._sound.announcer.hush()
            self._asked = True
            self._unanswered = 0
            self.tick()

    @action
    def shown(self, showing: int, at: float) -> None:
        """The view with that number reached the screen at that `time.monotonic()` moment."""
        if showing == self._revision:
            card = CardShown(self._sound.place(at))
            self.apply(card, *(sound for sound in self._early if sound.start > card.time))

    @action
    async def leave(self) -> None:
        self._close()
        await self._preferences.remember(open_match=None)

    @action
    async def resume(self, id: str) -> None:
        await self.open(await asyncio.to_thread(self._reopen, id))

    @action
    async def past(self) -> list[dict[str, Any]]:
        return [asdict(summary) for summary in await asyncio.to_thread(self.matches.list)]

    @action
    async def delete(self, id: str) -> None:
        await asyncio.to_thread(self.matches.delete, id)

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(TICK)
                self.tick()
        finally:
            self._close()

    @property
    def _pace(self) -> float | None:
        """The first card always waits for the table."""
        return self._preferences.stored.pace if self._can("turn") and self._shown["last"] else None

    def _can(self, step: str) -> bool:
        return step in self._shown.get("can", ())

    def _reopen(self, id: str) -> Match[Any]:
        summary = self.matches.summary(id)
        if not (resume := self._games.get(summary.game)):
            raise RefereeError(summary.problem or "That match cannot be opened here. Start a new one.")
        return resume(self.matches, id)

    def _take(self, match: Match[Any]) -> None:
        self._close()
        self.match, self.passages = match, Passages(match)
        match.recent = self._sound.recent
        self._sound.rehearse(match.umpire.rehearsal())
        self._changed(match)
        self._sound.listen_for(self._shown["game"])

    def _close(self) -> None:
        if self.match:
            self._sound.announcer.hush()
            self.match.close()
        self.match, self.passages, self._shown = None, None, {}
        self._awake.keep(False)

    def _changed(self, match: Match[Any]) -> None:
        self._shown, self._revision = match.view(), match.revision
        self._asked, self._early, self._quiet_since = False, [], time.monotonic()
        self._awake.keep(self._can("pause"))
        if self._shown["phase"] == "showing" and self._sound.announcer.busy:
            self._sound.announcer.hush()

    def tick(self) -> None:
        now, pace = time.monotonic(), self._pace
        if self._sound.announcer.busy:
            self._quiet_since = now
        elif self._asked:
            self.apply(TurnCard())
        elif pace is not None and now >= max(self._quiet_since, self._held_until - HOLD + READING) + pace:
            absent, self._unanswered = self._unanswered >= UNANSWERED, self._unanswered % UNANSWERED
            self.apply(Pause(cause="nobody is answering") if absent else TurnCard())
