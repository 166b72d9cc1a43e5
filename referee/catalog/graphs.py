"""Builds the two ONNX graphs that hear calls from Whisper's published weights, without PyTorch.

It is run as its own process: `python -m referee.catalog.graphs SOURCE TARGET`, where SOURCE holds model.safetensors,
config.json and tokenizer.json. The graphs compute what Whisper does, in 8 bits, with one addition: whatever attends to
the sound also attends to keys and values that are handed in. referee/hearing/encoder.py says why.
"""

import json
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

    def input(self, name: str) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, _FLOAT, None))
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
        rows = self.product(rows, self.weight(f"{name}.weight"))
        return rows if name.endswith("k_proj") else self.node("Add", rows, self.weight(f"{name}.bias"))

    def norm(self, rows: str, name: str, output: str = "") -> str:
        parts = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.node("LayerNormalization", rows, *parts, output=output)

    def attend(self, rows: str, name: str, bias: str, source: str = "", layer: int | None = None) -> str:
        """With `layer`, that layer's keys and values of silence stand before those of `source`."""

        def split(of: str, part: str, order: list[int]) -> str:
            heads = self.node("Reshape", self.linear(of, f"{name}.{part}_proj"), [0, self._heads, -1])
            return self.node("Transpose", heads, perm=order, output="" if layer is None else f"{part}{layer}")

        normed = self.norm(rows, f"{name}_layer_norm")
        queries = split(normed, "q", [1, 0, 2])
        keys, values = split(source or normed, "k", [1, 2, 0]), split(source or normed, "v", [1, 0, 2])
        if layer is not None:
            keys = self.node("Concat", self.input(f"keys{layer}"), keys, axis=2)
            values = self.node("Concat", self.input(f"values{layer}"), values, axis=1)
            bias = self.node("Concat", self.input(f"counts{layer}"), bias, axis=2)
        scale = np.float32((len(self.weight(f"{name}.q_proj.bias")) / self._heads) ** -0.5)
        scores = self.node("Add", self.node("Mul", self.node("MatMul", queries, keys), scale), bias)
        mixed = self.node("Transpose", self.node("MatMul", self.node("Softmax", scores), values), perm=[1, 0, 2])
        return self.node("Add", rows, self.linear(self.node("Reshape", mixed, [0, -1]), f"{name}.out_proj"))

    def feed_forward(self, rows: str, name: str) -> str:
        wide = self.node("Gelu", self.linear(self.norm(rows, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return self.node("Add", rows, self.linear(wide, f"{name}.fc2"))

    def placed(self, rows: str, name: str) -> str:
        count = self.node("Shape", rows, end=1)
        return self.node("Add", rows, self.node("Slice", self.weight(f"{name}.embed_positions.weight"), [0], count))

    def no_bias(self, rows: str) -> str:
        return self.node(
            "ConstantOfShape", self.node("Concat", [self._heads, 1], self.node("Shape", rows, end=1), axis=0)
        )

    def save(self, output: str, path: Path) -> None:
        outputs = [helper.make_tensor_value_info(output, _FLOAT, None)]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION), path)


def _encoder(graph: _Graph, layers: int) -> str:
    sound = graph.input("picture")
    for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
        parts = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        sound = graph.node("Gelu", graph.node("Conv", sound, *parts, pads=[1, 1], strides=[stride]))
    rows = graph.placed(graph.node("Transpose", graph.node("Squeeze", sound, [0]), perm=[1, 0]), "encoder")
    bias = graph.no_bias(rows)
    for layer in range(layers):
        name = f"encoder.layers.{layer}"
        rows = graph.feed_forward(graph.attend(rows, f"{name}.self_attn", bias, layer=layer), name)
    return graph.norm(rows, "encoder.layer_norm", "states")


def _decoder(graph: _Graph, layers: int) -> str:
    """One step: the odds of the token that follows a prompt."""
    rows, states = graph.placed(graph.input("prompt"), "decoder"), graph.input("states")
    mask, bias = graph.input("mask"), graph.no_bias(states)
    for layer in range(layers):
        name = f"decoder.layers.{layer}"
        rows = graph.attend(rows, f"{name}.self_attn", mask)
        rows = graph.feed_forward(graph.attend(rows, f"{name}.encoder_attn", bias, states, layer), name)
    last = graph.norm(graph.node("Gather", rows, [-1]), "decoder.layer_norm")
    return graph.product(last, graph.weight("decoder.embed_tokens.weight"), "odds")


def build(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    weights = load_file(source / "model.safetensors")
    target.mkdir(parents=True, exist_ok=True)
    for name, make in ("encoder", _encoder), ("decoder", _decoder):
        graph = _Graph(weights, config[f"{name}_attention_heads"])
        graph.save(make(graph, config[f"{name}_layers"]), target / f"{name}.onnx")
    np.save(target / "embeddings.npy", weights["model.decoder.embed_tokens.weight"].astype(np.float16))
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]))
