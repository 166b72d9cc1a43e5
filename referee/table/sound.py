"""The table's ears and voice.

A model takes seconds to load and may take minutes to fetch. Meanwhile the ears only keep time, so the page opens at
once and a game can start with tapped calls. Ears that have no microphone are replaced as soon as there is one.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from referee.audio.sources import Audio, Silent
from referee.catalog.models import Progress
from referee.core.errors import RefereeError
from referee.core.events import Break, Event
from referee.core.game import Game
from referee.core.messages import Message
from referee.core.umpire import Umpire
from referee.core.vocabulary import Vocabulary, mixed
from referee.core.workers import Worker
from referee.match.ears import Ears
from referee.table.announcer import Announcer
from referee.table.part import Part, action
from referee.table.preferences import Preferences

OpenEars = Callable[[Vocabulary, Callable[[Event], object], Progress], Ears]
"""Given the words, and where to send events and progress, gives ears that are not yet started. It may take long."""

AHEAD = 0.05
"""Seconds by which a page's moment may lie in the future: it allows for the screen's own delay."""
LONGEST_TURN = 10.0
"""Seconds for which a microphone that was plugged in waits for a tapped turn to end: thrice the usual limit."""
_GLANCE = 0.05
"""Seconds between looks at whether that turn has ended."""
NOT_FOUND = Message("sound-no-device", role="microphone")
"""It advises starting again, which the table does not need."""


@dataclass(frozen=True)
class SoundView:
    now: float
    """Seconds on the audio clock."""
    level: float
    """From 0 to 1, for a meter."""
    ready: bool
    name: Message
    loading: bool
    fetched: tuple[int, int] | None
    """Bytes of the model that have come, and in all."""
    failed: bool
    """Whether it is worth offering `retry`."""
    deaf: Message | None
    warning: Message | None
    voice_note: Message | None


class Sound(Part):
    name = "sound"

    def __init__(self, open_ears: OpenEars, preferences: Preferences, dispatch: Callable[[Event], None]) -> None:
        self._open_ears, self._game = open_ears, preferences.game
        self._umpire: Umpire[Any] | None = None
        self._players: Sequence[str] = preferences.stored.players
        self._tried: Callable[[], Vocabulary] | None = None
        preferences.on_words = self.listen
        self._preferences, self._dispatch = preferences, dispatch
        self._words = self._chosen_words()
        self._rehearsal: list[Message] = []
        self._loop = asyncio.get_running_loop()
        self._open = ExitStack()
        self._wanted = asyncio.Event()
        self._fetched: tuple[int, int] | None = None
        self._failure: Message | None = None
        # Not `to_thread`, whose threads are waited for: Ctrl+C must not wait for a download.
        self._loader = Worker("loader")
        self.clocks: list[Callable[[], bool]] = []
        """Each tells whether a part is timing a call."""
        waiting = Silent(trouble=Message("sound-getting-ready"))
        self._use(Ears(waiting, None, self._words, self._emit), 0.0)
        self.retry()

    def view(self) -> SoundView:
        loading, deaf = self._wanted.is_set(), self.ears.deaf
        if deaf == NOT_FOUND:
            deaf = Message("sound-awaited")
        return SoundView(
            now=round(self.ears.now(), 1),
            level=round(self.ears.level, 1),
            ready=not loading and not deaf,
            name=self.ears.name,
            loading=loading,
            fetched=self._fetched if loading else None,
            failed=bool(self._failure or (self.ears.failure and not loading)),
            deaf=self._failure or deaf,
            warning=next(iter(self.ears.warnings), None),
            voice_note=None if loading else self.announcer.note,
        )

    @property
    def announcer(self) -> Announcer:
        if self._announcer.talk != self._preferences.talk:
            self._announcer.talk = self._preferences.talk
        return self._announcer

    def rehearse(self, texts: list[Message]) -> None:
        self._rehearsal = texts
        self.announcer.prepare(texts)

    def on_language(self, language: str) -> None:
        self._announcer.speak_in(language)

    def place(self, moment: float) -> float:
        """A `time.monotonic()` moment from the page, on the audio clock."""
        return self.ears.at(min(moment, time.monotonic() + AHEAD))

    def recent(self, start: float, end: float) -> Audio:
        return self.ears.recent(start, end)

    @action
    def listen_for(self, game: str, players: Annotated[list[str], Field(max_length=20)] | None = None) -> None:
        """Hearing knows one game's words at a time, in its players' languages. A match that is on keeps its own."""
        self._game = self._preferences.games.get(game, self._game)
        self._players = self._players if players is None else players
        self.listen()

    def try_words(self, tried: Callable[[], Vocabulary] | None) -> None:
        """Other words than the table's, for as long as no match is on."""
        self._tried = tried
        self.listen()

    def words_of(self, game: Game[Any]) -> Vocabulary:
        """In the languages of whoever is at the table."""
        return game.words.of(*self._preferences.languages_of(game, self._players))

    def listen_to_match(self, umpire: Umpire[Any] | None) -> None:
        """None when the match is put away."""
        self._umpire = umpire
        self.listen_for(umpire.game if umpire else self._game.name)

    @action
    def retry(self) -> None:
        """Looks again for the model and the microphone."""
        self._failure = self._fetched = None
        self._wanted.set()

    async def run(self) -> None:
        while True:
            await self._until_wanted()
            try:
                await self._load()
            except RefereeError as error:
                self._failure = error.message
            self._wanted.clear()

    async def close(self) -> None:
        self._open.close()

    def _chosen_words(self) -> Vocabulary:
        attention = self._preferences.attention
        if self._umpire:
            return self._umpire.listens_for(self._preferences.games[self._umpire.game].words, attention)
        words = self._tried() if self._tried else self.words_of(self._game)
        return mixed(own.for_table((), attention) for own in words.each)

    def listen(self) -> None:
        """Takes up any change to the words."""
        self._words = self._chosen_words()
        self.ears.listen_for(self._words)

    async def _until_wanted(self) -> None:
        while (search := self.ears.search) and not self._failure and not self._wanted.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(search.interval):
                    await self._wanted.wait()
            with suppress(RefereeError):
                if not self._wanted.is_set() and await asyncio.wrap_future(self._loader.submit(search.finds)):
                    self.retry()
        await self._wanted.wait()

    async def _load(self) -> None:
        loading = self._loader.submit(lambda: self._open_ears(self._words, self._emit, self._progress))
        ears = await asyncio.wrap_future(loading)
        latest = time.monotonic() + LONGEST_TURN
        try:
            while self.ears.search and not ears.deaf and self._timing() and time.monotonic() < latest:
                await asyncio.sleep(_GLANCE)
        finally:
            self._hand_over(ears)

    def _timing(self) -> bool:
        return any(runs() for runs in self.clocks)

    def _hand_over(self, ears: Ears) -> None:
        self._open.close()
        now = self.ears.now()
        self._use(ears, now)
        if not ears.deaf and self._timing():
            # A call made a moment ago was not heard, so the open turn must not count.
            self._emit(Break(now, Message("sound-break-came-on")))

    def _use(self, ears: Ears, now: float) -> None:
        self.ears = ears
        ears.listen_for(self._words)
        ears.start(at=now)
        self._open.callback(ears.close)
        announcer = Announcer(ears, self._preferences.talk, language=self._preferences.language)
        self._announcer = self._open.enter_context(announcer)
        self.rehearse(self._rehearsal)

    def _emit(self, event: Event) -> None:
        with suppress(RuntimeError):  # The table has closed, and hearing is slow to stop.
            self._loop.call_soon_threadsafe(self._dispatch, event)

    def _progress(self, done: int, total: int) -> None:
        self._fetched = (done, total) if done < total else None
