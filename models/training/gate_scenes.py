"""Stretches of table sound for the gate to learn from, with where each voice and knock lies."""

from typing import Any

import numpy as np

from models.training import knocks, rooms
from models.training.signals import add, between, count, gain, levelled
from models.training.stock import Stock, one_of
from models.training.takes import QUIET, Take, envelope
from models.training.utterances import utterance
from models.training.work import Rng
from referee.hearing.features import HOP
from referee.hearing.gate import KNOCK, LAG, ONSET, QUICK, QUICK_LAG, VOICE
from referee.hearing.room import Room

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
        if span.label == QUIET:
            truth[max(0, frames.start - 2) : frames.stop + 4] = UNKNOWN
            continue
        truth[frames, VOICE] = 1
        if span.opens or span.start - last_end > count(0.04):
            _mark(truth[:, ONSET], at + span.start)
        last_end = max(last_end, span.end)
    # A pause inside a sentence is no voice, though it lies within a word's span.
    power = envelope(take.samples, 0.16)[::HOP]
    silent = np.flatnonzero(power < power.max() / 5000) + round(at / HOP)
    truth[silent[(silent >= 0) & (silent < len(truth))], VOICE] = 0


def scene(stock: Stock, rng: Rng) -> tuple[Any, Any]:
    """A picture, and the gate's right output for each of its rows."""
    # Two places at the table, and one across the room.
    tracks = np.zeros((3, FRAMES * HOP), np.float32)
    truth = np.zeros((FRAMES, 4), np.float32)
    at = count(rng.choice([rng.uniform(0, 2), rng.uniform(0, 0.05), 6], p=[0.86, 0.09, 0.05]))
    while at < FRAMES * HOP:
        level, luck = gain(rng.uniform(-12, -4) if rng.random() < 0.12 else rng.normal(0, 2)), rng.random()
        place = 2 if rng.random() < 0.04 else rng.integers(2)
        if luck < 0.56:
            take = utterance(stock, rng)
            sound = take.samples
            _speak(truth, take, at)
        else:
            sound = levelled((stock.cluck if luck < 0.7 else stock.card if luck < 0.84 else stock.knock)(rng))
            level *= gain(rng.uniform(-12, 0) * (luck >= 0.7))
            place = 2 if luck > 0.92 else place
            at -= count(rng.uniform(0, 0.8)) * (rng.random() < 0.2)
            for rise in [0] if luck < 0.7 else knocks.rises(sound):
                _mark(truth[:, KNOCK], at + rise)
        add(tracks[place], sound * level, at)
        at += len(sound) + count(between(rng, 0.08, 2))
    places = zip(tracks, (stock.rooms, stock.rooms, stock.far_rooms), strict=True)
    wet = sum(rooms.through(track, one_of(rng, responses)) for track, responses in places if track.any())
    noise = stock.noise(rng, FRAMES * HOP, lowest=6) * np.float32(rng.random() > 0.02)
    targets = np.zeros_like(truth)
    targets[LAG:] = truth[:-LAG]
    targets[QUICK_LAG:, QUICK] = truth[:-QUICK_LAG, VOICE]
    targets[:QUICK_LAG, QUICK] = 0
    picture = Room().picture(rooms.recorded(rng, wet + noise))
    return picture.astype(np.float16), np.where(targets < 0, UNKNOWN, np.minimum(targets, 1)).astype(np.float16)
