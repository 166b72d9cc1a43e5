"""One player at a laptop, simulated block by block: practice through the real ears, faster than real time."""

import queue
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from referee.audio.loudspeaker import Started
from referee.audio.sources import LIVE_BLOCK, Audio, Block, Feed
from referee.core.events import RATE, Event
from referee.core.vocabulary import Vocabulary
from referee.games.parrattle import GAME
from referee.games.parrattle.practice.session import Session
from referee.hearing.recogniser import Recogniser
from referee.match.ears import Ears
from referee.practice.quiz import Quiz

_BLOCK = round(LIVE_BLOCK * RATE)
_PATIENCE = 300
"""Seconds of the system's clock for one block, after which hearing has surely died."""


class _Microphone(Feed):
    def __init__(self) -> None:
        super().__init__()
        self.heard: queue.SimpleQueue[None] = queue.SimpleQueue()

    def __iter__(self) -> Iterator[Block]:
        for block in super().__iter__():
            assert isinstance(block, Block)
            yield block
            self.heard.put(None)


@dataclass
class _Sound:
    first: int
    samples: Audio
    own: bool = False


class Desk:
    """The room, and the loudspeaker in it. `loop` gives what the microphone gets of a sound, `delay` seconds later."""

    present = True
    trouble = None

    def __init__(
        self,
        recogniser: Recogniser | None,
        background: Audio,
        loop: Callable[[Audio], Audio] = lambda sound: sound,
        delay: float = 0.1,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        self.delay = delay
        self.played: list[tuple[float, Audio]] = []
        """Each sound, with the moment at which it was handed to the loudspeaker."""
        self._background, self._loop = background, loop
        self._sounds: list[_Sound] = []
        self._queued: list[tuple[Audio, Started]] = []
        self._position = self._busy_until = 0
        self._microphone, self._events = _Microphone(), list[Event]()
        self.ears = Ears(self._microphone, recogniser, vocabulary or GAME.vocabulary, self._events.append, self)
        self.ears.start()

    @property
    def now(self) -> float:
        return self._position / RATE

    @property
    def playing(self) -> bool:
        return bool(self._queued) or self._position < self._busy_until

    def play(self, samples: Audio, started: Started) -> None:
        self._queued.append((samples, started))

    def hush(self) -> None:
        self._queued, self._busy_until = [], 0
        for sound in (sound for sound in self._sounds if sound.own):
            sound.samples = sound.samples[: max(0, self._position + round(self.delay * RATE) - sound.first)]

    def close(self) -> None:
        self._microphone.close()

    def say(self, samples: Audio, at: float) -> None:
        self._sounds.append(_Sound(round(at * RATE), samples))

    def step(self) -> list[Event]:
        """One block goes by. Gives what was heard in it."""
        first, stop = self._position, self._position + _BLOCK
        if self._queued and first >= self._busy_until:
            samples, started = self._queued.pop(0)
            started(0.0)
            self.played.append((self.now, samples))
            self._sounds.append(_Sound(first + round(self.delay * RATE), self._loop(samples), own=True))
            self._busy_until = first + len(samples)
        block = np.take(self._background, np.arange(first, stop), mode="wrap")
        for sound in self._sounds:
            part = sound.samples[max(0, first - sound.first) : max(0, stop - sound.first)]
            block[max(0, sound.first - first) :][: len(part)] += part
        self._sounds = [sound for sound in self._sounds if sound.first + len(sound.samples) > stop]
        self._position = stop
        self._microphone.put(np.clip(block, -1, 1))
        self._microphone.heard.get(timeout=_PATIENCE)
        events = self._events.copy()
        self._events.clear()
        return events

    def run(self, session: Session | Quiz, until: Callable[[], object], longest: float = 60) -> bool:
        """Does for the session what a page or a terminal does. Gives whether `until` came true."""
        end = self.now + longest
        while not until() and self.now < end:
            if not isinstance(session, Quiz):
                session.shown(session.showing, self.now)
            for event in self.step():
                session.hear(event)
            session.tick()
        return bool(until())
