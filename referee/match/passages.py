"""Finds the sound of a match's rulings again: in memory while it is recent, and else in the stored clips."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.core.errors import RefereeError
from referee.core.events import RATE, Heard, Playback
from referee.core.umpire import Entry, Passage
from referee.match.ears import KEPT
from referee.match.match import Match
from referee.store.clips import Labels

_MOST_SOUNDS = 1000
"""More than are heard in the `KEPT` seconds."""
_MOST_OPEN = 20
"""More passages than ever wait for their end at once."""
_ROUNDING = 0.01
"""Seconds. A clip's name holds its start only to the millisecond."""


@dataclass(frozen=True)
class Excerpt:
    start: float
    end: float
    samples: Audio | None
    """None where there was no microphone, or its sound was not kept."""
    sounds: tuple[Heard, ...]
    """All that was heard in it, also after the ruling: a late call is what a dispute is about."""
    missing: float = 0.0
    """Seconds of it that have still to be heard."""
    playback: tuple[Playback, ...] = ()


class Passages:
    def __init__(self, match: Match[Any]) -> None:
        self._match = match
        self._events: deque[Heard | Playback] = deque(maxlen=_MOST_SOUNDS)
        self._labels: dict[Passage, Labels] = {}
        """Of each passage that has ended."""

    def note(self, entries: Iterable[Entry]) -> None:
        """Call it after the match has had the entries."""
        match = self._match
        self._events.extend(entry for entry in entries if isinstance(entry, Heard | Playback))
        for passage in match.passages[-_MOST_OPEN:]:
            if passage not in self._labels and passage.end <= match.now:
                self._labels[passage] = self._within(passage)
                if match.clips:
                    match.clips.label(passage.turn, passage.start, self._labels[passage])

    def find(self, turn: int) -> Excerpt | None:
        """It may read the disk, and is safe on another thread."""
        match, moment = self._match, self._match.umpire.moment(self._match.state, turn)
        own = (one for one in reversed(match.passages) if one.turn == turn)
        if not (passage := next((one for one in own if moment is None or one.start <= moment <= one.end), None)):
            return self._stored(turn, moment)
        end = max(passage.start, min(passage.end, match.now))
        samples = match.recent(passage.start, end) if match.recent and match.now - passage.start < KEPT - 1 else None
        if samples is None or not samples.any():
            stored = self._stored(turn, passage.start + _ROUNDING)
            samples = stored.samples if stored and abs(stored.start - passage.start) < _ROUNDING else None
        labels = self._labels.get(passage) or self._within(passage)
        return Excerpt(passage.start, end, samples, labels.sounds, passage.end - end, labels.playback)

    def _within(self, passage: Passage) -> Labels:
        events = [event for event in self._events.copy() if event.end > passage.start and event.start < passage.end]
        sounds = tuple(event for event in events if isinstance(event, Heard))
        return Labels(sounds=sounds, playback=tuple(event for event in events if isinstance(event, Playback)))

    def _stored(self, turn: int, moment: float | None) -> Excerpt | None:
        clips = self._match.clips
        if not clips or not (found := clips.find(turn, moment)):
            return None
        path, start = found
        try:
            samples = read_audio(path)
        except RefereeError:
            return None
        labels = clips.labels(path)
        return Excerpt(start, start + len(samples) / RATE, samples, labels.sounds, playback=labels.playback)
