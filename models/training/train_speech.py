"""Adapts Whisper's encoder to short words in noisy homes, and trains the head that finds the utterances in its rows.

The decoder is not changed, so it can still write any word in any language.
"""

import io
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from models.training.dictation import Dictation
from models.training.fit import export, fit
from models.training.passages import Passage, passage
from models.training.stock import Stock, one_of
from models.training.takes import LABELS
from models.training.whisper import Whisper
from models.training.work import Rng
from referee.hearing.features import PADDING
from referee.hearing.prompt import prompt_for
from referee.hearing.tokens import Tokens

_FRAMES_IN_BATCH = 560
_ENCODER_WIDTH = 512
_MARKS = 2
_REMEMBERED = 0.7
"""The share of the adapter's batches, from the end, whose rows the head then goes on learning from."""


class Head(nn.Module):
    def __init__(self, width: int = 96) -> None:
        super().__init__()
        self.look = nn.Sequential(nn.Dropout(0.15), nn.Linear(_ENCODER_WIDTH, 160), nn.LayerNorm(160), nn.GELU())
        self.remember = nn.LSTM(160, width, 2, batch_first=True, bidirectional=True, dropout=0.1)
        self.tell = nn.Linear(2 * width, len(LABELS) + _MARKS)

    def logits(self, states: Any) -> Any:
        return self.tell(self.remember(self.look(states))[0])

    def forward(self, states: Any) -> Any:
        logits = self.logits(states)
        return logits[..., :-_MARKS].softmax(2), logits[..., -_MARKS:].sigmoid()

    def loss(self, states: Any, labels: Any, marks: Any) -> Any:
        logits = self.logits(states.float()).float()
        loss = functional.cross_entropy(logits[..., :-_MARKS].flatten(0, 1), labels.flatten(), label_smoothing=0.002)
        weights = torch.stack([torch.full_like(labels, 3), labels > 0], 2).float()
        return loss + functional.binary_cross_entropy_with_logits(logits[..., -_MARKS:], marks, weights)


def _batches(stock: Stock, rng: Rng) -> Iterator[list[Passage]]:
    waiting: dict[int, list[Passage]] = defaultdict(list)
    while True:
        size = len((one := passage(stock, rng)).labels)
        waiting[size].append(one)
        if len(waiting[size]) * (size + PADDING) >= _FRAMES_IN_BATCH:
            yield waiting.pop(size)


def train_speech(
    stock: Stock, weights: str, folder: Path, games: Sequence[list[str]], steps: int, rng: Rng
) -> dict[str, bytes]:
    """`weights` is Whisper's published file, and `folder` has its tokeniser."""
    torch.manual_seed(2)
    whisper, head, tokens = Whisper(weights), Head(), Tokens(folder)
    whisper.learn_silence(
        [torch.from_numpy(passage(stock, rng).picture) for _ in range(6)], prompt_for(tokens, games[0], "en")
    )
    dictation, batches = Dictation(whisper, tokens, stock, games, rng), _batches(stock, rng)
    remembered: deque[tuple[Any, Any, Any]] = deque(maxlen=round(_REMEMBERED * steps))

    def loss() -> Any:
        batch = next(batches)
        states = whisper.encode(torch.from_numpy(np.concatenate([one.picture for one in batch])))[:, :-PADDING]
        targets = [
            torch.from_numpy(np.stack(part)) for part in zip(*((one.labels, one.marks) for one in batch), strict=True)
        ]
        remembered.append((states.detach().half(), targets[0], targets[1]))
        return dictation.loss(rng, states, [one.written for one in batch]) / 10 + 2 * head.loss(states, *targets)

    rates = [(whisper.changes, 6e-4), (whisper.silence, 2e-3), (head, 2e-3)]
    fit(rates, loss, steps, decay=0.01)
    fit([(head, 1.5e-3)], lambda: sum(head.loss(*one_of(rng, remembered)) for _ in range(2)), steps, decay=0.1)
    np.savez(adapter := io.BytesIO(), **whisper.adapter())
    return {
        "adapter.npz": adapter.getvalue(),
        "utterances.onnx": export(head, {"states": torch.zeros(1, 50, _ENCODER_WIDTH)}),
    }
