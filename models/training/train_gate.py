"""The gate: a small causal network that says where voices and knocks start and end."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from models.training.fit import export, fit
from models.training.gate_scenes import FRAMES
from referee.hearing.features import GATE_BANDS
from referee.hearing.gate import MEMORY

_BATCH = 32
_PART = 200
"""Rows learnt from in one step. The memory is carried from part to part, and mostly from scene to scene, so that
the network is at home in a stream that never ends."""
_WEIGHTS = torch.tensor([1.0, 0.6, 4.0, 3.0])


class GateNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        layers, _, width = MEMORY
        self.look = nn.Sequential(nn.Linear(2 * GATE_BANDS + 1, width), nn.ReLU(), nn.Linear(width, width))
        self.remember = nn.LSTM(width, width, layers, batch_first=True)
        self.tell = nn.Linear(width, 4)

    def logits(self, picture: Any, memory: Any) -> Any:
        """The first row of `picture` is the last one of the step before."""
        now, change = picture[:, 1:], picture[:, 1:] - picture[:, :-1]
        level = now.mean(dim=2, keepdim=True)
        states, memory = self.remember(self.look(torch.cat([2 * (now - level), 3 * change, 2 * level], 2)), memory)
        return self.tell(states), memory

    def forward(self, picture: Any, hidden: Any, cell: Any) -> Any:
        logits, (hidden, cell) = self.logits(picture, (hidden, cell))
        return logits.sigmoid(), hidden, cell


def train_gate(scenes: list[tuple[Any, Any]], steps: int, path: Path) -> None:
    torch.manual_seed(1)
    rng, network = np.random.default_rng(1), GateNetwork()

    def losses() -> Any:
        memory = torch.zeros(2, MEMORY[0], _BATCH, MEMORY[2])
        while True:
            chosen = [scenes[index] for index in rng.integers(len(scenes), size=_BATCH)]
            pictures, targets = (torch.from_numpy(np.stack(part)).float() for part in zip(*chosen, strict=True))
            pictures = torch.cat([pictures[:, :1], pictures], 1) + 0.15 * torch.randn(_BATCH, 1, 1)
            carried = torch.rand(_BATCH) < 0.5
            memory = memory * carried[:, None]
            # A change of scene is a sound of its own, so nothing is asked just after one.
            targets[carried, :40] = -1
            for at in range(0, FRAMES, _PART):
                logits, new = network.logits(pictures[:, at : at + _PART + 1], tuple(memory))
                memory, wanted = torch.stack(new).detach().float(), targets[:, at : at + _PART]
                errors = nn.functional.binary_cross_entropy_with_logits(logits, wanted.clamp(0), reduction="none")
                yield (errors * (wanted >= 0) * _WEIGHTS).mean()

    fit(network, losses().__next__, steps, 4e-3, decay=0.02)
    example = {"picture": torch.zeros(1, 5, GATE_BANDS), "hidden": torch.zeros(MEMORY), "cell": torch.zeros(MEMORY)}
    export(network, example, path)
