"""Pablo's practice drill on the page: shows each word, runs its clock, and has the song heard."""

import asyncio
import random
from dataclasses import dataclass, replace
from typing import Literal

from referee.core.languages import Language
from referee.core.messages import Message
from referee.games.pablo import GAME
from referee.games.pablo.choices import Choices
from referee.games.pablo.drill import Attempt, Drill, Seconds, new_drill
from referee.games.pablo.rules.cards import Level
from referee.games.pablo.state import Words
from referee.games.pablo.take import Take
from referee.games.pablo.views import CardView, face
from referee.games.pablo.web.deck import PabloDeck
from referee.games.pablo.web.songs import TICK, Songs
from referee.hearing.song import QUIET
from referee.table.announcer import Cue
from referee.table.part import Part, action
from referee.table.table import Table

_CHIMES = {True: Cue.FAIR, False: Cue.FOUL, None: Cue.UNSURE}


@dataclass(frozen=True)
class AttemptView:
    card: CardView
    met: bool | None
    points: int
    seconds: float | None
    skipped: bool
    words: Words | None
    deaf: Message | None


@dataclass(frozen=True)
class ClockView:
    shown: float
    limit: int


@dataclass(frozen=True)
class DrillView:
    phase: Literal["ready", "singing", "checking", "result", "over"]
    card: CardView | None
    clock: ClockView | None
    limit: int
    words: int
    attempts: list[AttemptView]
    points: int
    record: int


class PabloDrill(Part):
    name = "drill"

    def __init__(self, table: Table, songs: Songs, deck: PabloDeck) -> None:
        self._sound, self._preferences, self._songs, self._deck = table.sound, table.preferences, songs, deck
        self._rng = random.Random(table.seed)
        self._drill: Drill | None = None
        self._language: Language = "en"
        self._take: Take | None = None
        self._resting = False
        """The singer has fallen quiet with time to spare, and what they sang so far is being looked at."""
        self._finished = False

    def view(self) -> DrillView | None:
        if not (drill := self._drill):
            return None
        take = self._take
        clock = ClockView(take.start, drill.limit) if take and (take.end is None or self._resting) else None
        waiting: Literal["over", "result", "ready"] = (
            "over" if self._finished else "result" if drill.attempts else "ready"
        )
        return DrillView(
            phase="singing" if clock else "checking" if take else waiting,
            card=face(drill.card, self._language) if take and drill.card else None,
            clock=clock,
            limit=drill.limit,
            words=len(drill.cards),
            attempts=[*map(self._attempt_view, drill.attempts)],
            points=drill.points,
            record=self._preferences.choices(GAME, Choices).records.get(drill.kind, 0),
        )

    def on_unseen(self) -> None:
        """No clock runs out of sight. The word is shown again."""
        if self._take and (self._take.end is None or self._resting):
            self._take = None

    @action
    async def start(self, limit: Seconds, language: Language, level: Level | None = None) -> None:
        self._drill = new_drill(await self._deck.cards(), level, limit, self._rng)
        self._language, self._take, self._finished = language, None, False

    @action
    async def again(self) -> None:
        if self._drill:
            await self.start(self._drill.limit, self._language, self._drill.level)

    @action
    async def next(self) -> None:
        """Shows the next word, or ends the song, or ends the round."""
        if not (drill := self._drill):
            return
        if self._take:
            self._resting = False
            self._songs.end(self._take)
        elif drill.card:
            self._take, self._resting = self._songs.begin(), False
        else:
            self._finished, chosen = True, self._preferences.choices(GAME, Choices)
            records = chosen.records | {drill.kind: max(drill.points, chosen.records.get(drill.kind, 0))}
            await self._preferences.choose(GAME, chosen.model_copy(update={"records": records}))

    @action
    def skip(self) -> None:
        if self._drill and self._take:
            self._drill, self._take = self._drill.tried(None), None

    @action
    def decide(self, met: bool) -> None:
        if self._drill and not self._take and not self._finished:
            self._drill = self._drill.decided(met)

    @action
    def leave(self) -> None:
        self._drill = self._take = None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            self._songs.need(self, self._drill is not None)
            if self._drill and self._take:
                await self._listen(self._drill, self._take)

    async def _listen(self, drill: Drill, take: Take) -> None:
        # The limit is on the audio clock, so a slow computer gives no more time, and no less.
        if self._sound.ears.now() >= take.start + drill.limit:
            take.end = take.end or take.start + drill.limit
        if not await self._songs.follow(take):
            if take.over and take.end is None:
                self._resting = take.quiet >= QUIET
                self._songs.end(take)
        elif drill.card:
            tried = drill.tried(await self._songs.heard(take, take.start, ((drill.card,),)))
            if take is not self._take:
                return
            if self._resting and not tried.attempts[-1].met:
                # A false start costs only its time.
                self._take = self._songs.begin(earlier=take)
            else:
                self._drill, self._take = tried, None
                self._sound.announcer.announce(_CHIMES[tried.attempts[-1].met])
            self._resting = False

    def _attempt_view(self, attempt: Attempt) -> AttemptView:
        heard = attempt.heard
        card = replace(face(attempt.card, self._language), heard=heard.cards[0][0] if heard and heard.cards else None)
        words, deaf = (heard.words, heard.deaf) if heard else (None, None)
        return AttemptView(card, attempt.met, attempt.points, attempt.seconds, heard is None, words, deaf)
