"""The gate: a small causal network that says where voices and knocks start and end."""

from typing import Any

import numpy as np
import torch
from torch import nn

from models.training.fit import export, fit
from models.training.gate_scenes import FRAMES, scene
from models.training.stock import Stock
from models.training.work import Rng
from referee.hearing.gate import CONTEXT, MEMORY
from referee.hearing.room import BANDS

_BATCH = 32
_PART = 200
"""Rows learnt from in one step. The memory is carried from part to part, and mostly from scene to scene, so that
the network is at home in a stream that never ends."""
_WEIGHTS = torch.tensor([1.0, 0.6, 4.0, 3.0])


class GateNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        layers, _, width = MEMORY
        self.look = nn.Conv1d(2 * BANDS, width, CONTEXT + 2, 2)
        self.mix = nn.Sequential(nn.ReLU(), nn.Linear(width, width), nn.LayerNorm(width))
        self.remember = nn.LSTM(width, width, layers, batch_first=True)
        self.tell = nn.Linear(width, 2 * 4)
        nn.init.constant_(self.tell.bias, -3)

    def logits(self, picture: Any, memory: Any) -> Any:
        """It takes two rows at a time, which halves its cost, and tells of both."""
        states, memory = self.remember(self.mix(self.look(picture.transpose(1, 2)).transpose(1, 2)), memory)
        return self.tell(states).reshape(len(picture), -1, 4), memory

    def forward(self, picture: Any, hidden: Any, cell: Any) -> Any:
        logits, (hidden, cell) = self.logits(picture, (hidden, cell))
        return logits.sigmoid(), hidden, cell


def train_gate(stock: Stock, steps: int, rng: Rng) -> dict[str, bytes]:
    torch.manual_seed(1)
    network, scenes = GateNetwork(), [scene(stock, rng) for _ in range(3 * steps // 2)]

    def losses() -> Any:
        memory = torch.zeros(2, MEMORY[0], _BATCH, MEMORY[2])
        while True:
            chosen = [scenes[index] for index in rng.integers(len(scenes), size=_BATCH)]
            pictures, targets = (torch.from_numpy(np.stack(part)).float() for part in zip(*chosen, strict=True))
            pictures = nn.functional.pad(pictures, (0, 0, CONTEXT, 0))
            carried = torch.rand(_BATCH) < 0.5
            memory = memory * carried[:, None]
            # A change of scene is a sound of its own, so nothing is asked just after one.
            targets[carried, :40] = -1
            for at in range(0, FRAMES, _PART):
                logits, new = network.logits(pictures[:, at : at + _PART + CONTEXT], tuple(memory))
                memory, wanted = torch.stack(new).detach().float(), targets[:, at : at + _PART]
                errors = nn.functional.binary_cross_entropy_with_logits(logits, wanted.clamp(0), reduction="none")
                yield (errors * (wanted >= 0) * _WEIGHTS).mean()

    fit([(network, 5e-3)], losses().__next__, steps, decay=0.02)
    example = {"picture": torch.zeros(1, 6, 2 * BANDS), "hidden": torch.zeros(MEMORY), "cell": torch.zeros(MEMORY)}
    return {"gate.onnx": export(network, example)}
