"""Makes Kokoro into a Piper voice for each language, so that one program speaks them all.

It is run as its own process: `python -m referee.catalog.kokoro SOURCE TARGET`, where SOURCE holds model.onnx and
tokenizer.json. TARGET gets the weights once, and for each language a small graph and the settings that Piper reads.
"""

import copy
import json
import sys
import unicodedata
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from referee.catalog.models import TOKENIZER, kokoro_voices

RATE = 24_000
_LONGEST = 512
"""Phonemes in a sentence. Kokoro fails on more, so the rest is left unsaid."""
_WEIGHTS = "weights.bin"
_LARGE = 10_000
"""Bytes. Smaller tensors stay in each graph, since ONNX Runtime infers shapes from some of them."""
_PIPER_INPUTS = [
    helper.make_tensor_value_info("input", onnx.TensorProto.INT64, [1, None]),
    helper.make_tensor_value_info("input_lengths", onnx.TensorProto.INT64, [1]),
    helper.make_tensor_value_info("scales", onnx.TensorProto.FLOAT, [3]),
]
_NEAREST = {"ʏ": "y", "ɐ": "ə"}
"""For the sounds of German that Kokoro lacks, or reads as English."""


def _phoneme_ids(vocabulary: dict[str, int]) -> dict[str, list[int]]:
    """Piper puts `_` between phonemes and `^` and `$` round them. Kokoro wants nothing between, and 0 at each end."""
    ids = {letter: [id] for letter, id in vocabulary.items()}
    # Piper parts ç into a c and its hook. No other c comes from eSpeak in these languages.
    plain, hook = list(unicodedata.normalize("NFD", "ç"))
    nearest = {sound: ids[near] for sound, near in _NEAREST.items()}
    return ids | nearest | {plain: ids["ç"], hook: [], "-": [], "_": [], "^": [0], "$": [0]}


def _voiced(model: Any, voice: dict[str, Any]) -> Any:
    """With Piper's inputs, and the voice's style and speed fixed."""
    model = copy.deepcopy(model)
    graph = model.graph
    del graph.input[:]
    graph.input.extend(_PIPER_INPUTS)
    graph.node.insert(0, helper.make_node("Slice", ["input", "first", "most", "along"], ["input_ids"]))
    for name, number in ("first", 0), ("most", _LONGEST), ("along", 1):
        graph.initializer.append(numpy_helper.from_array(np.array([number], np.int64), name))
    for name in "style", "speed":
        graph.initializer.append(numpy_helper.from_array(np.array([voice[name]], np.float32), name))
    return model


def build(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    ids = _phoneme_ids(json.loads((source / TOKENIZER).read_text("utf-8"))["model"]["vocab"])
    bare = target / "bare.onnx"
    onnx.save(
        onnx.load(source / "model.onnx"), bare, save_as_external_data=True, location=_WEIGHTS, size_threshold=_LARGE
    )
    model = onnx.load(bare, load_external_data=False)
    bare.unlink()
    for language, voice in kokoro_voices().items():
        onnx.save(_voiced(model, voice), target / f"{language}.onnx")
        settings = {
            "num_symbols": len(ids),
            "num_speakers": 1,
            "audio": {"sample_rate": RATE},
            "espeak": {"voice": voice["espeak"]},
            "phoneme_id_map": ids,
        }
        (target / f"{language}.onnx.json").write_text(json.dumps(settings), "utf-8")


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]))
