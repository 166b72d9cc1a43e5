"""Whisper base in PyTorch, as referee/catalog/graphs.py computes it, with the adapter that training changes."""

import warnings
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from scipy.cluster.vq import kmeans2
from scipy.special import logsumexp, softmax
from torch import nn
from torch.nn import functional

from referee.catalog.graphs import ADAPTED

LAYERS, HEADS, HEAD_WIDTH, WINDOW = 6, 8, 64, 1500
RANK = 12
"""Of the change to each adapted matrix."""
KEPT = 48
"""Keys of silence for each head. Words are read as well with these as with all of them."""
SILENT_FROM = 110
"""Rows. No passage is longer."""
_PARTS = ("keys", "values", "counts")
_PRODUCTS = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
"""The type in which the frozen matrices are multiplied. A processor that has the short one is far faster with it."""


def _merged(queries: Any, keys: Any, values: Any) -> tuple[Any, Any, Any]:
    """Each cluster is its members' mean, weighed by the attention that they get, and counts for as much as they all."""
    scores = queries @ keys.T / HEAD_WIDTH**0.5
    with warnings.catch_warnings(action="ignore"):  # An empty cluster gets no attention, and does no harm.
        members = kmeans2(keys, KEPT, minit="points", seed=0)[1] == np.arange(KEPT)[:, None]
    shares = members * (softmax(scores, axis=1).mean(axis=0) + 1e-9)
    shares /= shares.sum(axis=1, keepdims=True) + 1e-20
    together = np.array([logsumexp(scores[:, group], axis=1).mean() if group.any() else -1e4 for group in members])
    counts = together - (queries @ (shares @ keys).T).mean(axis=0) / HEAD_WIDTH**0.5
    return (shares @ keys).T, shares @ values, counts[None]


def _split(rows: Any) -> Any:
    return rows.unflatten(2, (HEADS, HEAD_WIDTH)).transpose(1, 2)


class Whisper(nn.Module):
    def __init__(self, weights: str) -> None:
        super().__init__()
        self._weights = {name.removeprefix("model."): value.float() for name, value in load_file(weights).items()}
        self._matrices = {name: value.to(_PRODUCTS) for name, value in self._weights.items() if value.ndim == 2}
        self.changes = nn.ParameterDict()
        self.silence = nn.ParameterDict()
        self._seen: dict[str, tuple[Any, Any, Any]] | None = None
        """The queries, keys and values of each attention to the sound, while the silence is being learnt."""
        for name in (f"encoder.layers.{layer}.{part}" for layer in range(LAYERS) for part in ADAPTED):
            outputs, inputs = self._weights[f"{name}.weight"].shape
            self.changes[f"{name}.down".replace(".", "/")] = torch.randn(inputs, RANK) / inputs**0.5
            self.changes[f"{name}.up".replace(".", "/")] = torch.zeros(RANK, outputs)

    def _linear(self, rows: Any, name: str) -> Any:
        result = functional.linear(rows.to(_PRODUCTS), self._matrices[f"{name}.weight"]).float()
        if f"{name}.bias" in self._weights:
            result = result + self._weights[f"{name}.bias"]
        if f"{(key := name.replace('.', '/'))}/up" in self.changes:
            result = result + rows @ self.changes[f"{key}/down"] @ self.changes[f"{key}/up"]
        return result

    def _norm(self, rows: Any, name: str) -> Any:
        parts = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return functional.layer_norm(rows, rows.shape[-1:], *parts)

    def _feed_forward(self, rows: Any, name: str) -> Any:
        wide = functional.gelu(self._linear(self._norm(rows, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return rows + self._linear(wide, f"{name}.fc2")

    def _mix(self, name: str, queries: Any, keys: Any, values: Any, bias: Any) -> Any:
        mixed = (queries @ keys.transpose(2, 3) / HEAD_WIDTH**0.5 + bias).softmax(3) @ values
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _listen(self, asking: Any, heard: Any, name: str, bias: Any) -> Any:
        """Attention to the sound, and to the silence that pads it."""
        queries = _split(self._linear(asking, f"{name}.q_proj"))
        keys, values = (_split(self._linear(heard, f"{name}.{part}_proj")) for part in "kv")
        part, _, layer, _ = name.split(".")
        if self._seen is not None:
            self._seen[f"{part}/{{}}{layer}"] = queries, keys, values
        else:
            stored = (self.silence[f"{part}/{kind}{layer}"].expand(len(asking), -1, -1, -1) for kind in _PARTS)
            keys = torch.cat([next(stored).transpose(2, 3), keys], 2)
            values = torch.cat([next(stored), values], 2)
            bias = torch.cat([next(stored), bias[:, None, None].expand(-1, HEADS, -1, -1)], 3)
        return self._mix(name, queries, keys, values, bias)

    def encode(self, pictures: Any) -> Any:
        for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
            parts = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
            pictures = functional.gelu(functional.conv1d(pictures, *parts, stride, 1))
        rows = pictures.transpose(1, 2) + self._weights["encoder.embed_positions.weight"][: pictures.shape[2]]
        bias = torch.zeros(rows.shape[:2] if self._seen is None else 1)
        for name in (f"encoder.layers.{layer}" for layer in range(LAYERS)):
            normed = self._norm(rows, f"{name}.self_attn_layer_norm")
            rows = self._feed_forward(rows + self._listen(normed, normed, f"{name}.self_attn", bias), name)
        return self._norm(rows, "encoder.layer_norm")

    def decode(self, tokens: Any, states: Any, bias: Any, past: Any = None, known: Any = None) -> tuple[Any, Any]:
        """A row for each token, and their own keys and values, stacked as layer, kind, example, head, token.

        `bias` hides rows of `states`. `past` is such a stack, of which each example has only `known` tokens.
        """
        size = tokens.shape[1]
        places = torch.arange(size) + (0 if known is None else known[:, None])
        rows = self._weights["decoder.embed_tokens.weight"][tokens]
        rows = rows + self._weights["decoder.embed_positions.weight"][places]
        mask, own = torch.full((size, size), -1e9).triu(1).expand(len(tokens), 1, -1, -1), []
        if past is not None:
            padding = -1e9 * (torch.arange(past.shape[4]) >= known[:, None])
            mask = torch.cat([padding[:, None, None].expand(-1, 1, size, -1), mask], 3)
        for layer in range(LAYERS):
            name = f"decoder.layers.{layer}"
            normed = self._norm(rows, f"{name}.self_attn_layer_norm")
            queries, *pair = (_split(self._linear(normed, f"{name}.self_attn.{part}_proj")) for part in "qkv")
            own.append(torch.stack(pair).detach())
            keys, values = pair if past is None else (torch.cat([past[layer, n], pair[n]], 2) for n in (0, 1))
            rows = rows + self._mix(f"{name}.self_attn", queries, keys, values, mask)
            normed = self._norm(rows, f"{name}.encoder_attn_layer_norm")
            rows = self._feed_forward(rows + self._listen(normed, states, f"{name}.encoder_attn", bias), name)
        return self._norm(rows, "decoder.layer_norm"), torch.stack(own)

    def log_chances(self, rows: Any) -> Any:
        return self._linear(rows, "decoder.embed_tokens").log_softmax(-1)

    @torch.no_grad()
    def learn_silence(self, pictures: list[Any], prompt: list[int]) -> None:
        """Merges what the padding of a whole window looks like to attention into a few keys and values a head."""
        runs = []
        for picture in pictures:
            self._seen = {}
            padded = functional.pad(picture, (0, 2 * WINDOW - picture.shape[2]), value=float(picture[0, 0, -1]))
            self.decode(torch.tensor([prompt]), self.encode(padded), torch.zeros(1))
            runs.append(
                {name: (q[0, :, : picture.shape[2] // 2], k[0], v[0]) for name, (q, k, v) in self._seen.items()}
            )
        self._seen = None
        for name in runs[0]:
            queries = torch.cat([run[name][0] for run in runs], 1).numpy()
            keys, values = (
                torch.stack([run[name][n] for run in runs]).mean(0)[:, SILENT_FROM:].numpy() for n in (1, 2)
            )
            for kind, arrays in zip(_PARTS, zip(*map(_merged, queries, keys, values), strict=True), strict=True):
                # The decoder's stays as it is, since prompts are worked out with it only once.
                values = torch.tensor(np.array(arrays), dtype=torch.float32)
                self.silence[name.format(kind)] = nn.Parameter(values, requires_grad=name.startswith("encoder"))

    def adapter(self) -> dict[str, Any]:
        """The inputs that the graphs take besides the sound, each under the name of its graph."""
        stored = {**self.changes, **self.silence}
        return {name.replace("/", "."): value.detach().numpy().astype(np.float16) for name, value in stored.items()}
