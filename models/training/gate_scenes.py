"""Stretches of table sound for the gate to learn from, with where each voice and knock lies."""

from typing import Any

import numpy as np

from models.training import knocks
from models.training.script import Rng
from models.training.signals import add, between, count, gain, levelled
from models.training.stock import Stock
from models.training.takes import Take, envelope
from models.training.utterances import utterance
from referee.hearing.features import GATE_WINDOW, HOP, gate_picture
from referee.hearing.gate import KNOCK, LAG, ONSET, QUICK, QUICK_LAG, VOICE

FRAMES = 600
UNKNOWN = -1
"""A target that may be anything: a cough is neither surely a voice nor surely none."""
_PEAK = np.array([0.3, 1, 0.3])


def _mark(column: Any, at: int) -> None:
    add(column, _PEAK, round(at / HOP) - 1)


def _speak(truth: Any, take: Take, at: int) -> None:
    last_end = -count(1)
    for span in sorted(take.spans, key=lambda span: span.start):
        frames = slice(max(0, round((at + span.start) / HOP)), max(0, round((at + span.end) / HOP)))
        if span.label == "<quiet>":
            truth[max(0, frames.start - 2) : frames.stop + 4] = UNKNOWN
            continue
        truth[frames, VOICE] = 1
        alone = not span.in_sentence and not span.phones and span.start != last_end
        if span.start - last_end > count(0.04) or alone:
            _mark(truth[:, ONSET], at + span.start)
        last_end = max(last_end, span.end)
    # A pause inside a sentence is no voice, though it lies within a word's span.
    power = envelope(take.samples, 0.16)[::HOP]
    silent = np.flatnonzero(power < power.max() / 5000) + round(at / HOP)
    truth[silent[(silent >= 0) & (silent < len(truth))], VOICE] = 0


def scene(stock: Stock, rng: Rng) -> tuple[Any, Any]:
    """A picture, and the gate's right output for each of its rows."""
    dry = np.zeros(FRAMES * HOP, np.float32)
    truth = np.zeros((FRAMES, 4), np.float32)
    at = count(rng.choice([rng.uniform(0, 2.5), rng.uniform(0, 0.05), 6], p=[0.82, 0.12, 0.06]))
    while at < len(dry):
        level, luck = gain(rng.uniform(-14, -4) if rng.random() < 0.12 else rng.normal(0, 2)), rng.random()
        if luck < 0.6:
            take = utterance(stock, rng)
            sound = take.samples
            _speak(truth, take, at)
        else:
            sound = levelled((stock.cluck if luck < 0.74 else stock.card if luck < 0.86 else stock.knock)(rng))
            at -= count(rng.uniform(0, 0.8)) * (rng.random() < 0.2)
            for rise in [0] if luck < 0.74 else knocks.rises(sound):
                _mark(truth[:, KNOCK], at + rise)
        add(dry, sound * level, at)
        at += len(sound) + count(between(rng, 0.08, 2.5))
    targets = np.zeros_like(truth)
    targets[LAG:] = truth[:-LAG]
    targets[QUICK_LAG:, QUICK] = truth[:-QUICK_LAG, VOICE]
    targets[:QUICK_LAG, QUICK] = 0
    picture = gate_picture(np.pad(stock.stage(rng, dry, lowest=5), (GATE_WINDOW - HOP, 0), mode="reflect"))
    return picture.astype(np.float16), np.where(targets < 0, UNKNOWN, np.minimum(targets, 1)).astype(np.float16)
