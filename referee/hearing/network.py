"""Runs one of our own small networks from models/."""

from functools import cache
from typing import Any

import onnxruntime

from referee.catalog.paths import data_folder
from referee.errors import RefereeError


class Network:
    def __init__(self, name: str) -> None:
        path = data_folder("models") / f"{name}.onnx"
        options = onnxruntime.SessionOptions()
        # The networks are so small that more threads would only spin.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        onnxruntime.disable_telemetry_events()
        try:
            self._session = onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            raise RefereeError(f"{path} is missing or damaged: install Referee again") from error
        self.labels: list[str] = self._session.get_modelmeta().custom_metadata_map["labels"].split("|")

    def __call__(self, **inputs: Any) -> Any:
        return self._session.run(None, inputs)


network = cache(Network)
