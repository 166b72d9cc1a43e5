"""What passes between the parts of the referee.

Every time is in seconds on the audio clock: samples counted from the start of the stream. So a slow
computer delays a verdict but never changes it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from referee.core.messages import Message

RATE = 16_000
"""Samples a second in all audio that reaches hearing."""
ELSEWHERE = 0.7
"""The chance of a stranger from which a word is taken to come from beyond the table."""


class Kind(StrEnum):
    CALL = "call"
    CLUCK = "cluck"
    FILLER = "filler"
    STUTTER = "stutter"
    SWAP = "swap"
    COMMAND = "command"
    OTHER = "other"
    NOISE = "noise"


class Origin(StrEnum):
    MICROPHONE = "microphone"
    TAP = "tap"
    """A tap, a buzzer or a typed line. It is never a stray sound, and its time has no error unless it is a phone's."""


_LABELLED = {Kind.CALL: "call", Kind.CLUCK: "call", Kind.SWAP: "swap_out", Kind.COMMAND: "command"}
SURE = 0.7
"""The chance from which a reading is called sure, where nothing is known of what the game expects."""
MAYBE = 0.15
"""The chance of a call from which talk or a noise is no longer surely none."""
DROWNING = 0.1
"""The share of calls that a room drowns, from which the table is told."""
STRANGERS = 0.15
"""The share of sounds that are taken to come from beyond the table, until their loudness and voice are weighed."""


@dataclass(frozen=True)
class Reading:
    """One thing that a sound may have been. Other speech with a label is the first word of a call, left hanging."""

    kind: Kind
    label: str | None
    chance: float
    """Calibrated, and with no knowledge of what the game expects."""


@dataclass(frozen=True)
class Heard:
    """One utterance or noise. They come in the order of their starts."""

    kind: Kind
    start: float
    end: float
    decided: float
    """How much audio had been fed in when this came out."""
    sure: bool = True
    """False means that the kind and the words are only the best reading. On other speech or a noise, it means
    that the sound may have been a call."""
    error: float = 0.0
    """The ± on `start`, in seconds."""
    source: Origin = Origin.MICROPHONE
    channel: int = 0
    """Which microphone, where each player has one."""
    call: str | None = None
    """The spelling of a call, or `cluck`."""
    swap_out: str | None = None
    """What a swap puts out of the game."""
    command: str | None = None
    """What the referee was told, such as `go on`."""
    resembles: str | None = None
    """A game word that other speech may have been."""
    stalled: bool = False
    """Other speech was the first word of a call, left hanging. It is never `sure`, as it may have been another call."""
    readings: tuple[Reading, ...] = ()
    """All that it may have been, the likeliest first. A tap has none, as there is no doubt about it."""
    overlap: float = 0.0
    """The chance that one voice lay over another, which can hide any call and can sound like any."""
    stranger: float = 0.0
    """The chance that nobody at this table made it."""
    seats: tuple[float, ...] = ()
    """The chance that each seat made it, where the players' voices tell anything."""
    level: float | None = None
    """Its loudest moment, in decibels against full scale."""
    versions: tuple[tuple[str, Reading], ...] = field(default=(), metadata={"exclude": True})
    """At a table of several languages, the readings once more, each with its language. They are never stored."""

    @classmethod
    def of(cls, kind: Kind, label: str | None, *fields: Any, **named: Any) -> "Heard":
        """Puts the label into the field that its kind calls for."""
        named.setdefault(_LABELLED.get(kind, "resembles"), label)
        return cls(kind, *fields, **named)

    @classmethod
    def read_as(cls, readings: Sequence[Reading], *fields: Any, **named: Any) -> "Heard":
        """Sums up the readings, of which the likeliest comes first."""
        best = readings[0]
        stalled, label = best.kind is Kind.OTHER and best.label is not None, best.label
        if best.kind is Kind.OTHER and not stalled:
            label = next((one.label for one in readings if one.kind is Kind.CALL and one.chance >= MAYBE), None)
        sound = cls.of(best.kind, label, *fields, stalled=stalled, readings=tuple(readings), **named)
        return sound.placed(sound.stranger, sound.seats)

    def reread(self, readings: Sequence[Reading]) -> "Heard":
        """The same sound, now that its language has been settled."""
        read = Heard.read_as(readings, self.start, self.end, self.decided)
        summed_up = ("kind", "call", "swap_out", "command", "resembles", "stalled", "readings", "versions")
        return replace(self, **{name: getattr(read, name) for name in summed_up}).placed(self.stranger, self.seats)

    def placed(self, stranger: float, seats: tuple[float, ...] = ()) -> "Heard":
        """With what is known of who made it. A stranger's word is never sure, however clear it is."""
        if self.kind in (Kind.OTHER, Kind.NOISE):
            calls = sum(one.chance for one in self.readings if one.kind in (Kind.CALL, Kind.CLUCK))
            sure = calls * (1 - stranger) < MAYBE and not self.stalled
        else:
            sure = self.readings[0].chance * (1 - stranger) * (1 - self.overlap / 2) >= SURE
        return replace(self, sure=sure, stranger=round(stranger, 3), seats=tuple(round(one, 3) for one in seats))

    @property
    def label(self) -> str | None:
        """What to show for it. Rules read the fields themselves."""
        return self.call or self.swap_out or self.command or self.resembles


@dataclass(frozen=True)
class Voiceprint:
    """What a word or a cluck tells of who made it. It comes just before the `Heard` that has the same start.

    It is personal, so it is an event of its own, which no record holds and no screen is shown.
    """

    start: float
    cluck: bool
    timbre: tuple[float, ...] = field(repr=False)
    """Of unit length, so that the product of two is their likeness."""
    channel: int = 0


@dataclass(frozen=True)
class HeardUpTo:
    """Every sound that started before `time` has been reported."""

    time: float
    channel: int = 0
    decided: float = field(default=0.0, compare=False)
    """How much audio hearing had been fed when it gave this."""


@dataclass(frozen=True)
class CardShown:
    """A card became visible to the players."""

    time: float


@dataclass(frozen=True)
class CardSound:
    """Something that sounded like a card being laid. The same sound is also `Heard` as a noise."""

    time: float
    sure: bool = True
    """False if it may as well have been another knock. A sure one may follow for the same card, as it lands."""


@dataclass(frozen=True)
class Playback:
    """The referee's own sound was in the room from `start` to `end`."""

    start: float
    end: float


@dataclass(frozen=True)
class Silence:
    """The microphone gave digital zeros, which no room does, from `start` to at least `end`.

    A noise gate does that between sounds, and a dead microphone does it for good. The event is repeated
    with a later `end` while the zeros last, each time before the `HeardUpTo` that covers it.
    """

    start: float
    end: float
    channel: int = 0


@dataclass(frozen=True)
class Din:
    """From `start` to `end` the room was so loud that a call may have gone unheard. It is repeated while that lasts."""

    start: float
    end: float
    channel: int = 0
    lost: float = DROWNING
    """The share of calls that leave no trace in it."""

    @property
    def drowning(self) -> bool:
        return self.lost >= DROWNING


@dataclass(frozen=True)
class Break:
    """The stream broke at `time`: what was being said is lost, and the open turn is void."""

    time: float
    cause: Message
    """For the table to read: "the microphone stopped"."""


Event = Heard | HeardUpTo | CardShown | CardSound | Playback | Silence | Din | Break | Voiceprint
