"""The sound check: what ten seconds of a quiet room, a call and some clucks say about the microphone.

It measures the sound itself and asks no recogniser, so it works before any model is fetched, and for every engine.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from referee.core.events import RATE
from referee.hearing.recogniser import Samples


@dataclass(frozen=True)
class Step:
    name: str
    prompt: str
    seconds: float


STEPS = (
    Step("quiet", "Everyone, be quiet for a moment.", 3.0),
    Step("call", "From the farthest seat, call out: blue, yellow, red!", 3.5),
    Step("cluck", "Now cluck your tongue three times.", 3.5),
)

FRAME = 0.01
"""Seconds over which a level is taken."""
SETTLE = 1.0
"""Seconds at the start of the quiet step that are left out: people need them to read the prompt and fall silent."""
NOTHING = -90.0
"""dBFS. Under the last bit of 16, where no microphone's own hiss lies."""
STANDS_OUT = 8.0
"""Decibels over the room's loud moments at which something was surely said."""
FAINT = -45.0
"""dBFS. A call's peaks below this are near a laptop microphone's own hiss."""
CLEAR = 15.0
"""Decibels by which calls should top the room. Accuracy is measured with a room 18 dB down, and falls below that."""
RAIL, RAIL_SECONDS = 0.98, 0.002
"""This long at this amplitude is clipping. Resampling rounds the corners, so it is a little under full scale."""
CLUCK_RISE, CLUCK_ATTACK, CLUCK_FALL, CLUCK_DECAY = 12.0, 0.03, 6.0, 0.1
"""A cluck rises by so many decibels within so many seconds, and falls by so many within so many. A word holds on."""
CLUCK_UNDER_CALL = 30.0
"""Decibels under the call below which a click is only what a filter left of a cluck."""
UNNATURAL = 60.0
"""Decibels from call to quiet. No room with people in it is that still, unless a filter gates it."""

_FILTER_CURE = (
    "Turn off noise suppression for this microphone: Mic Mode > Standard on a Mac, Audio enhancements > Off "
    "on Windows, and any program such as Krisp or NoiseTorch."
)


@dataclass(frozen=True)
class Finding:
    topic: str
    """`microphone`, `level`, `noise`, `clipping`, `channel`, `rate` or `clucks`."""
    ok: bool
    text: str
    cure: str | None = None


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return all(finding.ok for finding in self.findings)


def _levels(samples: Samples) -> NDArray[np.float64]:
    """In dBFS, a frame at a time, each without its offset from zero."""
    size = round(FRAME * RATE)
    frames = np.pad(samples, (0, size - len(samples) % size), "edge" if len(samples) else "constant").reshape(-1, size)
    levels: NDArray[np.float64] = 10 * np.log10(frames.var(axis=1, dtype=np.float64) + 1e-12)
    return levels


def _loud(samples: Samples) -> float:
    """The level of the loudest fifth of a second, which one knock does not reach."""
    return float(np.sort(_levels(samples))[-round(0.2 / FRAME) :][0])


def _count_clucks(samples: Samples, least: float) -> int:
    levels = _levels(samples)
    attack, decay = round(CLUCK_ATTACK / FRAME), round(CLUCK_DECAY / FRAME)
    return sum(
        bool(
            levels[at] >= max(least, levels[max(0, at - decay) : at + decay].max())
            and levels[at] - levels[at - attack] >= CLUCK_RISE
            and levels[at] - levels[at + decay // 2 : at + decay].max() >= CLUCK_FALL
        )
        for at in range(attack, len(levels) - decay)
    )


def _level(call: float) -> Finding:
    if call < FAINT:
        cure = "Turn the input level up in the system's sound settings, or move the laptop closer."
        return Finding("level", False, f"Calls are faint ({call:.0f} dB).", cure)
    return Finding("level", True, f"Calls are loud enough ({call:.0f} dB).")


def _noise(call: float, room: float) -> Finding:
    if call - room < CLEAR:
        cure = "Turn music and fans down, or move the laptop away from them and nearer to the players."
        return Finding("noise", False, f"The room is noisy: calls are only {call - room:.0f} dB above it.", cure)
    return Finding("noise", True, "The room is quiet enough.")


def _clipping(call: Samples) -> Finding:
    if np.count_nonzero(np.abs(call) >= RAIL, axis=1).max() >= RAIL_SECONDS * RATE:
        cure = "Turn the input level down in the system's sound settings, or move the laptop further off."
        return Finding("clipping", False, "Calls are too loud for the microphone, and clip.", cure)
    return Finding("clipping", True, "Nothing clips.")


def _clucks(cluck: Samples, call: float, room: float) -> Finding:
    if count := _count_clucks(cluck, max(room + CLUCK_RISE, call - CLUCK_UNDER_CALL)):
        return Finding("clucks", True, f"Clucks come through ({count} heard).")
    if room < NOTHING or call - room > UNNATURAL:
        return Finding("clucks", False, "A noise filter on this computer removes clucks.", _FILTER_CURE)
    text = "No cluck came through. If you did cluck, a noise filter may be removing it."
    return Finding("clucks", False, text, f"Cluck louder, and check again. {_FILTER_CURE}")


def _hardware(call: Samples, flaws: Mapping[str, str]) -> list[Finding]:
    findings = []
    if dead := [str(number) for number, track in enumerate(call, 1) if _loud(track) < NOTHING]:
        text = f"Microphone {' and '.join(dead)} gives no sound."
        findings.append(Finding("channel", False, text, "Check its cable, its switch and its level."))
    for topic in ("channel", "polarity"):
        if topic in flaws:
            cure = "You can play like this. If it is not a one-channel microphone, check its cable."
            findings.append(Finding("channel", False, flaws[topic], cure))
    if "rate" in flaws:
        findings.append(Finding("rate", False, flaws["rate"], "Choose another microphone with --mic."))
    return findings


def examine(quiet: Samples, call: Samples, cluck: Samples, flaws: Mapping[str, str]) -> Report:
    """Each passage has a row for each microphone. `flaws` is what the source itself found wrong."""
    if all(_levels(track).max() < NOTHING for passage in (quiet, call, cluck) for track in passage):
        cure = "Unmute it, and let this program use it in the system's privacy settings, or choose another with --mic."
        return Report((Finding("microphone", False, "The microphone gives only silence.", cure),))
    nearest = max(range(len(call)), key=lambda track: _loud(call[track]))
    still = quiet[nearest, min(round(SETTLE * RATE), quiet.shape[1] // 2) :]
    room, spoken = float(np.median(_levels(still))), _loud(call[nearest])
    if spoken < max(room + STANDS_OUT, NOTHING):
        cure = (
            "Call out when asked. If you did, quieten the room, move closer, or choose another microphone with --mic."
        )
        return Report((Finding("level", False, "No call stood out from the room.", cure), *_hardware(call, flaws)))
    findings = _level(spoken), _noise(spoken, room), _clipping(call), _clucks(cluck[nearest], spoken, room)
    return Report((*findings, *_hardware(call, flaws)))
