"""Pablo's practice drill on the page: shows each word, runs its clock, and has the song heard."""

import asyncio
import random
from typing import Any

from referee.games.pablo.drill import Attempt, Drill, Seconds, new_drill
from referee.games.pablo.rules.cards import Language, Level
from referee.games.pablo.take import Take
from referee.games.pablo.view import face
from referee.games.pablo.web.deck import PabloDeck
from referee.games.pablo.web.songs import TICK, Songs
from referee.hearing.song import QUIET
from referee.table.announcer import Cue
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.sound import Sound

_CHIMES = {True: Cue.FAIR, False: Cue.FOUL, None: Cue.UNSURE}


class PabloDrill(Part):
    name = "drill"

    def __init__(self, sound: Sound, songs: Songs, deck: PabloDeck, preferences: Preferences, seed: int | None) -> None:
        self._sound, self._songs, self._deck, self._preferences = sound, songs, deck, preferences
        self._lot = random.Random(seed)
        self._drill: Drill | None = None
        self._language: Language = "en"
        self._take: Take | None = None
        self._resting = False
        """The singer has fallen quiet with time to spare, and what they sang so far is being looked at."""
        self._finished = False

    def view(self) -> object:
        if not (drill := self._drill):
            return None
        take, running = self._take, self._take and (self._take.end is None or self._resting)
        waiting = "over" if self._finished else "result" if drill.attempts else "ready"
        return {
            "phase": "singing" if running else "checking" if take else waiting,
            "card": face(drill.card, self._language) if take and drill.card else None,
            "clock": {"shown": take.start, "limit": drill.limit} if take and running else None,
            "limit": drill.limit,
            "words": len(drill.cards),
            "attempts": [self._attempt_view(attempt) for attempt in drill.attempts],
            "points": drill.points,
            "record": self._preferences.stored.pablo.records.get(drill.kind, 0),
        }

    def on_unseen(self) -> None:
        """No clock runs out of sight. The word is shown again."""
        if self._take and (self._take.end is None or self._resting):
            self._take = None

    @action
    async def start(self, limit: Seconds, language: Language, level: Level | None = None) -> None:
        self._drill = new_drill(await self._deck.cards(), level, limit, self._lot)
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
            self._finished, chosen = True, self._preferences.stored.pablo
            records = chosen.records | {drill.kind: max(drill.points, chosen.records.get(drill.kind, 0))}
            await self._preferences.remember(pablo=chosen.model_copy(update={"records": records}))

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

    def _attempt_view(self, attempt: Attempt) -> dict[str, Any]:
        heard = attempt.heard
        found = heard.cards[0][0].model_dump() if heard and heard.cards else None
        return {
            "card": face(attempt.card, self._language) | {"heard": found},
            "met": attempt.met,
            "points": attempt.points,
            "seconds": attempt.seconds,
            "skipped": heard is None,
            "words": heard and heard.words,
            "deaf": heard and heard.deaf,
        }
