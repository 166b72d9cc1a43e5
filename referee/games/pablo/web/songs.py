"""The model that hears songs. It is large, so it is fetched and held only while Pablo is played with a microphone."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from referee.core.errors import RefereeError
from referee.core.events import Event, Heard, Playback
from referee.core.messages import Message
from referee.core.workers import Worker
from referee.games.pablo.actions import SongHeard
from referee.games.pablo.finding import warm_up
from referee.games.pablo.rules.cards import Cards
from referee.games.pablo.take import Take
from referee.hearing.song import SongReader
from referee.hearing.songs import open_song_reader
from referee.table.part import Part, action
from referee.table.sound import Sound
from referee.table.table import Engine

TICK = 0.05
"""Seconds between looks at a song: too short for anyone to feel."""
LATEST_COMMAND = 10.0
"""Seconds that a slow computer may take to hear "referee, Anna sings", while Anna is singing already."""
TAIL = 0.2
"""Seconds after the key that still belong to the song, for a singer whose hand is ahead of the last word."""


@dataclass(frozen=True)
class SongsView:
    speaking: bool
    loading: bool = False
    fetched: tuple[int, int] | None = None
    """The bytes of the model that are there, and those in all."""
    failure: Message | None = None


@dataclass
class _Model:
    """The loading thread fills it in."""

    reader: SongReader | None = None
    fetched: tuple[int, int] | None = None
    failure: Message | None = None

    def load(self, engine: Engine) -> None:
        def progress(done: int, total: int) -> None:
            self.fetched = (done, total) if done < total else None

        try:
            reader = open_song_reader(engine.name, engine.model, progress)
            warm_up()
            self.reader = reader
        except MemoryError:
            raise RefereeError("pablo-no-memory") from None
        finally:
            self.fetched = None

    def fail(self, cause: Message) -> None:
        self.failure = cause

    @property
    def loading(self) -> bool:
        return not (self.reader or self.failure)


class Songs(Part):
    name = "songs"

    def __init__(self, sound: Sound, engine: Engine) -> None:
        self._sound, self._engine = sound, engine
        self._model: _Model | None = None
        self._users: set[Part] = set()
        self._spoke_until = 0.0
        self._command: Heard | None = None

    def view(self) -> SongsView:
        model, speaking = self._model, self._sound.announcer.busy
        return SongsView(speaking, model.loading, model.fetched, model.failure) if model else SongsView(speaking)

    def on_event(self, event: Event) -> None:
        if isinstance(event, Playback):
            self._spoke_until = event.end
        elif isinstance(event, Heard) and event.sure and event.command and not event.command.startswith("card "):
            self._command = event

    def need(self, user: Part, needed: bool) -> None:
        self._users = self._users | {user} if needed else self._users - {user}
        if self._users and not self._model and not self._sound.ears.deaf:
            self._model = _Model()
            # Not `to_thread`, whose threads are waited for: Ctrl+C must not wait for a download.
            Worker("song model's loader", self._model.fail).submit(partial(self._model.load, self._engine))
        elif not self._users and self._model and not self._model.loading:
            self._model = None

    @action
    def retry(self) -> None:
        if self._model and self._model.failure:
            self._model = None

    def begin(self, head_start: float = 0.0, earlier: Take | None = None) -> Take:
        """A take that starts that long ago, or where an earlier one did. No command or announcement is part of it."""
        self._sound.announcer.hush()
        now, said = self._sound.ears.now(), self._command
        start = max(now - head_start, said.end if said else 0.0)
        if head_start and said and str(said.command).startswith("sing") and now - said.end < LATEST_COMMAND:
            start = said.end
        start = earlier.start if earlier else max(min(max(start, self._spoke_until), now), 0.0)
        return Take(self._sound.recent, start, now)

    def end(self, take: Take) -> None:
        take.end = take.end or self._sound.ears.now() + TAIL

    async def follow(self, take: Take) -> bool:
        """Hears what has come in. True once the take has ended, and there is nothing more to wait for."""
        ears, model = self._sound.ears, self._model
        if ears.deaf and (take.end is None or take.fed < take.end):
            take.deaf = Message("pablo-why-no-microphone")
        if take.deaf:
            return take.end is not None
        coming = model and model.loading and not model.fetched
        await self._work(take, lambda: take.follow(model.reader if model else None, ears.received))
        return take.end is not None and take.fed >= take.end and not coming

    async def heard(self, take: Take, began: float, laid: tuple[Cards, ...]) -> SongHeard:
        results: list[SongHeard] = []
        await self._work(take, lambda: results.append(take.heard(began, laid)))
        return results[0] if results else SongHeard(began=began, deaf=take.deaf)

    @staticmethod
    async def _work(take: Take, job: Callable[[], None]) -> None:
        try:
            await asyncio.to_thread(job)
        except (RefereeError, RuntimeError, MemoryError) as error:
            # A fault of the equipment hands one song to the arbiter, and does not stop the game.
            cause = error.message if isinstance(error, RefereeError) else str(error)
            take.deaf = Message("pablo-why-failed", cause=cause or Message("pablo-why-no-memory"))
