"""Short passages of table sound, with what is in each 20 ms and how one utterance in it is written."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from models.training.signals import add, count, gain, levelled
from models.training.stock import Stock, one_of
from models.training.takes import FRAGMENT, QUIET, RATE, TALK, Samples, Span, Take
from models.training.utterances import utterance
from models.training.work import Rng
from referee.hearing.features import FRAME, REACH, whisper_input

UNKNOWN = -100
_GRAIN = 6 * FRAME
"""Passages come in multiples of this length, so that a batch needs no padding."""
_LONGEST = 18 * _GRAIN


@dataclass(frozen=True)
class Written:
    """What the decoder should write for some frames of a passage."""

    frames: slice
    label: int
    words: tuple[str, ...]
    language: str


@dataclass(frozen=True)
class Passage:
    picture: Any
    labels: Any
    marks: Any
    """Two columns: 1 where an utterance starts, and 1 where another voice lies over it."""
    written: Written | None


def _utterances(take: Take) -> list[list[Span]]:
    found: list[list[Span]] = []
    for span in take.spans:
        if span.opens or not found:
            found.append([])
        found[-1].append(span)
    return [spans for spans in found if spans[0].label != QUIET]


def _targets(rng: Rng, take: Take, at: int, frames: int) -> tuple[Any, Any, Written | None]:
    labels, owners, marks = np.zeros(frames, np.int64), np.zeros(frames, np.int64), np.zeros((frames, 2), np.float32)
    utterances, edges = _utterances(take), []
    for owner, spans in enumerate(utterances, 1):
        first, last = round((at + spans[0].start) / FRAME), round((at + spans[-1].end) / FRAME)
        shown = slice(max(first, 0), max(min(last, frames), 0))
        cut_off = shown.stop - shown.start < 0.8 * (last - first)
        labels[shown] = UNKNOWN if cut_off and spans[0].label != TALK else spans[0].label
        owners[shown], marks[shown, 1] = owner, any(span.crowded for span in spans)
        edges.append((first, last))
    for frame in np.flatnonzero((np.diff(owners, prepend=0) != 0) & (owners > 0)):
        add(marks[:, 0], np.array([0.5, 1, 0.5], np.float32), int(frame) - 1)
    choices = [] if utterances else [Written(slice(0, frames), QUIET, (), "en")]
    for owner, (spans, (first, last)) in enumerate(zip(utterances, edges, strict=True), 1):
        if first >= 0 and last <= frames and (owners[first:last] == owner).all() and spans[0].label != FRAGMENT:
            others = np.flatnonzero((owners > 0) & (owners != owner))
            start = max(first - REACH, others[others < first].max(initial=-1) + 1)
            stop = min(last + REACH, others[others >= last].min(initial=frames))
            words = tuple(span.text for span in spans)
            choices.append(Written(slice(start, stop), spans[0].label, words, take.language))
    return labels, marks.clip(0, 1), one_of(rng, choices[-2:]) if choices else None


def _place(stock: Stock, rng: Rng) -> tuple[Samples, Take, int]:
    take = utterance(stock, rng) if rng.random() < 0.96 else Take(np.zeros(count(0.3), np.float32), ())
    lead, tail = count(rng.uniform(0.06, 0.2)), count(rng.uniform(0.05, 0.16))
    if rng.random() < 0.06:
        tail += count(rng.uniform(0, 0.6))
    size = -(-(lead + len(take.samples) + tail) // _GRAIN) * _GRAIN
    lead += int(rng.integers(size - lead - len(take.samples) - tail + 1))
    if size > _LONGEST:
        lead, size = lead - int(rng.integers(size - _LONGEST)) * (rng.random() < 0.5), _LONGEST
    # The room is already ringing with whatever came before the passage.
    before = count(0.3)
    dry = np.zeros(before + size, np.float32)
    add(dry, take.samples, before + lead)
    if rng.random() < 0.1:
        earlier = levelled(one_of(rng, stock.lines).samples)
        add(dry, earlier, before - len(earlier))
    if rng.random() < (0.22 if take.spans else 0.75):
        knock = levelled(one_of(rng, (stock.card, stock.knock, stock.knock, stock.knock, stock.cluck))(rng))
        add(dry, knock * gain(rng.uniform(-16, 1)), int(rng.integers(before - count(0.3), len(dry))))
    if take.spans and rng.random() < 0.15:  # Players speak as they lay a card.
        card = levelled(stock.card(rng)) * gain(rng.uniform(-12, 0))
        add(dry, card, before + lead + round(rng.uniform(-0.35, 0.25) * RATE))
    return stock.stage(rng, dry, lowest=5)[before:], take, lead


def passage(stock: Stock, rng: Rng) -> Passage:
    samples, take, at = _place(stock, rng)
    return Passage(whisper_input(samples), *_targets(rng, take, at, len(samples) // FRAME))
