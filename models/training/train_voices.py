"""The voice network: turns a word into a print that is alike for one seat, whatever the word, and unlike the others'.

A seat is a voice and a place in the room, so the echo on the way to the microphone is part of its print. The network
also tells from that echo how near the speaker is.
"""

from collections import defaultdict
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from models.training import rooms
from models.training.fit import export, fit
from models.training.signals import between, count, faster, filtered, gain, levelled, ripple
from models.training.speak import LINES_IN_RUN
from models.training.stock import Stock, one_of
from models.training.takes import WORD, Samples, Take
from models.training.voices import PIPER_VOICES
from models.training.work import Rng
from referee.hearing.features import voice_picture

_SEATS, _TAKES, _TABLES = 6, 4, 3
"""In one batch: the seats at a table, the words from each seat, and the tables."""
_LENGTH = count(0.56)
_BANDS, _PRINT = 80, 64


def _speakers(stock: Stock) -> list[list[Take]]:
    """Kokoro blends a new voice for each run of lines."""
    found: dict[object, list[Take]] = defaultdict(list)
    for shard, takes in enumerate(stock.spoken):
        for line, take in enumerate(takes):
            found[take.voice if take.voice in PIPER_VOICES else (shard, line // LINES_IN_RUN)].append(take)
    for take in stock.real.words + stock.prompts:
        found[take.voice].append(take)
    spoken = ([take for take in takes if take.label == WORD] for takes in found.values())
    # Voices with many takes are at more tables, and real ones most of all.
    return [takes for takes in spoken if len(takes) >= _TAKES for _ in range(min(6, len(takes) // _TAKES))]


def _nearness(response: Samples) -> float:
    """Decibels by which the first 8 ms of a response top the rest, within what one word can show."""
    early, late = (np.square(part).sum() + 1e-9 for part in np.split(response, [min(count(0.008), len(response))]))
    return float(np.clip(10 * np.log10(early / late), -14, 14))


def _table(stock: Stock, speakers: list[list[Take]], rng: Rng) -> tuple[Any, Any]:
    """Pictures, seat by seat, and how near each is. Some tables are hard: the seats share their echo or their voice."""
    noise, pictures, nearness = stock.noise(rng, count(6), lowest=10), [], []
    echo, takes = one_of(rng, stock.rooms), one_of(rng, speakers)
    own_echoes, speeds = rng.random() < 0.45, np.exp(rng.permutation(np.linspace(-0.2, 0.25, _SEATS)))
    for speed in speeds:
        takes = takes if rng.random() < 0.2 else one_of(rng, speakers)
        response = one_of(rng, stock.far_rooms if rng.random() < 0.3 else stock.rooms) if own_echoes else echo
        nearness += [_nearness(response)] * _TAKES
        response = filtered(response[:_LENGTH], lambda f: ripple(rng, f, 1.5, 14))
        for index in rng.choice(len(takes), _TAKES, replace=False):
            said: Samples = levelled(faster(takes[index].samples, speed * between(rng, 0.98, 1.02)))
            start = int(rng.integers(max(1, len(said) - _LENGTH)))
            dry = np.pad(said[start:], (count(0.02), _LENGTH))[:_LENGTH] * gain(rng.normal(0, 2))
            at = int(rng.integers(len(noise) - _LENGTH))
            pictures.append(voice_picture(rooms.through(dry, response) + noise[at : at + _LENGTH]))
    return (np.stack(pictures) * 255).astype(np.uint8), np.array(nearness, np.float32)


def _layer(inputs: int, outputs: int, size: int, stride: int = 1) -> list[Any]:
    return [nn.Conv1d(inputs, outputs, size, stride, size // 2), nn.ReLU(), nn.BatchNorm1d(outputs)]


class VoiceNetwork(nn.Module):
    """A small x-vector network, which weighs each moment by how much it tells."""

    def __init__(self, width: int = 128) -> None:
        super().__init__()
        self.look = nn.Sequential(*_layer(_BANDS, width, 3, 2), *_layer(width, width, 3), *_layer(width, 2 * width, 1))
        self.weigh = nn.Sequential(nn.Conv1d(2 * width, 32, 1), nn.Tanh(), nn.Conv1d(32, 2 * width, 1))
        self.tell = nn.Sequential(nn.BatchNorm1d(4 * width), nn.Dropout(0.1), nn.Linear(4 * width, _PRINT + 1))
        self.scale = nn.Parameter(torch.tensor(10.0))

    def forward(self, picture: Any) -> Any:
        rows = self.look(picture.transpose(1, 2) - 0.4)
        weights = self.weigh(rows).softmax(2)
        mean = (rows * weights).sum(2)
        spread = ((rows * rows * weights).sum(2) - mean * mean).clamp(1e-4).sqrt()
        told = self.tell(torch.cat([mean, spread], 1))
        return functional.normalize(told[:, 1:]), 6 * told[:, 0]


def train_voices(stock: Stock, steps: int, rng: Rng) -> dict[str, bytes]:
    torch.manual_seed(4)
    network, speakers = VoiceNetwork(), _speakers(stock)
    made = [_table(stock, speakers, rng) for _ in range(2 * steps // 3)]
    tables, nearness = (torch.from_numpy(np.stack(part)) for part in zip(*made, strict=True))
    seats = torch.arange(_SEATS).repeat_interleave(_TAKES)
    own = functional.one_hot(seats).float()[None, :, :, None]

    def loss() -> Any:
        chosen = torch.randint(len(tables), (_TABLES,))
        pictures = tables[chosen].flatten(0, 1).float() / 255
        prints, guesses = network(pictures[:, : int(rng.integers(36, pictures.shape[1] + 1))])
        prints, misplaced = prints.unflatten(0, (_TABLES, -1)), (guesses - nearness[chosen].flatten()) / 6
        # Each word is compared with every seat's other words.
        centres = prints.unflatten(1, (_SEATS, _TAKES)).sum(2)[:, None] - own * prints[:, :, None]
        likeness = (functional.normalize(centres, dim=3) * prints[:, :, None]).sum(3)
        mistaken = functional.cross_entropy(network.scale * likeness.flatten(0, 1), seats.repeat(_TABLES))
        return mistaken + 0.5 * misplaced.square().mean()

    fit([(network, 3e-3)], loss, steps)
    return {"voices.onnx": export(network, {"picture": torch.zeros(1, 50, _BANDS)})}
