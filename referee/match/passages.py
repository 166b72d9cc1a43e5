"""Finds the sound of a match's rulings again: in memory while it is recent, and else in the stored clips."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.core.errors import RefereeError
from referee.core.events import RATE, Heard
from referee.core.umpire import Entry, Passage
from referee.match.ears import KEPT
from referee.match.match import Match

_MOST_SOUNDS = 1000
"""More than are heard in the `KEPT` seconds."""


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


class Passages:
    def __init__(self, match: Match[Any]) -> None:
        self._match = match
        self._sounds: deque[Heard] = deque(maxlen=_MOST_SOUNDS)
        self._passages: dict[int, Passage] = {}
        self._heard: dict[int, tuple[Heard, ...]] = {}
        """By turn, the sounds of each passage that has ended."""
        self._open: list[Passage] = []

    def note(self, entries: Iterable[Entry], before: Any) -> None:
        """Call it after the match has had the entries, with the state that it had before them."""
        match = self._match
        self._sounds.extend(entry for entry in entries if isinstance(entry, Heard))
        if match.state is not before and (new := match.umpire.passage(before, match.state, match.now)):
            self._passages[new.turn] = new
            self._heard.pop(new.turn, None)
            self._open = [*(passage for passage in self._open if passage.turn != new.turn), new]
        for passage in [passage for passage in self._open if passage.end <= match.now]:
            self._open.remove(passage)
            self._heard[passage.turn] = self._within(passage)
            if match.clips:
                match.clips.label(passage.turn, self._heard[passage.turn])

    def find(self, turn: int) -> Excerpt | None:
        """It may read the disk, and is safe on another thread."""
        match, passage = self._match, self._passages.get(turn)
        if not passage:
            return self._stored(turn)
        end = max(passage.start, min(passage.end, match.now))
        samples = match.recent(passage.start, end) if match.recent and match.now - passage.start < KEPT - 1 else None
        if samples is None or not samples.any():
            stored = self._stored(turn)
            samples = stored.samples if stored and abs(stored.start - passage.start) < 0.01 else None
        sounds = self._heard.get(turn) or self._within(passage)
        return Excerpt(passage.start, end, samples, sounds, passage.end - end)

    def _within(self, passage: Passage) -> tuple[Heard, ...]:
        return tuple(sound for sound in self._sounds.copy() if sound.end > passage.start and sound.start < passage.end)

    def _stored(self, turn: int) -> Excerpt | None:
        clips = self._match.clips
        if not clips or not (found := clips.find(turn)):
            return None
        path, start = found
        try:
            samples = read_audio(path)
        except RefereeError:
            return None
        return Excerpt(start, start + len(samples) / RATE, samples, clips.labels(turn))
