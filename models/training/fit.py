"""The training loop that the networks share, and their export to ONNX."""

import io
import time
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
import torch
from onnx import numpy_helper

_HALF_PRECISION_FROM = 1024
"""Tensors with this many values are stored in half the space; ONNX Runtime widens them as it loads."""


def fit(rates: Sequence[tuple[Any, float]], loss: Callable[[], Any], steps: int, decay: float = 0.05) -> None:
    """Takes `steps` steps down `loss`, which draws its own batch. Each network has its own rate of learning."""
    groups = [{"params": [p for p in network.parameters() if p.requires_grad], "lr": rate} for network, rate in rates]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 60, 1, 1.5 * (1 - n / steps)))
    torch.set_flush_denormal(True)
    for network, _ in rates:
        network.train()
    began, losses = time.monotonic(), []
    for step in range(1, steps + 1):
        value = loss()
        optimiser.zero_grad()
        value.backward()
        for group in groups:
            torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
        optimiser.step()
        schedule.step()
        losses.append(value.item())
        if step % max(1, steps // 20) == 0:
            print(f"step {step} of {steps}: loss {np.mean(losses):.4f}, {time.monotonic() - began:.0f} s", flush=True)
            losses.clear()
    for network, _ in rates:
        network.eval()


def _halve(graph: Any) -> None:
    for tensor in graph.initializer:
        values = numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size >= _HALF_PRECISION_FROM:
            name = tensor.name
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(0, onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))


def export(network: Any, example: dict[str, Any], timed: bool = True) -> bytes:
    """With `timed`, the first input may have any number of rows."""
    file = io.BytesIO()
    axes = {next(iter(example)): {1: "time"}} if timed else None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network, tuple(example.values()), file, input_names=list(example), dynamic_axes=axes,
            opset_version=17, dynamo=False,
        )  # fmt: skip
    model = onnx.load_from_string(file.getvalue())
    _halve(model.graph)
    return bytes(model.SerializeToString())
