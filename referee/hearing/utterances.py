"""Finds the utterances in a passage, from what the head tells of each 20 ms. It knows no word and no language."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from referee.hearing.features import REACH, Picture
from referee.hearing.network import network

QUIET, WORD, TALK, FILLER, FRAGMENT = range(5)
"""The head's classes: no speech, a word or two said alone, a sentence, an "um", and a word that is broken off."""
_EDGE_COST = 3.0
"""What an utterance's start or end must be worth, in nats. It keeps a flicker of belief from becoming a word."""
_START_FROM = 0.35
"""The chance of a start at which unbroken speech is taken for two utterances."""
_SHORTEST, _SHORTEST_PART, _CLOSURE = 3, 8, 7
"""Frames: the least that makes an utterance, the least that a start splits off, and the longest gap inside a word."""
_EDGE = 2
"""Frames at each end of an utterance that say little about what it is."""


@dataclass(frozen=True)
class Stretch:
    frames: slice
    around: slice
    """With as much quiet on each side as the decoder may see."""
    classes: Picture
    """The mean chance of each."""
    overlap: float


def _runs(chances: Picture, starts: Picture) -> Iterator[tuple[int, int, int]]:
    """The likeliest class of each run of frames, by Viterbi's method. A sentence and a word count as one class."""
    merged = chances.copy()
    merged[:, WORD], merged[:, TALK] = chances[:, WORD] + chances[:, TALK], 0
    changes = 1 - np.eye(merged.shape[1])
    # One utterance can run into the next only where the head hears a start.
    joins = changes * np.outer(*[np.arange(len(changes)) != QUIET] * 2)
    costs = _EDGE_COST * changes - joins * np.log(starts + 1e-3)[:, None, None]
    best, came_from = np.zeros(len(changes)), []
    for cost, gain in zip(costs, np.log(merged + 1e-4), strict=True):
        options = best - cost
        came_from.append(options.argmax(axis=1))
        best = options.max(axis=1) + gain
    path = [int(best.argmax())]
    for pointers in came_from[:0:-1]:
        path.append(int(pointers[path[-1]]))
    start = 0
    for label, run in groupby(reversed(path)):
        yield label, start, (start := start + len(list(run)))


def _spans(chances: Picture, starts: Picture) -> Iterator[tuple[int, int]]:
    spoken: list[tuple[int, int, int]] = []
    for label, start, stop in _runs(chances, starts):
        if label == QUIET or stop - start < _SHORTEST:
            continue
        goes_on = spoken and spoken[-1][0] == label == WORD and start - spoken[-1][2] <= _CLOSURE
        if goes_on and starts[start - 1 : start + 3].max() < _START_FROM / 2:
            start = spoken.pop()[1]
        spoken.append((label, start, stop))
    for _, start, stop in spoken:
        cuts = [start]
        for frame in range(start + _SHORTEST_PART, stop - _SHORTEST_PART):
            if frame - cuts[-1] >= _SHORTEST_PART and starts[frame] > max(_START_FROM, starts[frame + 1]):
                cuts.append(frame)
        yield from pairwise([*cuts, stop])


def find_utterances(states: Picture) -> list[Stretch]:
    """Where the head hears none, the result is the place that comes nearest to one."""
    (chances,), (marks,) = network("utterances")(states=states[None])
    if not (spans := list(_spans(chances, marks[:, 0]))):
        size = min(len(chances), _SHORTEST_PART + 2 * _EDGE)
        start = int(np.convolve(chances[:, QUIET], np.ones(size), "valid").argmin())
        spans = [(start, start + size)]
    found = []
    edges = [(0, 0), *spans, (len(chances), 0)]
    for (_, before), (start, stop), (after, _) in zip(edges, spans, edges[2:], strict=False):
        edge = min(_EDGE, (stop - start) // 4)
        core, around = slice(start + edge, stop - edge), slice(max(before, start - REACH), min(after, stop + REACH))
        found.append(Stretch(slice(start, stop), around, chances[core].mean(axis=0), float(marks[core, 1].mean())))
    return found
