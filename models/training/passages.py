"""Short passages as Whisper's encoder describes them, with the word in each 20 ms, for the word head to learn from."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from models.training.script import LABELS, Rng
from models.training.signals import add, count, gain, levelled
from models.training.stock import Stock, one_of
from models.training.takes import RATE, Samples, Take
from models.training.utterances import utterance
from referee.hearing.encoder import FRAME, PADDING, Encoder

UNKNOWN = -100
_GRAIN = 8 * FRAME
"""Passages come in multiples of this length, so that a batch needs no padding."""
_LONGEST = 19 * _GRAIN


@dataclass(frozen=True)
class Passage:
    states: Any
    """The encoder's output: a row for each frame."""
    labels: Any
    starts: Any
    """1 where a word starts."""
    marks: Any
    """Two columns: 1 where the word is in a sentence, and 1 where it is crowded."""
    phones: str
    """Empty where they are not all known."""


def _targets(take: Take, at: int, frames: int) -> tuple[Any, Any, Any, str]:
    labels, starts, marks = np.zeros(frames, np.int8), np.zeros(frames, np.float16), np.zeros((frames, 2), np.int8)
    spans = [span for span in take.spans if span.label != "<quiet>"]
    complete = all(span.phones for span in spans)
    for span in spans:
        first, last = round((at + span.start) / FRAME), round((at + span.end) / FRAME)
        shown = slice(max(first, 0), max(min(last, frames), 0))
        cut_off = shown.stop - shown.start < 0.8 * (last - first)
        complete &= not cut_off
        labels[shown] = UNKNOWN if cut_off and span.label != "<other>" else LABELS.index(span.label)
        marks[shown], starts[shown] = (span.in_sentence, span.crowded), 0
        add(starts, np.array([0.5, 1, 0.5], np.float16), first - 1)
    return labels, starts.clip(0, 1), marks, "".join(span.phones for span in spans) if complete else ""


def _place(stock: Stock, rng: Rng) -> tuple[Samples, Take, int]:
    take = utterance(stock, rng) if rng.random() < 0.97 else Take(np.zeros(count(0.2), np.float32), ())
    lead, tail = count(rng.uniform(0.08, 0.25)), count(rng.uniform(0.08, 0.25))
    if rng.random() < 0.08:
        tail += count(rng.uniform(0, 0.7))
    size = -(-(lead + len(take.samples) + tail) // _GRAIN) * _GRAIN
    lead += int(rng.integers(size - lead - len(take.samples) - tail + 1))
    if size > _LONGEST:
        lead, size = lead - int(rng.integers(size - _LONGEST)) * (rng.random() < 0.5), _LONGEST
    # The room is already ringing with whatever came before the passage.
    before = count(0.3)
    dry = np.zeros(before + size, np.float32)
    add(dry, take.samples, before + lead)
    if rng.random() < 0.08:
        earlier = levelled(one_of(rng, stock.lines).samples)
        add(dry, earlier, before - len(earlier))
    if rng.random() < (0.25 if take.spans else 0.75):
        knock = levelled(one_of(rng, (stock.card, stock.card, stock.knock, stock.cluck))(rng))
        add(dry, knock * gain(rng.uniform(-16, 1)), int(rng.integers(before - count(0.1), len(dry))))
    if take.spans and rng.random() < 0.15:  # Players speak as they lay a card.
        card = levelled(stock.card(rng)) * gain(rng.uniform(-12, 0))
        add(dry, card, before + lead + round(rng.uniform(-0.35, 0.25) * RATE))
    return stock.stage(rng, dry, lowest=2)[before:], take, lead


def passages(stock: Stock, encoder: Encoder, how_many: int, rng: Rng) -> list[Passage]:
    made = []
    for _ in range(how_many):
        samples, take, at = _place(stock, rng)
        states = encoder.describe(samples)[:-PADDING].astype(np.float16)
        made.append(Passage(states, *_targets(take, at, len(states))))
    return made
