"""The stretch of sound that belongs to one turn, in any game that runs against the clock."""

from dataclasses import dataclass, replace

from referee.core.events import Din, Event, Heard, Kind, Origin, Playback, Silence

REACTION = 0.15
"""Seconds. Nobody answers sooner than this after seeing a card, so an earlier sound is no answer to it."""
WORST_ERROR = 0.15
"""Seconds. The most that a start is ever doubted by: three times what hearing aims at for nine calls in ten."""
MOST_SOUNDS = 200
"""A turn that nobody ends keeps only its latest sounds."""
_SHORTEST_CALL = 0.25
"""Seconds: a quick "red"."""
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Window:
    shown: float
    """When the card appeared, in seconds on the audio clock."""
    error: float = 0.0
    """The ± on `shown`, in seconds."""
    reaction: float = REACTION
    """Seconds after `shown` in which a sound is no answer. If it is negative, earlier sounds count too."""
    sounds: tuple[Heard, ...] = ()
    deaf: bool = False
    """The microphone gave digital zeros for long enough to lose a call."""
    din: float = 0.0
    """The share of calls that the room was loud enough to drown."""
    playback: tuple[Playback, ...] = ()

    def with_event(self, event: Event) -> "Window":
        match event:
            case Heard() if event.end > self.shown + min(self.reaction, 0):
                return replace(self, sounds=(*self.sounds[1 - MOST_SOUNDS :], event))
            case Silence() if not self.deaf and event.end - max(event.start, self.shown) >= _SHORTEST_CALL:
                return replace(self, deaf=True)
            case Din() if event.lost > self.din and event.end > self.shown:
                return replace(self, din=event.lost)
            case Playback() if event.end > self.shown:
                return replace(self, playback=(*self.playback, event))
        return self

    def answers(self) -> list[Heard]:
        """The sounds that may answer the card.

        One that began under the referee's own voice is never sure, and nor is a call that may have begun too soon.
        """
        first, found = self.shown + self.reaction + _ROUNDING, []
        for sound in sorted(self.sounds, key=lambda sound: sound.start):
            if sound.start <= first:
                like_a_call = sound.kind is Kind.CALL or (sound.resembles and not sound.stalled)
                if like_a_call and sound.start + sound.error > first:
                    found.append(replace(sound, start=first, sure=False, overlap=1.0))
            elif self._under_playback(sound):
                found.append(replace(sound, sure=False, overlap=1.0, stranger=0.5, seats=()))
            else:
                found.append(sound)
        return found

    def _under_playback(self, sound: Heard) -> bool:
        voice = sound.source is Origin.MICROPHONE and sound.kind is not Kind.NOISE
        return voice and any(own.start <= sound.start < own.end for own in self.playback)

    def in_time(self, sound: Heard, limit: float) -> bool:
        return sound.start - self.shown <= limit + self.error + min(sound.error, WORST_ERROR) + _ROUNDING

    def ran_out(self, limit: float, heard_up_to: float, closed: bool) -> bool:
        """Whether no call can still turn out to be in time. Nothing more is heard in a `closed` turn."""
        return heard_up_to - self.shown >= limit + (-_ROUNDING if closed else self.error + WORST_ERROR)
