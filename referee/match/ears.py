"""Joins a source of sound to hearing, and hands out the events in stream order."""

import math
import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from types import TracebackType
from typing import Self

import numpy as np

from referee.audio.echo import EchoRemover
from referee.audio.loudspeaker import Speaker
from referee.audio.microphone import Search
from referee.audio.ring import Ring
from referee.audio.sources import Audio, Block, LiveSource, Silent, Source
from referee.core.events import RATE, Break, Din, Event, HeardUpTo, Playback
from referee.core.messages import Message
from referee.core.vocabulary import Vocabulary
from referee.core.workers import Worker
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser, Utterance
from referee.hearing.soundcheck import Report, examine

KEPT = 120
"""Seconds of sound that are held in memory for replays."""
METER_RANGE = 60.0
"""Decibels below full scale at which the meter is empty."""
METER_SPAN = 0.15
"""Seconds over which the meter shows the peak, so that a display that looks ten times a second misses no cluck."""
USUAL_DELAY = 0.2
"""Seconds that a sound is taken to need from the program to the microphone, until that is measured."""
DIN = Message("sound-din")
_DIN_SHOWN = 10.0
"""Seconds for which that warning stays, so that it does not flicker."""


class _Stretch:
    """Hearing, from one break to the next: a listener for each track."""

    def __init__(self, block: Block, recogniser: Recogniser, vocabulary: Vocabulary) -> None:
        self._listeners = [
            Listener(recogniser, vocabulary, start=block.first / RATE, channel=channel)
            for channel in range(len(block.tracks))
        ]

    def feed(self, tracks: Audio) -> list[Event]:
        pairs = zip(self._listeners, tracks, strict=True)
        return [event for listener, track in pairs if len(track) for event in listener.feed(track)]

    def finish(self) -> list[Event]:
        return [event for listener in self._listeners for event in listener.finish()]


class _Shared:
    """A recogniser that several threads may use, which Vosk's is not."""

    def __init__(self, recogniser: Recogniser, sharing: "_Shared | None" = None) -> None:
        self._recogniser = recogniser
        self._lock: threading.Lock = sharing._lock if sharing else threading.Lock()

    def knowing(self, vocabulary: Vocabulary) -> "_Shared":
        with self._lock:
            return _Shared(self._recogniser.knowing(vocabulary), self)

    def read(self, passage: Audio) -> list[Utterance]:
        with self._lock:
            return self._recogniser.read(passage)


def hear(source: Source, recogniser: Recogniser, vocabulary: Vocabulary) -> Iterator[Event]:
    """Everything in a recording, as it is read."""
    stretch = None
    for item in source:
        if isinstance(item, Break):
            stretch = None
            yield item
        else:
            stretch = stretch or _Stretch(item, recogniser, vocabulary)
            yield from stretch.feed(item.tracks)
    if stretch:
        yield from stretch.finish()


class Ears:
    """Live hearing, on a thread of its own, from which `emit` is called. Every method is safe from any other.

    With no recogniser, only the passing of time is reported: that is the clock of a game with typed calls. If hearing
    fails, the stream breaks, and from then on only time is reported.
    Several microphones are heard as one, and their tracks are held apart for a race.
    """

    def __init__(
        self,
        source: LiveSource,
        recogniser: Recogniser | None,
        vocabulary: Vocabulary,
        emit: Callable[[Event], object],
        speaker: Speaker | None = None,
        search: Search | None = None,
    ) -> None:
        self.search = search
        """Where a microphone is wanted and lacking, this tells when new ears would have one."""
        self._source, self.vocabulary = source, vocabulary
        self.recogniser: Recogniser | None = _Shared(recogniser) if recogniser else None
        self._wanted = vocabulary
        self._emit, self._speaker = emit, speaker
        self._rings: list[Ring] = []
        self._mix = Ring(KEPT * RATE)
        self._remover: EchoRemover | None = None
        self._listener: Listener | None = None
        self._played: queue.SimpleQueue[tuple[float, Audio | None]] = queue.SimpleQueue()
        """When each sound started, on its way to the hearing thread. None is a hush."""
        self.failure: Message | None = None
        """Why hearing has stopped for good."""
        self._closed = False
        self._din_until = 0.0
        self._worker = Worker("hearing", self._fail)
        self.received = 0.0
        """How far on the audio clock the sound has come in."""

    def start(self, at: float | None = None) -> None:
        """With `at`, the audio clock goes on from that time."""
        if at is not None:
            self._source.set_clock(at)
        self._worker.submit(self._run)

    def listen_for(self, vocabulary: Vocabulary) -> None:
        """Returns at once. The hearing thread changes its words before the next block, so no sound is lost."""
        self._wanted = vocabulary

    def close(self) -> None:
        """Nothing is emitted once this returns."""
        if self._speaker:
            self._speaker.close()
        self._closed = True
        self._source.close()
        self._worker.wait(timeout=60)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        self.close()

    @property
    def name(self) -> Message:
        return self._source.name

    @property
    def deaf(self) -> Message | None:
        """Why nothing can be heard just now."""
        return self.failure or self._source.trouble

    @property
    def level(self) -> float:
        """From 0 to 1, for a meter."""
        peak = float(np.abs(self.recent(self.received - METER_SPAN, self.received)).max())
        return min(1.0, max(0.0, 1 + 20 * math.log10(peak + 1e-9) / METER_RANGE))

    @property
    def warnings(self) -> list[Message]:
        din = DIN if self.received < self._din_until else None
        troubles = self.failure, din, self._speaker.trouble if self._speaker else None
        return [*dict(self._source.flaws).values(), *filter(None, troubles)]

    def at(self, moment: float) -> float:
        """The audio clock at a `time.monotonic()` moment."""
        return self._source.at(moment)

    def now(self) -> float:
        return self.at(time.monotonic())

    def recent(self, start: float, end: float) -> Audio:
        """What the microphones got, mixed. Zeros stand for whatever is no longer, or not yet, held."""
        return self._mix.read(round(start * RATE), round(end * RATE))

    @property
    def inputs(self) -> int:
        return len(self._rings)

    def tracks(self, start: float, end: float) -> Audio:
        """The same, with a row for each microphone."""
        return np.array([ring.read(round(start * RATE), round(end * RATE)) for ring in self._rings or [self._mix]])

    def check(self, windows: Sequence[tuple[float, float]]) -> Report:
        """The sound check's findings, from when each of its steps began and ended."""
        quiet, call, cluck = (self.tracks(*window) for window in windows)
        return examine(quiet, call, cluck, dict(self._source.flaws))

    @property
    def delay(self) -> float | None:
        """Seconds from the program to the microphone. None until something that was played has been heard."""
        return remover.delay if (remover := self._remover) else None

    @property
    def can_play(self) -> bool:
        return self._speaker is not None and self._speaker.present

    @property
    def playing(self) -> bool:
        return self._speaker is not None and self._speaker.playing

    def play(self, samples: Audio) -> None:
        """Queues a sound for the loudspeaker. What it explains is not heard."""
        if self._speaker and self.can_play and len(samples):
            self._speaker.play(samples, lambda moment: self._played.put((self.at(moment), samples)))

    def hush(self) -> None:
        if self._speaker and self._speaker.playing:
            self._speaker.hush()
            self._played.put((self.now(), None))

    def _run(self) -> None:
        for item in self._source:
            for event in self._take(item):
                if isinstance(event, Din) and event.drowning:
                    self._din_until = event.end + _DIN_SHOWN
                self._emit(event)
        if self._listener and self._remover:
            for event in self._listener.feed(self._remover.finish()) + self._listener.finish():
                self._emit(event)

    def _fail(self, cause: Message) -> None:
        if not self.failure:
            self.failure = Message("sound-hearing-failed", cause=cause)
            self._worker.submit(self._keep_time)

    def _keep_time(self) -> None:
        """Takes over from hearing that failed, so that tapped and typed calls still have their clock."""
        failed, self._source = self._source, Silent(max(self.received, self.now()), tracks=self.inputs or 1)
        self.recogniser = self._listener = self._remover = None
        self._emit(Break(self.received, Message("sound-break-hearing-failed")))
        failed.close()
        if not self._closed:
            self._run()

    def _take(self, item: Block | Break) -> Iterator[Event]:
        if isinstance(item, Break):
            self._listener = self._remover = None
            yield item
            return
        if (wanted := self._wanted) is not self.vocabulary:
            self._change_words(wanted)
        several = len(item.tracks) > 1
        self._rings = self._rings or [Ring(KEPT * RATE) if several else self._mix for _ in item.tracks]
        # A microphone that comes back takes up the clock a little after the zeros that stood in for it.
        if self.recogniser and (not self._listener or item.first != round(self.received * RATE)):
            self._remover = EchoRemover(self._mix, item.first)
            self._listener = Listener(self.recogniser, self.vocabulary, start=item.first / RATE)
        yield from self._playbacks()
        mixed = item.tracks.mean(axis=0) if several else item.tracks[0]
        self._mix.write(item.first, mixed)
        if several:
            for ring, track in zip(self._rings, item.tracks, strict=True):
                ring.write(item.first, track)
        self.received = item.stop / RATE
        if self._listener and self._remover:
            yield from self._listener.feed(self._remover.feed(mixed))
        else:
            yield HeardUpTo(self.received)

    def _change_words(self, wanted: Vocabulary) -> None:
        if self.recogniser and wanted != self.vocabulary:
            self.recogniser = self.recogniser.knowing(wanted)
            if self._listener:
                self._listener.listen_for(self.recogniser, wanted)
        self.vocabulary = wanted

    def _playbacks(self) -> Iterator[Playback]:
        while not self._played.empty():
            start, samples = self._played.get()
            if samples is None:
                if self._remover:
                    self._remover.cut(round((start + USUAL_DELAY) * RATE))
                continue
            if self._remover:
                self._remover.expect(round(start * RATE), samples)
            yield Playback(start, start + len(samples) / RATE + (self.delay or USUAL_DELAY))
