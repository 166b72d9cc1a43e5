"""Whisper's decoder, on a tree of tokens that grows a few branches at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from referee.catalog.models import WRITER
from referee.hearing.encoder import WIDTH, adapter
from referee.hearing.features import Picture
from referee.hearing.network import Network

_LAYERS, _HEADS = 6, 8
_HEARD = [f"heard_{part}{layer}" for layer in range(_LAYERS) for part in ("keys", "values", "counts")]
_PAST = [f"{part}{layer}" for layer in range(_LAYERS) for part in ("keys", "values")]
_NO_PAST = {
    name: np.zeros((_HEADS, WIDTH // _HEADS, 0) if "keys" in name else (_HEADS, 0, WIDTH // _HEADS), np.float32)
    for name in _PAST
}


class Decoder:
    def __init__(self, folder: Path) -> None:
        self._memory, self.writer = Network(folder / "memory.onnx"), Network(folder / WRITER)
        self._silence = adapter("decoder")
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")

    def tree(self, states: Picture, stem: "TokenTree | None" = None) -> "TokenTree":
        """A tree for these rows of the encoder. It begins with the tokens of `stem`, which are not computed again."""
        return TokenTree(self, dict(zip(_HEARD, self._memory(states=states, **self._silence), strict=True)), stem)


class TokenTree:
    def __init__(self, decoder: Decoder, heard: dict[str, Any], stem: "TokenTree | None") -> None:
        self._decoder, self._heard = decoder, heard
        self._past: dict[str, Any] = stem._past if stem else _NO_PAST
        self._paths: list[list[int]] = [*stem._paths] if stem else []
        """For each token, the numbers of those that lead to it, and its own."""

    def __len__(self) -> int:
        return len(self._paths)

    def grow(self, tokens: Sequence[int], parents: Sequence[int], asked: Sequence[int]) -> Picture:
        """Adds tokens, which are numbered on from `len(self)`. The first of all has the parent -1.

        The result has a row for each of the `asked` places in `tokens`: the chance of every token that may follow it.
        """
        mask = np.full((len(tokens), len(self) + len(tokens)), -1e9, np.float32)
        for row, parent in zip(mask, parents, strict=True):
            self._paths.append([*(self._paths[parent] if parent >= 0 else ()), len(self)])
            row[self._paths[-1]] = 0
        chances, *past = self._decoder.writer(
            tokens=self._decoder.embeddings[list(tokens)].astype(np.float32),
            places=np.array([len(path) - 1 for path in self._paths[-len(tokens) :]], np.int64),
            asked=np.array(asked, np.int64),
            mask=mask,
            **self._past,
            **self._heard,
        )
        self._past = dict(zip(_PAST, past, strict=True))
        return np.asarray(chances)

    def write(self, tokens: Sequence[int]) -> Picture:
        """Adds tokens in a line after the last one, and gives the chances of the next."""
        return np.asarray(self.grow(tokens, range(len(self) - 1, len(self) + len(tokens) - 1), [len(tokens) - 1])[0])
