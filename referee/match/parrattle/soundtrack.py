"""Gathers what was heard in a recording, for judging."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from referee.audio.files import Recording
from referee.events import Event, Heard, HeardUpTo, Kind
from referee.match.parrattle.judge import Soundtrack
from referee.rules.parrattle.race import is_shout

_TOGETHER = 0.1
"""Seconds within which one voice starts on two microphones, given the error on each start."""
_BLEED = 10 ** (-6 / 10)
"""A power ratio. A neighbour's voice comes some 10 dB down, and two players' own voices within about 6 dB."""


def _bled(shout: Heard, sounds: Sequence[Heard], recording: Recording) -> bool:
    """Whether a shout's start may be a neighbour's voice, which would make the slowest look as quick as anyone."""
    others = [other.channel for other in sounds if abs(other.start - shout.start) <= _TOGETHER and other is not shout]
    if not others:
        return False
    blocks = Recording(recording.path, start=shout.start, end=shout.start + _TOGETHER, separate=True)
    power = sum(np.square(block.tracks).sum(axis=1) for block in blocks)
    return bool(np.take(power, shout.channel) < _BLEED * np.take(power, others).max())


def soundtrack(events: Iterable[Event], recording: Recording, per_player: bool = False) -> Soundtrack:
    sounds, end = [], 0.0
    for event in events:
        if isinstance(event, Heard):
            sounds.append(event)
        elif isinstance(event, HeardUpTo):
            end = max(end, event.time)
    sounds.sort(key=lambda sound: sound.start)
    if per_player:
        sounds = [
            replace(sound, kind=Kind.OTHER, sure=False)
            if is_shout(sound) and _bled(sound, sounds, recording)
            else sound
            for sound in sounds
        ]
    return Soundtrack(sounds, end, per_player, dead="zeros" in recording.flaws)
