"""What passes between the parts of the referee.

Every time is in seconds on the audio clock: samples counted from the start of the stream. So a slow
computer delays a verdict but never changes it.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from referee.core.messages import Message

RATE = 16_000
"""Samples a second in all audio that reaches hearing."""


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
    """A tap, a buzzer or a typed line. It is never a stray sound, and its time has no error."""


_LABELLED = {Kind.CALL: "call", Kind.CLUCK: "call", Kind.SWAP: "swap_out", Kind.COMMAND: "command"}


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
    """A game word that other speech seemed to hold."""
    lone: bool = False
    """Other speech was one word and no more, so what it `resembles` is a second reading, not part of a sentence."""
    stalled: bool = False
    """Other speech was the first word of a call, left hanging. It is never `sure`, as it may have been another call."""
    alternatives: tuple[str, ...] = ()
    """Game words, and `cluck`, that hearing cannot rule out, even where it is `sure`."""
    overlapped: bool = False
    """One voice lay over another, which can hide any call and can sound like any."""
    may_be_knock: bool = False
    """A cluck was not clear enough to rule out a knock on the table."""

    @classmethod
    def of(cls, kind: Kind, label: str | None, *fields: Any, **named: Any) -> "Heard":
        """Puts the label into the field that its kind calls for."""
        named.setdefault(_LABELLED.get(kind, "resembles"), label)
        return cls(kind, *fields, **named)

    @property
    def label(self) -> str | None:
        """What to show for it. Rules read the fields themselves."""
        return self.call or self.swap_out or self.command or self.resembles


@dataclass(frozen=True)
class HeardUpTo:
    """Every sound that started before `time` has been reported."""

    time: float
    channel: int = 0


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
class Break:
    """The stream broke at `time`: what was being said is lost, and the open turn is void."""

    time: float
    cause: Message
    """For the table to read: "the microphone stopped"."""


Event = Heard | HeardUpTo | CardShown | CardSound | Playback | Silence | Break
