"""What Whisper's padding looks like to attention, merged into a few keys and values for each head."""

import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from scipy.cluster.vq import kmeans2
from scipy.special import logsumexp, softmax

from models.training.script import Rng
from models.training.signals import count, levelled
from models.training.stock import Stock, one_of
from referee.hearing.encoder import FRAME, padded, prompt_inputs
from referee.hearing.network import Network
from referee.hearing.tokens import Tokens

LAYERS, HEADS, WIDTH, WINDOW = 6, 8, 64, 1500
PASSAGES = 8
KEPT = 48
"""Keys for each head. Words are read as well with these as with all of them."""
SILENT_FROM = 90
"""Rows. No passage given here is longer."""
_NO_SILENCE = {
    f"{name}{layer}": np.zeros(shape, np.float32)
    for layer in range(LAYERS)
    for name, shape in (("keys", (HEADS, WIDTH, 0)), ("values", (HEADS, 0, WIDTH)), ("counts", (HEADS, 1, 0)))
}


def _opened(path: Path) -> Network:
    """It also gives each layer's queries, keys and values."""
    model = onnx.load(path)
    for name in (f"{part}{layer}" for layer in range(LAYERS) for part in "qkv"):
        model.graph.output.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
    return Network(model.SerializeToString())


def _merged(queries: Any, keys: Any, values: Any) -> tuple[Any, Any, Any]:
    """Each cluster is its members' mean, weighed by the attention that they get, and counts for as much as they all."""
    scores = queries @ keys.T / WIDTH**0.5
    with warnings.catch_warnings(action="ignore"):  # An empty cluster gets no attention, and does no harm.
        members = kmeans2(keys, KEPT, minit="points", seed=0)[1] == np.arange(KEPT)[:, None]
    shares = members * (softmax(scores, axis=1).mean(axis=0) + 1e-9)
    shares /= shares.sum(axis=1, keepdims=True) + 1e-20
    together = np.array([logsumexp(scores[:, group], axis=1).mean() if group.any() else -1e4 for group in members])
    counts = together - (queries @ (shares @ keys).T).mean(axis=0) / WIDTH**0.5
    return (shares @ keys).T, shares @ values, counts[None]


def learn_silence(folder: Path, stock: Stock, rng: Rng, path: Path) -> None:
    said = (np.pad(levelled(one_of(rng, stock.spoken).samples), count(0.2)) for _ in range(PASSAGES))
    passages = [stock.stage(rng, dry[: min(len(dry) // FRAME, SILENT_FROM) * FRAME]) for dry in said]
    prompt = prompt_inputs(folder, Tokens(folder).prompt())
    encoder, decoder = _opened(folder / "encoder.onnx"), _opened(folder / "decoder.onnx")
    encoded = [encoder(picture=padded(passage, WINDOW - len(passage) // FRAME), **_NO_SILENCE) for passage in passages]
    decoded = [decoder(states=run[0], **prompt, **_NO_SILENCE) for run in encoded]
    stored: dict[str, Any] = {}
    for part, runs in ("encoder", encoded), ("decoder", decoded):
        for layer in range(LAYERS):
            asked = (run[1 + 3 * layer][:, : len(one) // FRAME] for run, one in zip(runs, passages, strict=True))
            queries = np.concatenate(list(asked), axis=1)
            keys, values = (np.mean([run[at + 3 * layer] for run in runs], axis=0) for at in (2, 3))
            heads = map(_merged, queries, keys.transpose(0, 2, 1)[:, SILENT_FROM:], values[:, SILENT_FROM:])
            for name, arrays in zip(("keys", "values", "counts"), zip(*heads, strict=True), strict=True):
                stored[f"{part}.{name}{layer}"] = np.array(arrays, np.float16)
    np.savez(path, **stored)
