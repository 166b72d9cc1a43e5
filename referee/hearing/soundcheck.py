"""The sound check: what ten seconds of a quiet room, a call and some clucks say about the microphone.

It measures the sound itself and asks no recogniser, so it works before any model is fetched, and for every engine.
"""

import sys
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from referee.core.events import RATE
from referee.core.messages import Message, listed
from referee.hearing.recogniser import Samples


@dataclass(frozen=True)
class Step:
    name: str
    prompt: Message
    seconds: float


STEPS = (
    Step("quiet", Message("soundcheck-step-quiet"), 3.0),
    Step("call", Message("soundcheck-step-call"), 3.5),
    Step("cluck", Message("soundcheck-step-cluck"), 3.5),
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


@dataclass(frozen=True)
class Finding:
    topic: str
    """`microphone`, `level`, `noise`, `clipping`, `channel`, `rate` or `clucks`."""
    ok: bool
    text: Message
    cure: Message | None = None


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
        return Finding("level", False, Message("soundcheck-faint", level=round(call)), Message("soundcheck-faint-cure"))
    return Finding("level", True, Message("soundcheck-loud-enough", level=round(call)))


def _noise(call: float, room: float) -> Finding:
    if call - room < CLEAR:
        text = Message("soundcheck-noisy", margin=round(call - room))
        return Finding("noise", False, text, Message("soundcheck-noisy-cure"))
    return Finding("noise", True, Message("soundcheck-quiet-enough"))


def _clipping(call: Samples) -> Finding:
    if np.count_nonzero(np.abs(call) >= RAIL, axis=1).max() >= RAIL_SECONDS * RATE:
        return Finding("clipping", False, Message("soundcheck-clips"), Message("soundcheck-clips-cure"))
    return Finding("clipping", True, Message("soundcheck-nothing-clips"))


def _clucks(cluck: Samples, call: float, room: float) -> Finding:
    if count := _count_clucks(cluck, max(room + CLUCK_RISE, call - CLUCK_UNDER_CALL)):
        return Finding("clucks", True, Message("soundcheck-clucks", count=count))
    if room < NOTHING or call - room > UNNATURAL:
        return Finding("clucks", False, Message("soundcheck-filter"), Message("soundcheck-filter-cure"))
    return Finding("clucks", False, Message("soundcheck-no-cluck"), Message("soundcheck-no-cluck-cure"))


def _hardware(call: Samples, flaws: Mapping[str, Message]) -> list[Finding]:
    findings = []
    if dead := [number for number, track in enumerate(call, 1) if _loud(track) < NOTHING]:
        text = Message("soundcheck-dead", numbers=listed(dead), count=len(dead))
        findings.append(Finding("channel", False, text, Message("soundcheck-dead-cure")))
    for topic in ("channel", "polarity"):
        if topic in flaws:
            findings.append(Finding("channel", False, flaws[topic], Message("soundcheck-channel-cure")))
    if "rate" in flaws:
        findings.append(Finding("rate", False, flaws["rate"], Message("soundcheck-rate-cure")))
    return findings


def examine(quiet: Samples, call: Samples, cluck: Samples, flaws: Mapping[str, Message]) -> Report:
    """Each passage has a row for each microphone. `flaws` is what the source itself found wrong."""
    if all(_levels(track).max() < NOTHING for passage in (quiet, call, cluck) for track in passage):
        cure = Message("soundcheck-silence-cure", permission=Message("sound-permission", system=sys.platform))
        return Report((Finding("microphone", False, Message("soundcheck-silence"), cure),))
    nearest = max(range(len(call)), key=lambda track: _loud(call[track]))
    still = quiet[nearest, min(round(SETTLE * RATE), quiet.shape[1] // 2) :]
    room, spoken = float(np.median(_levels(still))), _loud(call[nearest])
    if spoken < max(room + STANDS_OUT, NOTHING):
        unheard = Finding("level", False, Message("soundcheck-no-call"), Message("soundcheck-no-call-cure"))
        return Report((unheard, *_hardware(call, flaws)))
    findings = _level(spoken), _noise(spoken, room), _clipping(call), _clucks(cluck[nearest], spoken, room)
    return Report((*findings, *_hardware(call, flaws)))
