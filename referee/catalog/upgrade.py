"""Upgrades Whisper folders as Referee 0.1.0 stored them, with no download.

Such a folder has a table of tokens in place of tokenizer.json, and graphs that score only one token. The table implies
the tokeniser, and the old graphs hold every weight that the new ones need. `python -m referee.catalog.upgrade FOLDER`
writes both into the folder.
"""

import json
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers

from referee.catalog.models import TOKENIZER

_WORDS = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
"""How Whisper splits text before it joins pairs."""
_LAYERS, _ATTENTION = 6, ("_layer_norm", ".q_proj", ".k_proj", ".v_proj", ".out_proj")


def tokenizer_from_table(folder: Path) -> Tokenizer:
    """Whisper's tokens are numbered in the order in which pairs are joined, so the table implies the merges."""
    table = folder / ("vocabulary.json" if (folder / "model.bin").exists() else "tokens.json")
    stored = json.loads(table.read_text(encoding="utf-8"))
    tokens = sorted(stored, key=stored.__getitem__) if isinstance(stored, dict) else stored
    first_special = tokens.index("<|endoftext|>")
    ids = {token: id for id, token in enumerate(tokens[:first_special])}
    merges = [_halves(token, ids) for token in ids if len(token) > 1]
    tokenizer = Tokenizer(models.BPE(ids, merges, byte_level=True))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Split(Regex(_WORDS)), decoders.ByteLevel()
    tokenizer.add_special_tokens(tokens[first_special:])
    return tokenizer


def _halves(token: str, ids: dict[str, int]) -> tuple[str, str]:
    """The two tokens that were joined to make this one."""
    pieces = list(token)
    while len(pieces) > 2:
        ranks = [ids.get(first + second, len(ids)) for first, second in pairwise(pieces)]
        at = ranks.index(min(ranks))
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return pieces[0], pieces[1]


def _arrays(graph: Path) -> Iterator[Any]:
    """Whisper's own weights in an old graph, in the order in which it uses them."""
    import onnx

    model = onnx.load(graph)
    constants = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        arrays = [onnx.numpy_helper.to_array(constants[name]) for name in node.input if name in constants]
        if node.op_type == "DynamicQuantizeMatMul":
            yield (arrays[0] * arrays[1]).T
        else:
            yield from (array for array in arrays if array.dtype == np.float32 and array.ndim)


def _names(part: str, layers: int) -> Iterator[str]:
    """Of those weights."""
    both = ("weight", "bias")
    if part == "encoder":
        yield from (f"{layer}.{kind}" for layer in ("conv1", "conv2") for kind in both)
    yield "embed_positions.weight"
    for layer in range(layers):
        attentions = ["self_attn"] if part == "encoder" else ["self_attn", "encoder_attn"]
        steps = [f"{one}{step}" for one in attentions for step in _ATTENTION]
        for step in (*steps, "final_layer_norm", "fc1", "fc2"):
            yield from (f"layers.{layer}.{step}.{kind}" for kind in both if kind == "weight" or "k_proj" not in step)
    yield from (f"layer_norm.{kind}" for kind in both)
    if part == "decoder":
        yield "embed_tokens.weight"


def upgrade(folder: Path) -> None:
    if (folder / "decoder.onnx").exists():
        from referee.catalog.graphs import write_graphs

        weights: dict[str, Any] = {}
        for part in "encoder", "decoder":
            named = zip(_names(part, _LAYERS), _arrays(folder / f"{part}.onnx"), strict=True)
            weights |= {f"model.{part}.{name}": array for name, array in named}
        write_graphs(weights, folder)
        (folder / "decoder.onnx").unlink()
    if not (folder / TOKENIZER).exists():
        tokenizer_from_table(folder).save(folder / TOKENIZER, pretty=False)


if __name__ == "__main__":
    upgrade(Path(sys.argv[1]))
