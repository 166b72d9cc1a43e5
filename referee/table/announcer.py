"""Announces rulings with a short sound and a few words, through the ears, which then do not hear them."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from types import TracebackType
from typing import Self

import numpy as np

from referee.audio.chimes import Cue, chime
from referee.audio.sources import Audio
from referee.core.catalogue import current_language, speaking
from referee.core.events import RATE
from referee.core.messages import Message
from referee.core.workers import Worker
from referee.match.ears import Ears
from referee.table.voice import Voice

__all__ = ["Announcer", "Cue", "Talk"]

PATIENCE = 4.0
"""Seconds to wait for a phrase that was not prepared. Piper needs about two to start; the game waits meanwhile."""
PAUSE = 0.15
"""Seconds between the parts of an announcement."""
MAX_WAITING = 3
"""Announcements that may queue. More would be about turns that the table has left behind."""


class Talk(StrEnum):
    OFF = "off"
    SOUNDS = "sounds"
    BRIEF = "brief"
    FULL = "full"


class Announcer:
    """No method blocks. Without a voice there are still the sounds, and without a loudspeaker it does nothing."""

    def __init__(
        self, ears: Ears, talk: Talk = Talk.FULL, voice: Voice | None = None, language: str | None = None
    ) -> None:
        self.ears = ears
        self._talk = talk
        self._language = language or current_language()
        self._voice = voice or Voice(self._language)
        self._prepared: list[Message | str] = []
        self._worker = Worker("announcer")
        self._hushes = 0
        self._holding = False
        """Whether what was last played should hold up the game."""

    @property
    def talk(self) -> Talk:
        return self._talk

    @talk.setter
    def talk(self, talk: Talk) -> None:
        self._talk = talk
        self.prepare(self._prepared)

    @property
    def note(self) -> Message | None:
        """Why there is no voice."""
        return self._voice.note if self.ears.can_play else Message("sound-no-loudspeaker")

    @property
    def busy(self) -> bool:
        """No card should turn while this is true. The sound for a fair call holds nothing up."""
        return self._worker.pending > 0 or (self._holding and self.ears.playing)

    def speak_in(self, language: str) -> None:
        if language != self._language:
            self.hush()
            self._voice.close()
            self._language, self._voice = language, Voice(language)
            self.prepare(self._prepared)

    def prepare(self, phrases: Iterable[Message | str]) -> None:
        """Renders what may soon be said, as soon as the setting calls for a voice."""
        self._prepared = list(phrases)
        if self.ears.can_play and self._talk in (Talk.BRIEF, Talk.FULL):
            self._voice.prepare(self._worded(self._prepared))

    def announce(self, cue: Cue | None, *phrases: Message | str) -> None:
        """A brief announcer says only the first phrase."""
        if cue == Cue.CORRECTED:
            self.hush()
        if self._talk == Talk.OFF or not self.ears.can_play:
            return
        said = self._worded(phrases)[: {Talk.SOUNDS: 0, Talk.BRIEF: 1}.get(self._talk)]
        if cue == Cue.FAIR and not said:
            if not self.busy:
                self._holding = False
                self.ears.play(chime(cue))
        elif cue or said:
            if self._worker.pending > MAX_WAITING:
                self.hush()
            self._worker.submit(partial(self._speak, cue, said, self._hushes))

    def hush(self) -> None:
        self._hushes += 1
        self.ears.hush()

    def close(self) -> None:
        self.hush()
        self._voice.close()
        self._worker.wait(timeout=2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        self.close()

    def _worded(self, phrases: Iterable[Message | str]) -> tuple[str, ...]:
        """In the table's language, even when a phone in another one has made the move."""
        with speaking(self._language):
            return tuple(filter(None, map(str, phrases)))

    def _speak(self, cue: Cue | None, phrases: tuple[str, ...], hushes: int) -> None:
        """What is ready goes out as one sound, and at once. The rest follows when it has been rendered."""
        ready = [chime(cue)] if cue else []
        try:
            self._voice.prepare(phrases, urgent=True)
            for phrase in phrases:
                if (sound := self._voice.say(phrase, 0)) is None:
                    self._play(ready, hushes)
                    ready = []
                    if hushes != self._hushes or (sound := self._voice.say(phrase, PATIENCE)) is None:
                        return
                ready.append(sound)
        finally:
            # The chime sounds even if the voice fails.
            self._play(ready, hushes)

    def _play(self, parts: list[Audio], hushes: int) -> None:
        if parts and hushes == self._hushes:
            gap = round(PAUSE * RATE)
            self._holding = True
            self.ears.play(np.concatenate([np.pad(part, (gap, 0)) for part in parts])[gap:])
