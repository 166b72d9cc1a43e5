"""Whisper base on a passage of a second or two, at the accuracy of its full 30 s window.

Whisper learnt from windows that were padded to 30 s, and mishears short ones. But padding is always the same silence,
and the sound meets it only through attention. So its keys and values are worked out once, in training, and merged into
a few dozen for each head: models/silence.npz. A passage attends to those, and only its own frames are computed.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from referee.catalog.models import TOKENIZER
from referee.catalog.upgrade import with_zero_points
from referee.core import libraries
from referee.core.paths import data_folder
from referee.hearing.features import WHISPER_SILENCE, Picture, whisper_picture
from referee.hearing.network import Network, damaged
from referee.hearing.recogniser import Samples

FRAME = 320
"""Samples for each row that the encoder gives: 20 ms."""
PADDING = 6
"""Rows of silence that are really computed, so that the passage has an edge. More gains nothing."""
_NEEDS_NO_ZERO_POINTS = (1, 32)
"""The oldest ONNX Runtime that was seen to run graphs without them on every processor. 1.23 and 1.24 abort."""


def _silence(part: str, folder: Path | None = None) -> dict[str, Any]:
    path = (folder or data_folder("models")) / "silence.npz"
    try:
        with np.load(path) as stored:
            names = (name for name in stored.files if name.startswith(part))
            return {name.removeprefix(f"{part}."): stored[name].astype(np.float32) for name in names}
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise damaged(path) from error


def _graph(path: Path) -> Network:
    """A folder from Referee 0.1.0 that is used where it lies has its graphs mended as they are read, if need be."""
    if not path.with_name(TOKENIZER).exists():
        version = libraries.load("onnxruntime").__version__
        if tuple(map(int, version.split(".")[:2])) < _NEEDS_NO_ZERO_POINTS:
            return Network(with_zero_points(path))
    return Network(path)


def padded(passage: Samples, rows: int) -> Picture:
    return np.pad(whisper_picture(passage).T, ((0, 0), (0, 2 * rows)), constant_values=WHISPER_SILENCE)[None]


def prompt_inputs(folder: Path, tokens: Sequence[int]) -> dict[str, Any]:
    prompt = np.load(folder / "embeddings.npy", mmap_mode="r")[list(tokens)].astype(np.float32)
    return {"prompt": prompt, "mask": np.triu(np.full((len(tokens), len(tokens)), -1e9, np.float32), 1)}


class Encoder:
    def __init__(self, folder: Path, silence_in: Path | None = None) -> None:
        self._network, self._silence = _graph(folder / "encoder.onnx"), _silence("encoder", silence_in)

    def describe(self, passage: Samples) -> Picture:
        """A row of 512 values for each `FRAME`, and `PADDING` more."""
        states: Picture = self._network(picture=padded(passage, PADDING), **self._silence)[0]
        return states


class Decoder:
    def __init__(self, folder: Path, prompt: Sequence[int]) -> None:
        self._network = _graph(folder / "decoder.onnx")
        self._inputs = _silence("decoder") | prompt_inputs(folder, prompt)

    def first_token(self, states: Picture) -> Picture:
        """The chance of each token as the first that Whisper would write for these rows."""
        odds = self._network(states=states, **self._inputs)[0][0]
        chances: Picture = np.exp(odds - odds.max())
        chances /= chances.sum()
        return chances
