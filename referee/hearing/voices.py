"""Guesses, from one microphone, when the shouts of a race began and whose voice came last.

Theory of operation: everyone shouts the same word, so the slowest is heard alone at the end, and not at all at the
beginning. Voice prints are taken of both, and compared with the voices that the match has learnt. A seat's score is its
likeness at the end less that at the beginning.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from referee.core.events import RATE, Heard
from referee.hearing.features import HOP, power_picture
from referee.hearing.gate import LAG, ONSET, VOICE, Gate
from referee.hearing.prints import LEAD, word_print
from referee.hearing.recogniser import Samples
from referee.hearing.room import BLOCK
from referee.hearing.seats import Sample, Voice

FRAME = HOP / RATE
# These were set on the `tune` part of benchmarks/race.py.
TAILS, ECHO = (15, 22, 30, 35), 10
"""Frames before the end of the shouting from which a print is taken, and frames after it. No one length suits all
races, and the echo shows the seat."""
HEADS = (20, 35)
"""Frames from its beginning. One more print runs up to where the last shout may begin."""
AT_THE_END, AT_THE_BEGINNING = 1.7, 0.9
"""Log odds of being the slowest, for each nat of likeness."""
BETTER_THAN_A_GUESS = 0.1
"""By how much a name's chance must beat one in so many players to be shown."""
SHOUT, SHOUT_SPREAD, LONGEST_SHOUT = 45, 12, 100
"""Frames for which one shout is clearly heard, the standard deviation of that, and the most."""
RECOGNISED, OVERLAPPED = 0.1, 0.3
"""The chances from which a sound is taken to be the shout, and to be several voices."""
APART = 10
"""Frames. Starts that are closer cannot be told apart in one microphone."""
PAUSE = 20
"""Frames of quiet between two bursts of shouting."""
LINGERS = 25
"""Frames for which hearing may follow an echo."""
_WINDOW = 768

Span = tuple[int, int]
"""The first and the last frame."""


@dataclass(frozen=True)
class Shouting:
    """Times are on the audio clock."""

    starts: tuple[float, ...]
    end: float
    seat: int | None
    """Whose voice the last one seems to be, where that is better than a guess."""


def _last_voice(samples: Samples, first: int, last: int, voices: Sequence[Voice]) -> int | None:
    if not all(voice.samples[False] for voice in voices):
        return None

    def likeness(spans: Iterable[Span]) -> NDArray[np.float64]:
        prints = [Sample(False, word_print(samples[max(a * HOP, 0) : b * HOP])[0]) for a, b in spans]
        return np.array([np.mean([*map(voice.likeness, prints)]) for voice in voices])

    heads = [first + length for length in HEADS] + [max(first + APART, last - SHOUT)]
    scores = AT_THE_END * likeness((last - length, last + ECHO) for length in TAILS)
    scores -= AT_THE_BEGINNING * likeness((first - LEAD // HOP, end) for end in heads)
    chance = 1 / np.exp(scores - scores.max()).sum()
    return int(scores.argmax()) if chance >= 1 / len(voices) + BETTER_THAN_A_GUESS else None


def _starts(onsets: NDArray[np.float64], bursts: Sequence[Span], crowded: Sequence[Span], players: int) -> list[int]:
    """Each burst's own start and, within those of several voices, the likeliest last one and any that are plain."""
    # The gate's voice comes on a little after the sound does.
    starts = [max(0, first - 3) for first, _ in bursts]
    (first, last), frames = bursts[-1], np.arange(len(onsets))
    if len(starts) < players and bursts[-1] in crowded and last - SHOUT > first:
        likely = (onsets + 0.05) * np.exp(-0.5 * ((frames - last + SHOUT) / SHOUT_SPREAD) ** 2)
        starts.append(int((likely * (frames >= first + APART)).argmax()))
    latest = starts[-1]
    for frame in np.argsort(-onsets)[: int((onsets > 0.2).sum())].tolist():
        within = frame < latest and any(a < frame < b for a, b in crowded)
        if len(starts) < players and within and all(abs(frame - start) >= APART for start in starts):
            starts.append(frame)
    return sorted(starts)


def _bursts(samples: Samples, voiced: NDArray[np.bool_]) -> list[Span]:
    power = power_picture(np.pad(samples, _WINDOW // 2), _WINDOW, HOP, _WINDOW).sum(axis=1)[: len(voiced)]
    frames = np.flatnonzero(voiced & (power > power.max(where=voiced, initial=0) / 40))
    runs = np.split(frames, np.flatnonzero(np.diff(frames) > PAUSE) + 1)
    return [(int(run[0]), int(run[-1])) for run in runs if len(run) >= APART]


def follow_shouts(
    samples: Samples, start: float, after: float, sounds: Sequence[Heard], word: str, voices: Sequence[Voice]
) -> Shouting | None:
    """The shouting of `word` that began `after` that moment, if any, in samples that begin at `start`.

    `sounds` are what hearing made of them. A later burst of voice that was not heard as the word is laughter or talk.
    """
    rows = Gate().step(samples[: len(samples) - len(samples) % (BLOCK * HOP)])[LAG:]
    bursts = _bursts(samples, (rows[:, VOICE] > 0.5) & (start + np.arange(len(rows)) * FRAME > after))

    def within(burst: Span) -> list[Heard]:
        return [one for one in sounds if one.start < start + burst[1] * FRAME and start + burst[0] * FRAME < one.end]

    def shouts(burst: Span) -> int:
        return sum(one.label == word or _chance(one, word) >= RECOGNISED for one in within(burst))

    def overlapped(burst: Span) -> bool:
        return any(one.overlap >= OVERLAPPED for one in within(burst))

    # Shouts on top of one another are often not recognised.
    opening = [burst for burst in bursts if shouts(burst) or overlapped(burst)][:1] or bursts[:1]
    if not (bursts := [burst for burst in bursts if burst in opening or shouts(burst)][: len(voices)]):
        return None
    # Beside a crowd the last shout can be too faint for its burst, yet hearing follows it to its end.
    first, last = bursts[-1]
    heard_to = max((round((one.end - start) / FRAME) for one in within(bursts[-1])), default=0)
    bursts[-1] = first, max(last, min(heard_to, len(rows)) - LINGERS)
    crowded = [one for one in bursts if overlapped(one) or shouts(one) > 1 or one[1] - one[0] > LONGEST_SHOUT]
    starts = _starts(np.convolve(rows[:, ONSET], np.ones(3), "same"), bursts, crowded, len(voices))
    first, last = bursts[0][0], bursts[-1][1]
    seat = _last_voice(samples, first, last, voices) if len(starts) > 1 else None
    return Shouting(tuple(start + frame * FRAME for frame in starts), start + last * FRAME, seat)


def _chance(sound: Heard, word: str) -> float:
    return sum(reading.chance for reading in sound.readings if reading.label == word)
