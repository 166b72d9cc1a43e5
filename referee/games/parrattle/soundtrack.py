"""Gathers what was heard in a recording, for judging."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from referee.audio.files import Recording
from referee.audio.sources import Audio
from referee.catalog.vocabulary import Vocabulary
from referee.core.events import Event, Heard, HeardUpTo, Kind
from referee.games.parrattle.judge import Soundtrack
from referee.games.parrattle.shouts import RUN_OUT, RUN_UP, hear_shouts
from referee.hearing.recogniser import Recogniser

_BLEED = 10 ** (-7 / 10)
"""A power ratio. A neighbour's voice comes some 10 dB down, and two players' own voices within about 6 dB."""


def soundtrack(events: Iterable[Event], recording: Recording) -> Soundtrack:
    sounds, end = [], 0.0
    for event in events:
        if isinstance(event, Heard):
            sounds.append(event)
        elif isinstance(event, HeardUpTo):
            end = max(end, event.time)
    sounds.sort(key=lambda sound: sound.start)
    return Soundtrack(sounds, end, dead="zeros" in recording.flaws, unheard=recording.unheard)


def with_a_microphone_each(
    track: Soundtrack, recording: Recording, seats: int, recogniser: Recogniser, vocabulary: Vocabulary
) -> Soundtrack:
    """Channel n is seat n's microphone, which also hears the neighbours."""

    def tracks(start: float, end: float) -> Audio:
        blocks = Recording(recording.path, start=start, end=end, separate=True)
        return np.concatenate([block.tracks[:seats] for block in blocks], axis=1)

    def is_own(sound: Heard) -> bool:
        if sound.kind is Kind.NOISE or sound.end <= sound.start or sound.channel >= seats:
            return sound.channel < seats
        power = np.square(tracks(sound.start, sound.end)).sum(axis=1)
        return bool(power[sound.channel] >= _BLEED * power.max())

    def race(shown: float, limit: float, end: float) -> list[Heard]:
        start = max(0.0, shown - RUN_UP)
        return hear_shouts(tracks(start, min(end, shown + limit + RUN_OUT)), start, recogniser, vocabulary)

    return replace(track, sounds=list(filter(is_own, track.sounds)), race=race)
