"""What passes between the parts of the referee.

Every time is in seconds on the audio clock: samples counted from the start of the stream. So a slow
computer delays a verdict but never changes it.
"""

from dataclasses import dataclass
from enum import StrEnum

from referee.core.messages import Message

RATE = 16_000
"""Samples a second in all audio that reaches hearing."""
TWO_VOICES = "two voices"
"""Among what a sound may be: one voice over another, which can hide any call, and can sound like any."""


class Kind(StrEnum):
    CALL = "call"
    CLUCK = "cluck"
    FILLER = "filler"
    STUTTER = "stutter"
    SWAP = "swap"
    COMMAND = "command"
    OTHER = "other"
    NOISE = "noise"


@dataclass(frozen=True)
class Heard:
    """One utterance or noise. They come in the order of their starts."""

    kind: Kind
    text: str | None
    """A call's spelling (`parra-red`), `cluck`, the colour that a swap puts out, or a command (`go on`).

    On other speech it is a game word that the speech seemed to hold, if any.
    """
    start: float
    end: float
    decided: float
    """How much audio had been fed in when this came out."""
    sure: bool = True
    """False means that `kind` and `text` are only the best reading. On other speech or a noise, it means
    that the sound may have been a call."""
    error: float = 0.0
    """The ± on `start`, in seconds."""
    stalled: bool = False
    """A call was begun and left hanging: other speech with the text `parra`, which no colour followed.

    It is never `sure`, as it may have been "parrot"."""
    channel: int = 0
    """Which microphone, where each player has one."""
    possible: tuple[str, ...] = ()
    """What hearing cannot quite rule out, even where it is `sure`: game words, a `cluck` under speech, a `knock`, or
    `TWO_VOICES`."""
    lone: bool = False
    """Other speech was one word and no more, so its `text` is a second reading and not a word in a sentence."""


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
