"""From the head's chances, frame by frame, to words that are sure or not.

The thresholds were set on the benchmarks, as the loosest that kept false fouls within their target.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from referee.hearing.features import Picture
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, Word

QUIET = "<quiet>"
"""The first label: no speech, though there may be a cough or a knock."""

SURE = 0.9
"""The share of a word's frames' belief that makes it sure."""
SURE_OF = {FILLER: 0.8, FRAGMENT: 0.8}
NO_CALL = 0.06
"""Speech is surely no call if the chance of one stays under this..."""
CALL_FRAMES = 8
"""...over every stretch of this many frames, which is about the shortest call."""
SHORTEST, BLUR = 3, 5
"""Frames: the least that makes a word, and how far a word's edge is in doubt."""
EDGES = 1.5
"""Frames' worth of quiet that a word's two edges hold."""
SHORTEST_REPEAT, REPEAT_FROM = 9, 0.3
"""The frames that each saying of a repeated word needs, and the chance of a start between them."""
IN_SENTENCE = 0.5
EDGE_COST = 3.0
"""What a word's start or end must be worth, in nats. It keeps a flicker of belief from becoming a word."""
JOIN_COST = 3.0
"""And more where one word follows another at once, besides the head's own doubt that a word starts there."""


@dataclass(frozen=True)
class Reading:
    labels: Sequence[str]
    calls: Collection[str]
    """The labels that calls are made of."""
    chances: Picture
    """A row for each frame, and a column for each label."""
    starts: Picture
    """The chance that a word starts at each frame."""
    in_sentence: Picture
    frame_seconds: float

    def words(self) -> list[Word]:
        runs = ((self.labels[label], frames) for label, frames in self._runs())
        found = (self._word(label, part) for label, frames in runs for part in self._repeats(label, frames))
        return [word for word in found if word]

    def _repeats(self, label: str, frames: slice) -> Iterator[slice]:
        """A word said twice with no pause, as in "seven seven", is one run with a start in the middle of it."""
        start = frames.start
        if label not in (QUIET, OTHER, FILLER, FRAGMENT):
            for frame in range(start + SHORTEST_REPEAT, frames.stop - SHORTEST_REPEAT):
                if frame - start >= SHORTEST_REPEAT and self.starts[frame] > max(REPEAT_FROM, self.starts[frame + 1]):
                    yield slice(start, frame)
                    start = frame
        yield slice(start, frames.stop)

    def _runs(self) -> Iterator[tuple[int, slice]]:
        """The likeliest sequence of labels, by Viterbi's method over the few that are in the running."""
        running = np.union1d([0], np.flatnonzero(self.chances.max(axis=0) > 0.1))
        gains = np.log(self.chances[:, running] + 1e-4)
        changes = 1 - np.eye(len(running))
        joins = changes * np.outer(running > 0, running > 0)
        costs = EDGE_COST * changes + joins * (JOIN_COST - 2 * np.log(self.starts + 1e-3))[:, None, None]
        best, came_from = np.zeros(len(running)), []
        for cost, gain in zip(costs, gains, strict=True):
            options = best - cost
            came_from.append(options.argmax(axis=1))
            best = options.max(axis=1) + gain
        path = [int(best.argmax())]
        for pointers in came_from[:0:-1]:
            path.append(int(pointers[path[-1]]))
        start = 0
        for state, run in groupby(reversed(path)):
            end = start + len(list(run))
            yield int(running[state]), slice(start, end)
            start = end

    def _word(self, label: str, frames: slice) -> Word | None:
        if label == QUIET:  # The words on either side blur into it.
            frames = slice(
                frames.start + BLUR * (frames.start > 0), frames.stop - BLUR * (frames.stop < len(self.chances))
            )
        if frames.stop - frames.start < SHORTEST:
            return None
        chances = self.chances[frames]
        start, end = frames.start * self.frame_seconds, frames.stop * self.frame_seconds
        belief = chances.sum(axis=0)
        # Quiet at a word's edges is no doubt about which word it is.
        belief[0] = max(1e-6, belief[0] - EDGES)
        shares = dict(zip(self.labels, (belief / belief.sum()).tolist(), strict=True))
        of_a_call = chances[:, [name in self.calls for name in self.labels]].sum(axis=1)
        call_chances = np.convolve(of_a_call, np.full(CALL_FRAMES, 1 / CALL_FRAMES), "full")
        may_be_call = bool(call_chances.max() >= NO_CALL)
        likeliest_call = max(self.calls, key=lambda name: (shares[name], name))
        if label == QUIET:
            if not may_be_call:
                return None
            end = min(end, start + (int(call_chances.argmax()) + 1) * self.frame_seconds)
            return Word(OTHER, max(start, end - CALL_FRAMES * self.frame_seconds), end, False, likeliest_call)
        sure = shares[label] >= SURE_OF.get(label, SURE)
        # Doubt between "um" and any other word that is no call is not worth a question to the table.
        if label == OTHER or (label == FILLER and not sure):
            return Word(OTHER, start, end, not may_be_call, likeliest_call if may_be_call else None)
        rival = None if sure else max(self.labels[1:], key=lambda name: (name != label, shares[name]))
        return Word(label, start, end, sure, rival, apart=bool(self.in_sentence[frames].mean() < IN_SENTENCE))
