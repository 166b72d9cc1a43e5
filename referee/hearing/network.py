"""Runs a network with ONNX Runtime, on one core."""

from functools import cache
from pathlib import Path
from typing import Any

from referee.core import libraries
from referee.core.errors import RefereeError
from referee.core.paths import data_folder


class Network:
    def __init__(self, model: Path | bytes) -> None:
        onnxruntime = libraries.load("onnxruntime")
        options = onnxruntime.SessionOptions()
        # The networks are so small that more threads would only spin.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        # Sums of 8-bit products can overflow on older Intel and AMD processors. This takes a safe way on those alone.
        options.add_session_config_entry("session.x64quantprecision", "1")
        onnxruntime.disable_telemetry_events()  # For Windows, whose own tracing ignores ORT_DISABLE_TELEMETRY.
        try:
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            raise ValueError(" ".join(str(error).split())) from error

    def __call__(self, **inputs: Any) -> Any:
        return self._session.run(None, inputs)


def damaged(path: Path) -> RefereeError:
    return RefereeError("engines-damaged", path=path)


@cache
def network(name: str) -> Network:
    """One of our own, from models/."""
    path = data_folder("models") / f"{name}.onnx"
    try:
        return Network(path)
    except ValueError as error:
        raise damaged(path) from error
