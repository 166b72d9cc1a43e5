"""Builds the ONNX graphs that hear calls from Whisper's published weights, without PyTorch.

It is run as its own process: `python -m referee.catalog.graphs SOURCE TARGET`, where SOURCE holds model.safetensors
and tokenizer.json. The graphs compute what Whisper does, in 8 bits, with two additions that are handed in as inputs:
whatever attends to the sound also attends to stored silence, and the encoder's matrices take a change of low rank.
referee/hearing/encoder.py says why.
"""

import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from safetensors.numpy import load_file

from referee.catalog.models import TOKENIZER

_OPSET, _IR_VERSION = 20, 9
"""The oldest that have Gelu."""
ADAPTED = ("self_attn.q_proj", "self_attn.v_proj", "fc1", "fc2")
"""The matrices of each layer of the encoder that take a change of low rank."""
_HEAD_WIDTH = 64
_FLOAT = onnx.TensorProto.FLOAT


def _in_bytes(rows: Any) -> tuple[Any, Any]:
    scales = np.abs(rows).max(axis=1) / 127
    return np.round(rows / scales[:, None]).astype(np.int8), scales


class _Graph:
    """Values are names, and each holds a row for each frame or token."""

    def __init__(self, weights: dict[str, Any], heads: int) -> None:
        self._weights, self._heads = weights, heads
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []

    def weight(self, name: str) -> Any:
        return self._weights[f"model.{name}"].astype(np.float32)

    def input(self, name: str, kind: int = _FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def node(self, operator: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        """An input that is no name becomes a constant."""
        output, names = output or f"value{len(self._nodes)}", list(inputs)
        for index, value in enumerate(inputs):
            if not isinstance(value, str):
                names[index] = f"constant{len(self._constants)}"
                self._constants.append(numpy_helper.from_array(np.asarray(value), names[index]))
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def product(self, rows: str, matrix: Any, output: str = "") -> str:
        # ONNX Runtime rounds all rows on one scale, and a few of Whisper's are huge, so each is first made as large.
        sizes = self.node("ReduceMax", self.node("Abs", rows), [1])
        sizes = self.node("Add", sizes, np.float32(1e-9))
        values, scales = _in_bytes(matrix)
        # The zero point is optional, but without it ONNX Runtime 1.23 aborts on a processor with AVX2 and no VNNI.
        inputs = self.node("Div", rows, sizes), values.T, scales, np.int8(0)
        even = self.node("DynamicQuantizeMatMul", *inputs, domain="com.microsoft")
        return self.node("Mul", even, sizes, output=output)

    def linear(self, rows: str, name: str) -> str:
        result = self.product(rows, self.weight(f"{name}.weight"))
        if name.startswith("encoder") and name.endswith(ADAPTED):
            down, up = (self.input(f"{name.removeprefix('encoder.')}.{part}") for part in ("down", "up"))
            result = self.node("Gemm", self.node("MatMul", rows, down), up, result)
        return result if name.endswith("k_proj") else self.node("Add", result, self.weight(f"{name}.bias"))

    def norm(self, rows: str, name: str, output: str = "") -> str:
        parts = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.node("LayerNormalization", rows, *parts, output=output)

    def heads(self, rows: str, name: str, output: str = "") -> str:
        """Queries, keys or values, with an axis for the heads first. Keys are turned, ready to be multiplied."""
        split = self.node("Reshape", self.linear(rows, name), [0, self._heads, -1])
        return self.node("Transpose", split, perm=[1, 2, 0] if name.endswith("k_proj") else [1, 0, 2], output=output)

    def remembered(self, rows: str, name: str, layer: int) -> tuple[str, str]:
        """The keys and values that are given as inputs, followed by those of `rows`."""
        keys, values = (self.heads(rows, f"{name}.{part}_proj", f"{part}{layer}") for part in "kv")
        return (
            self.node("Concat", self.input(f"keys{layer}"), keys, axis=2, output=f"all_keys{layer}"),
            self.node("Concat", self.input(f"values{layer}"), values, axis=1, output=f"all_values{layer}"),
        )

    def attend(self, rows: str, name: str, queries: str, keys: str, values: str, bias: str) -> str:
        scale = np.float32((len(self.weight(f"{name}.q_proj.bias")) / self._heads) ** -0.5)
        scores = self.node("Add", self.node("Mul", self.node("MatMul", queries, keys), scale), bias)
        mixed = self.node("Transpose", self.node("MatMul", self.node("Softmax", scores), values), perm=[1, 0, 2])
        return self.node("Add", rows, self.linear(self.node("Reshape", mixed, [0, -1]), f"{name}.out_proj"))

    def self_attend(self, rows: str, name: str, layer: int, bias: str) -> str:
        normed = self.norm(rows, f"{name}.self_attn_layer_norm")
        queries = self.heads(normed, f"{name}.self_attn.q_proj", f"q{layer}")
        return self.attend(
            rows, f"{name}.self_attn", queries, *self.remembered(normed, f"{name}.self_attn", layer), bias
        )

    def feed_forward(self, rows: str, name: str) -> str:
        wide = self.node("Gelu", self.linear(self.norm(rows, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return self.node("Add", rows, self.linear(wide, f"{name}.fc2"))

    def counted(self, rows: str, layer: int) -> str:
        """A bias for attention. Each key of silence counts for many, and each of `rows` for one."""
        shape = self.node("Concat", [self._heads, 1], self.node("Shape", rows, end=1), axis=0)
        parts = self.input(f"counts{layer}"), self.node("ConstantOfShape", shape)
        return self.node("Concat", *parts, axis=2, output=f"all_counts{layer}")

    def save(self, names: list[str], path: Path) -> None:
        outputs = [helper.make_tensor_value_info(name, _FLOAT, None) for name in names]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION), path)


def _encoder(graph: _Graph, layers: int) -> list[str]:
    sound = graph.input("picture")
    for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
        parts = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        sound = graph.node("Gelu", graph.node("Conv", sound, *parts, pads=[1, 1], strides=[stride]))
    rows = graph.node("Transpose", graph.node("Squeeze", sound, [0]), perm=[1, 0])
    places = graph.node("Slice", graph.weight("encoder.embed_positions.weight"), [0], graph.node("Shape", rows, end=1))
    rows = graph.node("Add", rows, places)
    for layer in range(layers):
        name = f"encoder.layers.{layer}"
        rows = graph.feed_forward(graph.self_attend(rows, name, layer, graph.counted(rows, layer)), name)
    return [graph.norm(rows, "encoder.layer_norm", "states")]


def _memory(graph: _Graph, layers: int) -> list[str]:
    """The keys, values and biases through which each layer of the decoder sees a passage."""
    states, outputs = graph.input("states"), list[str]()
    for layer in range(layers):
        outputs += graph.remembered(states, f"decoder.layers.{layer}.encoder_attn", layer)
        outputs.append(graph.counted(states, layer))
    return outputs


def _writer(graph: _Graph, layers: int) -> list[str]:
    """The decoder, on any tree of tokens. It gives the odds of what follows each, and their keys and values."""
    places = graph.input("places", onnx.TensorProto.INT64)
    rows = graph.node("Gather", graph.weight("decoder.embed_positions.weight"), places)
    rows, mask = graph.node("Add", graph.input("tokens"), rows), graph.input("mask")
    for layer in range(layers):
        name = f"decoder.layers.{layer}"
        rows = graph.self_attend(rows, name, layer, mask)
        normed = graph.norm(rows, f"{name}.encoder_attn_layer_norm")
        queries = graph.heads(normed, f"{name}.encoder_attn.q_proj", f"heard_q{layer}")
        memory = (graph.input(f"heard_{part}{layer}") for part in ("keys", "values", "counts"))
        rows = graph.feed_forward(graph.attend(rows, f"{name}.encoder_attn", queries, *memory), name)
    asked = graph.node("Gather", rows, graph.input("asked", onnx.TensorProto.INT64))
    odds = graph.product(graph.norm(asked, "decoder.layer_norm"), graph.weight("decoder.embed_tokens.weight"))
    kept = (f"all_{part}{layer}" for layer in range(layers) for part in ("keys", "values"))
    return [graph.node("Softmax", odds, output="chances"), *kept]


def write_graphs(weights: dict[str, Any], target: Path) -> None:
    layers = sum(name.startswith("model.encoder") and name.endswith("fc1.weight") for name in weights)
    heads = len(weights["model.encoder.layer_norm.bias"]) // _HEAD_WIDTH
    for name, make in ("encoder", _encoder), ("memory", _memory), ("writer", _writer):
        graph = _Graph(weights, heads)
        graph.save(make(graph, layers), target / f"{name}.onnx")


def build(source: Path, target: Path) -> None:
    weights = load_file(source / "model.safetensors")
    target.mkdir(parents=True, exist_ok=True)
    write_graphs(weights, target)
    np.save(target / "embeddings.npy", weights["model.decoder.embed_tokens.weight"].astype(np.float16))
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]))
