"""The training loop that the three networks share, and their export to ONNX."""

import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import numpy_helper

_HALF_PRECISION_FROM = 1024
"""Tensors with this many values are stored in half the space; ONNX Runtime widens them as it loads."""


def fit(network: Any, loss: Callable[[], Any], steps: int, rate: float, decay: float = 0.05) -> None:
    """Takes `steps` steps down `loss`, which draws its own batch."""
    optimiser = torch.optim.AdamW(network.parameters(), rate, betas=(0.9, 0.98), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 150, 1, 1.6 * (1 - n / steps)))
    fast_halves = torch.cpu._is_avx512_bf16_supported()
    network.train()
    began, losses = time.monotonic(), []
    for step in range(1, steps + 1):
        with torch.autocast("cpu", torch.bfloat16, enabled=fast_halves):
            value = loss()
        optimiser.zero_grad()
        value.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(value.item())
        if step % max(1, steps // 20) == 0:
            print(f"step {step} of {steps}: loss {np.mean(losses):.4f}, {time.monotonic() - began:.0f} s", flush=True)
            losses.clear()
    network.eval()


def _halve(graph: Any) -> None:
    for tensor in graph.initializer:
        values = numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size >= _HALF_PRECISION_FROM:
            name = tensor.name
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))


def export(network: Any, example: dict[str, Any], path: Path, labels: tuple[str, ...] = (), timed: bool = True) -> None:
    """With `timed`, the first input may have any number of rows."""
    partial = path.with_name(f".{path.name}")
    axes = {next(iter(example)): {1: "time"}} if timed else None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network, tuple(example.values()), partial, input_names=list(example), dynamic_axes=axes,
            opset_version=17, dynamo=False,
        )  # fmt: skip
    model = onnx.load(partial)
    _halve(model.graph)
    onnx.helper.set_model_props(model, {"labels": "|".join(labels)})
    onnx.save(model, partial)
    partial.replace(path)
