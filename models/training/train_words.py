"""The word head: reads Whisper's frozen encoder, and names the word in each 20 ms."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from models.training.fit import export, fit
from models.training.passages import Passage
from models.training.script import LABELS

_FRAMES_IN_BATCH = 2400
_ENCODER_WIDTH = 512
_MARKS = 3
"""What is told of each frame besides its word: that a word starts, that it is in a sentence, and that it is crowded."""
_PHONE_WEIGHT = 0.3
"""Spelling out every word's sounds is asked only in training. It keeps the head listening to the sounds of a word,
which carry over to real voices, rather than to the habits of synthetic ones."""


class WordHead(nn.Module):
    def __init__(self, mean: Any, spread: Any, phones: int, width: int = 192) -> None:
        super().__init__()
        self.register_buffer("mean", mean)
        self.register_buffer("scale", 1 / spread)
        self.look = nn.Sequential(nn.Linear(_ENCODER_WIDTH, 256), nn.GELU())
        self.first = nn.LSTM(256, width, batch_first=True, bidirectional=True)
        self.second = nn.LSTM(2 * width, width, batch_first=True, bidirectional=True)
        self.spell = nn.Linear(2 * width, phones)
        self.tell = nn.Linear(2 * width, len(LABELS) + _MARKS)

    def _dropped(self, values: Any, share: float) -> Any:
        """The same channels are dropped all through a passage."""
        if not self.training:
            return values
        return values * ((torch.rand(len(values), 1, values.shape[2]) > share) / (1 - share)).to(values.dtype)

    def logits(self, states: Any) -> Any:
        seen = self._dropped(self.look(self._dropped((states - self.mean) * self.scale, 0.2)), 0.1)
        sounds = self._dropped(self.first(seen)[0], 0.1)
        return self.tell(self._dropped(self.second(sounds)[0], 0.15)), sounds

    def forward(self, states: Any) -> Any:
        logits, _ = self.logits(states)
        return logits[..., :-_MARKS].log_softmax(2), logits[..., -_MARKS:].sigmoid()


def _loss(network: WordHead, batch: list[Passage], alphabet: dict[str, int]) -> Any:
    def stacked(field: str) -> Any:
        return torch.from_numpy(np.stack([getattr(passage, field) for passage in batch]))

    logits, sounds = network.logits(stacked("states").float())
    logits, labels = logits.float(), stacked("labels").long()
    loss = functional.cross_entropy(logits[..., :-_MARKS].flatten(0, 1), labels.flatten(), label_smoothing=0.002)
    wanted = torch.cat([stacked("starts")[..., None].float(), stacked("marks").float()], 2)
    asked = torch.stack([torch.ones_like(labels), labels > 0, labels > 0], 2).float()
    loss += 0.5 * _MARKS * functional.binary_cross_entropy_with_logits(logits[..., -_MARKS:], wanted, asked)
    if known := [index for index, passage in enumerate(batch) if passage.phones]:
        spelt = network.spell(sounds[known]).float().log_softmax(2).transpose(0, 1)
        phones = torch.tensor([alphabet[phone] for index in known for phone in batch[index].phones])
        lengths = [len(spelt)] * len(known), [len(batch[index].phones) for index in known]
        missed = functional.ctc_loss(spelt, phones, *lengths, reduction="sum", zero_infinity=True)
        loss += _PHONE_WEIGHT * 5 * missed / labels.numel()
    return loss


def train_words(passages: list[Passage], steps: int, path: Path) -> None:
    torch.manual_seed(2)
    rng = np.random.default_rng(2)
    alphabet = {phone: n for n, phone in enumerate(sorted({c for passage in passages for c in passage.phones}), 1)}
    sample = torch.from_numpy(np.concatenate([p.states for p in passages[:: len(passages) // 1000]])).float()
    network = WordHead(sample.mean(0), sample.std(0), len(alphabet) + 1)
    by_length = defaultdict(list)
    for passage in passages:
        by_length[len(passage.labels)].append(passage)

    def batches() -> Any:
        while True:
            epoch = []
            for length, alike in by_length.items():
                order = np.array_split(rng.permutation(len(alike)), -(-len(alike) * length // _FRAMES_IN_BATCH))
                epoch += [[alike[index] for index in indices] for indices in order]
            yield from (epoch[index] for index in rng.permutation(len(epoch)))

    drawn = batches()
    fit(network, lambda: _loss(network, next(drawn), alphabet), steps, 2.5e-3, decay=0.1)
    export(network, {"states": torch.zeros(1, 50, _ENCODER_WIDTH)}, path, LABELS)
