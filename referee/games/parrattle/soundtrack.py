"""Gathers what was heard in a recording, for judging."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from referee.audio.files import Recording
from referee.audio.sources import Audio
from referee.core.events import Din, Event, Heard, HeardUpTo, Kind, Silence, Voiceprint
from referee.core.messages import Message
from referee.core.vocabulary import Vocabulary
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.shouts import RUN_OUT, RUN_UP, hear_shouts
from referee.games.parrattle.turns import Game, OpenTurn, Turn
from referee.hearing.recogniser import Recogniser
from referee.hearing.seats import Seats

_BLEED = 10 ** (-7 / 10)
"""A power ratio. A neighbour's voice comes some 10 dB down, and two players' own voices within about 6 dB."""
_LONGEST_SOUND = 10.0
"""Seconds before a card in which a sound may begin that still reaches into its turn."""


@dataclass(frozen=True)
class Soundtrack:
    """What was heard in a recording."""

    sounds: Sequence[Heard]
    """In the order of their starts."""
    end: float
    dead: bool = False
    """It is digital zeros throughout. Zeros between its sounds are only a noise gate."""
    race: Callable[[float, float, float], Sequence[Heard]] | None = None
    """Where channel n is seat n's microphone: hears a race closely, given its card's moment, its limit and its end."""
    unheard: Sequence[Silence] = ()
    """Where the file has lost its sound."""
    dins: Sequence[Din] = ()
    voiceprints: Mapping[float, Voiceprint] = field(default_factory=dict)
    """By their starts."""

    def play(self, turn: OpenTurn[Game], end: float, seats: Seats | None = None) -> Turn[Game]:
        """Rules on a turn whose sound ends there. `seats` says who made each sound, and learns from a fair call."""
        assert turn.window
        shown = turn.window.shown
        span = shown - _LONGEST_SOUND, end
        first, last = (bisect_left(self.sounds, time, key=lambda sound: sound.start) for time in span)
        own = self.race is not None and not turn.unruled().race
        sounds = [sound for sound in self.sounds[first:last] if sound.channel == turn.seat or not own]
        if seats and not self.race:
            sounds = [self._placed(sound, seats) if sound.end > shown else sound for sound in sounds]
        last_moment = min(end, shown + turn.unruled().limit)
        first, last = (bisect_left(self.dins, time, key=lambda din: din.end) for time in (shown, last_moment))
        for din in self.dins[first : last + 1]:
            turn = turn.hearing(din) if din.start < last_moment else turn
        ruled = self.vouched(turn.play_through(sounds, end), end)
        if seats and ruled.lesson:
            seats.learn(*ruled.lesson)
        return ruled

    def _placed(self, sound: Heard, seats: Seats) -> Heard:
        if voiceprint := self.voiceprints.get(sound.start):
            seats.note(voiceprint)
        return seats.placed(sound)

    def vouched(self, turn: Turn[Game], end: float) -> Turn[Game]:
        """No foul rests on a stretch in which the call, or a part of it, may have been lost."""
        assert turn.window
        if self.dead:
            return replace(turn, ruling=Ruling(Verdict.UNSURE, Message("parrattle-why-silent-recording")))
        start, end = turn.window.shown, min(end, turn.window.shown + turn.limit)
        if turn.ruling.verdict is Verdict.FOUL and any(hole.start < end and start < hole.end for hole in self.unheard):
            return replace(turn, ruling=Ruling(Verdict.UNSURE, Message("files-turn-unheard")))
        return turn


def soundtrack(events: Iterable[Event], recording: Recording) -> Soundtrack:
    sounds, dins, voiceprints, end = [], [], {}, 0.0
    for event in events:
        if isinstance(event, Heard):
            sounds.append(event)
        elif isinstance(event, Din):
            dins.append(event)
        elif isinstance(event, Voiceprint):
            voiceprints[event.start] = event
        elif isinstance(event, HeardUpTo):
            end = max(end, event.time)
    sounds.sort(key=lambda sound: sound.start)
    dins.sort(key=lambda din: din.end)
    return Soundtrack(sounds, end, "zeros" in recording.flaws, None, recording.unheard, dins, voiceprints)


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
