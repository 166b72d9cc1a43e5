"""Hears a race with a microphone each: what each player said, and when they began."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from referee.audio.sources import Audio
from referee.catalog.vocabulary import Vocabulary
from referee.events import Heard, Kind
from referee.hearing.bleed import OwnVoice, own_voices
from referee.hearing.clicks import LENGTH
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser
from referee.rules.parrattle.cards import PARRATTLE

RUN_UP, RUN_OUT = 1.0, 1.2
"""Seconds heard before the card, to learn the room's noise, and after the limit, for a last shout to finish."""
SHORTEST_SHOUT = 0.24
"""Seconds. Three syllables take longer, even with their ends lost under other voices."""
SAME_WIRE = 0.01
"""The share of a track's power that another leaves unexplained if both are one microphone. Bleed leaves far more."""


def _apart(tracks: Audio) -> bool:
    """Whether every track is a microphone of its own. A dead one would lose every race, and a copied one tie."""
    products = tracks.astype(float) @ tracks.T
    power = products.diagonal()
    return bool(power.all() and (np.triu(products, 1) ** 2 < (1 - SAME_WIRE) * np.outer(power, power)).all())


def _own_sounds(voice: OwnVoice, listen: Callable[[Audio], list[Heard]]) -> Iterator[Heard]:
    earliest = 0.0
    for sound in listen(voice.samples):
        if voice.speaks(sound.start, sound.end) and sound.end - sound.start > LENGTH + 0.001:
            # Under bleed the gate tends to be early and the rise late, and their errors are largely their own.
            yield replace(sound, start=(sound.start + voice.rise(sound.start, earliest)) / 2)
            earliest = sound.end


def _one_seat(voice: OwnVoice, track: Audio, listen: Callable[[Audio], list[Heard]], word: str) -> list[Heard]:
    sounds = list(_own_sounds(voice, listen)) if voice.speaking.any() else []
    shouts = [sound for sound in sounds if sound.text == word]
    if sounds and not shouts:
        # Taking the bleed off can spoil a word, so the microphone as it came gives a second opinion. And in a race, a
        # word that is unclear is far likelier the shout than anything else.
        second = [sound for sound in listen(track) if sound.text == word]
        shouts = [
            sound
            for sound in sounds
            if sound.end - sound.start >= SHORTEST_SHOUT
            and sound.kind is not Kind.FILLER
            and (not sound.sure or any(abs(other.end - sound.end) < SHORTEST_SHOUT for other in second))
        ]
    return [replace(sound, kind=Kind.CALL, text=PARRATTLE) if sound in shouts else sound for sound in sounds]


def hear_shouts(
    tracks: Audio, start: float, recogniser: Recogniser, vocabulary: Vocabulary, word: str = PARRATTLE
) -> list[Heard]:
    """Track n begins at `start` and is seat n's. A benchmark with no real "parrattle" races on another `word`.

    Nothing is heard if the microphones are at fault.
    """
    if not _apart(tracks):
        return []

    def listen(track: Audio) -> list[Heard]:
        listener = Listener(recogniser, vocabulary)
        return [event for event in listener.feed(track) + listener.finish() if isinstance(event, Heard)]

    found = [
        replace(sound, start=start + sound.start, end=start + sound.end, decided=start + sound.decided, channel=seat)
        for seat, voice in enumerate(own_voices(tracks))
        for sound in _one_seat(voice, tracks[seat], listen, word)
    ]
    return sorted(found, key=lambda sound: sound.start)
