"""The table's ears and voice.

A model takes seconds to load and may take minutes to fetch. Meanwhile the ears only keep time, so the page opens at
once and a game can start with tapped calls.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack

from referee.audio.sources import Audio, Silent
from referee.catalog.models import Progress
from referee.core.errors import RefereeError
from referee.core.events import Break, Event
from referee.core.vocabulary import Vocabulary
from referee.match.ears import Ears
from referee.table.announcer import Announcer
from referee.table.part import Part, action
from referee.table.preferences import Preferences

OpenEars = Callable[[Vocabulary, Callable[[Event], object], Progress], Ears]
"""Given the words, and where to send events and progress, gives ears that are not yet started. It may take long."""

AHEAD = 0.05
"""Seconds by which a page's moment may lie in the future: it allows for the screen's own delay."""


class Sound(Part):
    name = "sound"

    def __init__(self, open_ears: OpenEars, preferences: Preferences, dispatch: Callable[[Event], None]) -> None:
        self._open_ears, self._game = open_ears, preferences.game
        self._preferences, self._dispatch = preferences, dispatch
        self._rehearsal: list[str] = []
        self._loop = asyncio.get_running_loop()
        self._open = ExitStack()
        self._wanted = asyncio.Event()
        self._fetched: tuple[int, int] | None = None
        self._failure: str | None = None
        waiting = Silent(trouble="The referee is getting ready to listen.")
        self._use(Ears(waiting, None, self._game.vocabulary, self._emit), 0.0)
        self.retry()

    def view(self) -> object:
        loading = self._wanted.is_set()
        return {
            "now": round(self.ears.now(), 1),
            "level": round(self.ears.level, 1),
            "ready": not loading and not self.ears.deaf,
            "name": self.ears.name,
            "loading": loading,
            "fetched": self._fetched if loading else None,
            "failed": self._failure is not None,
            "deaf": self._failure or self.ears.deaf,
            "warning": next(iter(self.ears.warnings), None),
            "voice_note": None if loading else self.announcer.note,
        }

    @property
    def announcer(self) -> Announcer:
        if self._announcer.talk != self._preferences.talk:
            self._announcer.talk = self._preferences.talk
        return self._announcer

    def rehearse(self, texts: list[str]) -> None:
        self._rehearsal = texts
        self.announcer.prepare(texts)

    def place(self, moment: float) -> float:
        """A `time.monotonic()` moment from the page, on the audio clock."""
        return self.ears.at(min(moment, time.monotonic() + AHEAD))

    def recent(self, start: float, end: float) -> Audio:
        return self.ears.recent(start, end)

    @action
    def listen_for(self, game: str) -> None:
        """Hearing knows one game's words at a time. The old ears carry on until the new ones are ready."""
        if (wanted := self._preferences.games.get(game, self._game)) is not self._game:
            self._game = wanted
            self.retry()

    @action
    def retry(self) -> None:
        """Looks again for the model and the microphone."""
        self._failure = self._fetched = None
        self._wanted.set()

    async def run(self) -> None:
        with self._open:
            while await self._wanted.wait():
                game = self._game
                try:
                    self._hand_over(await self._load(game.vocabulary))
                except RefereeError as error:
                    self._failure = str(error) if game == self._game else None
                if game == self._game:
                    self._wanted.clear()

    def _load(self, vocabulary: Vocabulary) -> "asyncio.Future[Ears]":
        """Not `to_thread`, whose threads are waited for: Ctrl+C must not wait for a download."""
        future: Future[Ears] = Future()
        future.set_running_or_notify_cancel()

        def load() -> None:
            try:
                future.set_result(self._open_ears(vocabulary, self._emit, self._progress))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=load, name="loading", daemon=True).start()
        return asyncio.wrap_future(future)

    def _hand_over(self, ears: Ears) -> None:
        self._open.close()
        now = self.ears.now()
        self._use(ears, now)
        if not ears.deaf:
            # A call made a moment ago was not heard, so the open turn must not count.
            self._emit(Break(now, "the microphone has just come on"))

    def _use(self, ears: Ears, now: float) -> None:
        self.ears = ears
        ears.start(at=now)
        self._open.callback(ears.close)
        self._announcer = self._open.enter_context(Announcer(ears, self._preferences.talk))
        self.rehearse(self._rehearsal)

    def _emit(self, event: Event) -> None:
        self._loop.call_soon_threadsafe(self._dispatch, event)

    def _progress(self, done: int, total: int) -> None:
        self._fetched = (done, total) if done < total else None
