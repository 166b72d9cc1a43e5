"""The click network: tells a tongue click from a card and from every other knock."""

from typing import Any

import numpy as np
import torch
from torch import nn

from models.training import knocks, rooms
from models.training.fit import export, fit
from models.training.signals import add, band, between, count, faster, filtered, gain, hiss, levelled
from models.training.stock import Stock, one_of
from models.training.takes import RATE, Samples
from models.training.utterances import utterance
from models.training.work import Rng
from referee.hearing.features import CLICK_AFTER, CLICK_BEFORE, click_picture

LABELS = ("cluck", "card", "other")
_BATCH = 128
_JITTER = 0.02
"""Seconds by which the gate may misplace a knock."""
_BANDS = 54
"""Up to 6.8 kHz. What lies above tells of the microphone and the resampler, not of the sound."""
_LEVELS = 160
"""Pictures are kept as bytes, with this many steps to the unit."""


def example(stock: Stock, rng: Rng) -> tuple[Any, int]:
    """A picture, and its place in `LABELS`."""
    makers = (stock.cluck, stock.card, stock.knock, stock.throat, lambda rng: utterance(stock, rng).samples)
    kind = int(rng.choice(5, p=[0.36, 0.17, 0.4, 0.04, 0.03]))
    sound = makers[kind](rng)
    # Resampling dulls the very top. If only the real recordings had that, it would be what tells them from clucks.
    sound = levelled(faster(np.pad(sound, (0, 200)), between(rng, 0.85, 1.15)) if rng.random() < 0.35 else sound)
    rise = one_of(rng, knocks.rises(sound, 6)) if kind and rng.random() < 0.6 else 0
    if kind == 0:  # The gate may place a cluck at its first leak or at its snap.
        rise = int(np.abs(sound).argmax() * rng.random())
    at = count(0.3)
    dry = np.zeros(at + CLICK_AFTER + count(_JITTER), np.float32)
    add(dry, sound, at - rise)
    if kind == 0:
        _add_mouth_noises(dry, at, stock, rng)
    if rng.random() < 0.08:
        earlier = levelled(stock.card(rng))
        add(dry, earlier * gain(rng.uniform(-14, -2)), at - len(earlier) - count(between(rng, 0.06, 0.3)))
    if rng.random() < 0.1:
        talk = levelled(stock.sentence(rng).samples)
        add(dry, talk * gain(rng.uniform(-20, -3)), -int(rng.integers(len(talk) // 2)))
    if rng.random() < (0.4 if kind else 0.6):  # Real recordings bring a small room of their own.
        dry = rooms.through(dry, rooms.echo(rng, between(rng, 0.05, 0.5), rng.uniform(-2, 16)))
    below, far = None, kind != 0 and rng.random() < 0.3
    if far:  # Cards and clucks belong at the table.
        kind = 2
    elif rng.random() < 0.1:  # Whatever barely stands out of the room's noise was not made at the table.
        dry = rooms.through(dry, rooms.echo(rng, rng.uniform(0.3, 1), rng.uniform(-12, 2)))
        kind, below = 2, rng.uniform(-6, 6)
    at += round(np.clip(rng.normal(0, _JITTER / 3), -_JITTER, _JITTER) * RATE)
    picture = click_picture(stock.stage(rng, dry, 8, below, far)[at - CLICK_BEFORE : at + CLICK_AFTER])
    return np.round(picture * _LEVELS).astype(np.uint8), min(kind, 2)


def _add_mouth_noises(dry: Samples, at: int, stock: Stock, rng: Rng) -> None:
    """A second cluck, the lips parting, a breath, or the rumble of air on the microphone."""
    if rng.random() < 0.12:
        add(dry, levelled(stock.cluck(rng)), at + int(rng.choice([-1, 1])) * count(rng.uniform(0.12, 0.25)))
    if rng.random() < 0.2:
        add(dry, levelled(stock.cluck(rng)) * gain(rng.uniform(-28, -12)), at + round(rng.uniform(-0.15, 0.15) * RATE))
    if rng.random() < 0.3:
        high = between(rng, 150, 6000)
        air = levelled(filtered(hiss(rng, count(rng.uniform(0.05, 0.3))), lambda f: band(f, 40, high, 1)))
        add(dry, air * np.hanning(len(air)) * gain(rng.uniform(-30, -12)), at + round(rng.uniform(-0.15, 0.05) * RATE))


def _layer(inputs: int, outputs: int, size: Any, stride: Any) -> list[Any]:
    return [nn.Conv2d(inputs, outputs, size, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]


class ClickNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            *_layer(1, 16, 4, 2), *_layer(16, 32, 3, 2), *_layer(32, 48, 3, 2), *_layer(48, 64, 3, (2, 1)),
            *_layer(64, 64, 3, 2),
        )  # fmt: skip
        self.tell = nn.Sequential(
            nn.Flatten(), nn.Dropout(0.2), nn.Linear(64 * 4 * 4, 96), nn.ReLU(), nn.Linear(96, len(LABELS))
        )

    def forward(self, picture: Any) -> Any:
        seen = picture[:, None, :, :_BANDS] - 0.5
        return self.tell(self.look(seen.contiguous(memory_format=torch.channels_last))).log_softmax(1)


def train_clicks(stock: Stock, steps: int, rng: Rng) -> dict[str, bytes]:
    torch.manual_seed(3)
    examples = [example(stock, rng) for _ in range(24 * steps)]
    network = ClickNetwork().to(memory_format=torch.channels_last)
    pictures = torch.from_numpy(np.stack([picture for picture, _ in examples]))
    labels = torch.tensor([label for _, label in examples])

    def loss() -> Any:
        chosen = torch.randint(len(labels), (_BATCH,))
        guesses = network(pictures[chosen].float() / _LEVELS).float()
        return nn.functional.cross_entropy(guesses, labels[chosen], label_smoothing=0.01)

    fit([(network, 3e-3)], loss, steps)
    return {"clicks.onnx": export(network, {"picture": pictures[:1].float()}, timed=False)}
