"""Hears a race with a microphone each: what each player said, and when they began."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from referee.audio.sources import Audio
from referee.core.events import RATE, Heard, Kind
from referee.core.vocabulary import Vocabulary
from referee.games.parrattle.rules.cards import PARRATTLE
from referee.games.parrattle.rules.race import as_shout
from referee.hearing.bleed import OwnVoice, own_voices
from referee.hearing.clicks import LENGTH
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser

RUN_UP, RUN_OUT = 1.0, 1.2
"""Seconds heard before the card, to learn the room's noise, and after the limit, for a last shout to finish."""
SHORTEST_SHOUT = 0.24
"""Seconds. Three syllables take longer, even with their ends lost under other voices."""
BACKGROUND = 0.1
"""A sound with less than this share of the energy of a player's loudest (10 dB down) is the room's, and no shout."""
SAME_WIRE = 0.01
"""The share of a track's power that another leaves unexplained if both are one microphone."""


def _alike(tracks: Audio) -> NDArray[np.bool_]:
    """For each pair of tracks."""
    products = tracks.astype(float) @ tracks.T
    alike: NDArray[np.bool_] = products**2 > (1 - SAME_WIRE) * np.outer(products.diagonal(), products.diagonal())
    return alike


def _copied(tracks: Audio, voices: Sequence[OwnVoice]) -> bool:
    """Whether two inputs carry one voice and the very same noise before it, and so would always tie."""
    spoken = tracks[[bool(voice.speaking.any()) for voice in voices]]
    return bool(np.triu(_alike(spoken) & _alike(spoken[:, : round(RUN_UP / 2 * RATE)]), 1).any())


def _own_sounds(voice: OwnVoice, listen: Callable[[Audio], list[Heard]]) -> Iterator[Heard]:
    earliest = 0.0
    for sound in listen(voice.samples):
        if voice.speaks(sound.start, sound.end) and sound.end - sound.start > LENGTH + 0.001:
            # Under bleed the gate tends to be early and the rise late, and their errors are largely their own.
            yield replace(sound, start=(sound.start + voice.rise(sound.start, earliest)) / 2)
            earliest = sound.end


def _one_seat(
    voice: OwnVoice, others: Sequence[OwnVoice], track: Audio, listen: Callable[[Audio], list[Heard]], word: str
) -> list[Heard]:
    sounds = list(_own_sounds(voice, listen)) if voice.speaking.any() else []
    energy = {sound: voice.energy(sound.start, sound.end) for sound in sounds}
    loud = [sound for sound in sounds if energy[sound] >= BACKGROUND * max(energy.values())]
    shouts = [sound for sound in loud if sound.label == word]
    wordlike = [sound for sound in loud if sound.end - sound.start >= SHORTEST_SHOUT and sound.kind is not Kind.FILLER]
    if wordlike and not shouts:
        # In a race, a word that is unclear is far likelier the shout than anything else. And taking the bleed off can
        # spoil a word, so the microphone as it came gives a second opinion.
        best = max(wordlike, key=energy.__getitem__)
        again = {s.label for s in listen(track) if s.start < best.end and best.start < s.end} if best.sure else set()
        spoiled = best.kind is Kind.CALL and best.call not in again and voice.under(others)
        if not best.sure or word in again or spoiled:
            shouts = [best]
    if shouts:
        # A scrap before the shout cannot have been an earlier one, so it raises no doubt.
        kept = [sound for sound in loud if sound in shouts or sound in wordlike or sound.sure]
        return [as_shout(sound) if sound in shouts else sound for sound in kept]
    # Whatever this player said may have been the shout, drowned by the others.
    span = voice.under(others)
    return [*loud, Heard.of(Kind.OTHER, None, *span, span[1], sure=False)] if span else loud


def hear_shouts(
    tracks: Audio, start: float, recogniser: Recogniser, vocabulary: Vocabulary, word: str = PARRATTLE
) -> list[Heard]:
    """Track n begins at `start` and is seat n's. A benchmark with no real "parrattle" races on another `word`.

    Nothing is heard if a microphone is dead, or is a copy of another.
    """
    if not tracks.any(axis=1).all() or _copied(tracks, voices := own_voices(tracks)):
        return []

    def listen(track: Audio) -> list[Heard]:
        listener = Listener(recogniser, vocabulary)
        return [event for event in listener.feed(track) + listener.finish() if isinstance(event, Heard)]

    found = [
        replace(sound, start=start + sound.start, end=start + sound.end, decided=start + sound.decided, channel=seat)
        for seat, voice in enumerate(voices)
        for sound in _one_seat(voice, voices[:seat] + voices[seat + 1 :], tracks[seat], listen, word)
    ]
    return sorted(found, key=lambda sound: sound.start)
