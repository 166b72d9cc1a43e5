"""Pablo's practice drill on the page: shows each card or hand, runs its clock, and has the song heard."""

import asyncio
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from referee.core.errors import RefereeError
from referee.core.languages import Language
from referee.core.messages import Message
from referee.games.pablo import GAME
from referee.games.pablo.choices import Choices
from referee.games.pablo.drill import Attempt, Drill, Seconds, single_cards, whole_hands
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.state import Words
from referee.games.pablo.take import Take
from referee.games.pablo.tomato_drill import tomato_drill
from referee.games.pablo.views import CardView, face
from referee.games.pablo.web.deck import PabloDeck
from referee.games.pablo.web.songs import TICK, Songs
from referee.hearing.song import QUIET
from referee.store import progress
from referee.table.announcer import Cue
from referee.table.part import Part, action
from referee.table.stages import Stages
from referee.table.table import Table

_CHIMES = {True: Cue.FAIR, False: Cue.FOUL, None: Cue.UNSURE}


@dataclass(frozen=True)
class AttemptView:
    cards: list[CardView]
    met: Sequence[bool | None]
    points: int
    sum: Message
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
    cards: list[CardView]
    hands: bool
    clock: ClockView | None
    limit: int
    words: int
    attempts: list[AttemptView]
    points: int
    record: int
    stage: int
    warning: Message | None


class PabloDrill(Part):
    name = "drill"

    def __init__(self, table: Table, songs: Songs, deck: PabloDeck) -> None:
        self._sound, self._preferences, self._songs, self._deck = table.sound, table.preferences, songs, deck
        self._learner, self._quizzes, self._rng = table.learner, table.quizzes, random.Random(table.seed)
        self._deal: Callable[[Sequence[Card]], Drill] | None = None
        self._stages = Stages(lambda: (self._drill and self._drill.attempts[-1:], self._take is None, self._finished))
        self._player, self._began, self._counted = "", datetime.now().astimezone(), 0
        self._warning: Message | None = None
        table.learner.on_leave.append(self.leave)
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
            cards=[face(card, self._language) for card in drill.cards] if take else [],
            hands=len(drill.hands[0]) > 1,
            clock=clock,
            limit=drill.limit,
            words=len(drill.hands),
            attempts=[*map(self._attempt_view, drill.attempts)],
            points=drill.points,
            record=self._preferences.choices(GAME, Choices).records.get(drill.kind, 0),
            stage=self._stages.now,
            warning=self._warning,
        )

    def on_unseen(self) -> None:
        """No clock runs out of sight. The word is shown again."""
        if self._take and (self._take.end is None or self._resting):
            self._take = None

    def on_covered(self) -> None:
        self.on_unseen()

    @action
    async def start(self, limit: Seconds, language: Language, level: Level | None = None, hands: bool = False) -> None:
        rng = self._rng
        self._deal = lambda deck: whole_hands(deck, limit, rng) if hands else single_cards(deck, level, limit, rng)
        self._language = language
        await self.again()

    @action
    async def again(self) -> None:
        if self._deal:
            player, drill = self._learner.player(GAME).name, self._deal(await self._deck.cards())
            self.leave()
            self._quizzes.stop()
            self._drill, self._finished = drill, False
            self._player, self._began, self._counted = player, datetime.now().astimezone(), 0

    @action
    async def tomato(self) -> None:
        self.leave()
        await self._quizzes.start(GAME, lambda player: tomato_drill(player.language, self._rng))

    @action
    async def next(self, stage: int | None = None) -> None:
        """Shows the next cards, or ends the song, or ends the round."""
        self._stages.check(stage)
        if not (drill := self._drill):
            return
        self._count()
        if self._take:
            self._resting = False
            self._songs.end(self._take)
        elif drill.cards:
            self._take, self._resting = self._songs.begin(), False
        else:
            self._finished, chosen = True, self._preferences.choices(GAME, Choices)
            records = chosen.records | {drill.kind: max(drill.points, chosen.records.get(drill.kind, 0))}
            await self._preferences.choose(GAME, chosen.model_copy(update={"records": records}))

    @action
    def skip(self, stage: int | None = None) -> None:
        self._stages.check(stage)
        if self._drill and self._take:
            self._drill, self._take = self._drill.tried(None), None

    @action
    def decide(self, met: bool, place: int = 0, stage: int | None = None) -> None:
        self._stages.check(stage)
        if self._drill and not self._take and not self._finished:
            self._drill = self._drill.decided(met, place)

    @action
    def leave(self) -> None:
        self._count()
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
        elif drill.cards:
            tried = drill.tried(await self._songs.heard(take, take.start, (drill.cards,)))
            if take is not self._take:
                return
            met = tried.attempts[-1].met
            if self._resting and not any(met):
                # A false start costs only its time.
                self._take = self._songs.begin(earlier=take)
            else:
                self._drill, self._take = tried, None
                self._sound.announcer.announce(_CHIMES[any(met) or (None if None in met else False)])
            self._resting = False

    def _count(self) -> None:
        """An attempt goes into the progress once it is left, when the player has had the last word on it."""
        attempts = self._drill.attempts if self._drill else ()
        new, self._counted = attempts[self._counted :], len(attempts)
        for attempt in (one for one in new if any(met is not None for met in one.met)):
            answer = progress.Attempt(
                game=GAME.name,
                player=self._player,
                when=datetime.now().astimezone(),
                sitting=self._began,
                exercise="drill",
                rule=attempt.topic,
                position="+".join(card.word() for card in attempt.cards),
                right=attempt.right,
                seconds=None if attempt.seconds is None else round(attempt.seconds, 3),
                spoken=attempt.heard is not None and not attempt.heard.deaf,
            )
            try:
                progress.Progress().add(answer)
            except RefereeError as error:
                self._warning = error.message

    def _attempt_view(self, attempt: Attempt) -> AttemptView:
        heard, cards = attempt.heard, [face(card, self._language) for card in attempt.cards]
        if heard and heard.cards:
            cards = [replace(card, heard=found) for card, found in zip(cards, heard.cards[0], strict=True)]
        return AttemptView(
            cards=cards,
            met=attempt.met,
            points=attempt.score.points,
            sum=attempt.score.sum,
            seconds=attempt.seconds,
            skipped=heard is None,
            words=heard.words if heard else None,
            deaf=heard.deaf if heard else None,
        )
