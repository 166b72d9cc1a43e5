"""Reads Whisper folders that have no tokenizer.json, as Referee 0.1.0 stored them.

Such a folder has only a table of tokens, and its graphs lack the zero points that referee/catalog/graphs.py explains.
Both can be worked out from what is there, so no download is needed. `python -m referee.catalog.upgrade FOLDER` writes
them into the folder.
"""

import json
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers

from referee.catalog.models import TOKENIZER

_WORDS = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
"""How Whisper splits text before it joins pairs."""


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


def with_zero_points(graph: Path) -> bytes:
    import onnx

    try:
        model = onnx.load(graph)
    except Exception as error:  # Protocol Buffers' errors share no base with Python's.
        raise ValueError(str(error)) from error
    for node in model.graph.node:
        if node.op_type == "DynamicQuantizeMatMul" and len(node.input) == 3:
            # One for each node: ONNX Runtime rewrites them, and fails on one that is shared.
            node.input.append(f"{node.output[0]}.zero_point")
            model.graph.initializer.append(onnx.numpy_helper.from_array(np.zeros((), np.int8), node.input[-1]))
    return bytes(model.SerializeToString())


def upgrade(folder: Path) -> None:
    for graph in folder.glob("*.onnx"):
        graph.write_bytes(with_zero_points(graph))
    tokenizer_from_table(folder).save(folder / TOKENIZER, pretty=False)


if __name__ == "__main__":
    upgrade(Path(sys.argv[1]))
