"""Finds the utterances in a passage, from what the head tells of each 20 ms. It knows no word and no language."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from referee.hearing.features import REACH, Picture, Samples
from referee.hearing.network import network
from referee.hearing.presence import contour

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
_FRONT, _BACK, _LULLS = 6.0, 9.0, 0.15
"""A word's own sound is within the first number of decibels of its peak, or the second over the passage's lulls."""
_WORDLIKE = 0.15
"""The chance of a word said alone from which a valley parts it from the rest."""
_VALLEY, _BLIP, _RING = 18, 4, 3
"""Frames: the least that makes a valley of fainter sound, the most that does not end one, and a word's share of it."""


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


def _peak(levels: Picture) -> float:
    """What a syllable's length of them reach, so that a knock does not count."""
    return float(np.sort(levels)[-_SHORTEST_PART:][0])


def _valleys(levels: Picture, start: int, stop: int) -> Iterator[tuple[int, int]]:
    """The long runs of a span in which only the room is heard. A word keeps a little of each."""
    own = levels[start:stop]
    under = own < min(_peak(own) - _FRONT, float(np.quantile(levels, _LULLS)) + _BACK)
    faint = np.convolve(np.pad(under, _BLIP, "edge"), np.ones(2 * _BLIP + 1), "valid") > _BLIP
    for first, end in np.flatnonzero(np.diff(faint, prepend=False, append=False)).reshape(-1, 2).tolist():
        if end - first >= _VALLEY:
            yield start + first + _RING * (first > 0), start + end - _RING * (end < len(own))


def _without_the_room(spans: Iterable[tuple[int, int]], chances: Picture, levels: Picture) -> Iterator[tuple[int, int]]:
    """The head lets a word run on into the sound behind it. That becomes a span of its own, and counts as talk."""
    for start, stop in spans:
        cuts = {start, stop}
        for first, end in _valleys(levels, start, stop):
            chances[first:end, TALK] += chances[first:end, WORD]
            chances[first:end, WORD] = 0
            cuts |= {first, end}
        words = (part for part in pairwise(sorted(cuts)) if chances[slice(*part), WORD].mean() >= _WORDLIKE)
        yield from pairwise(sorted({start, stop}.union(*words)))


def find_utterances(states: Picture, passage: Samples) -> list[Stretch]:
    """Where the head hears none, the result is the place that comes nearest to one."""
    (chances,), (marks,) = network("utterances")(states=states[None])
    if not (spans := list(_without_the_room(_spans(chances, marks[:, 0]), chances, contour(passage, len(chances))))):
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
