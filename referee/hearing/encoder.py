"""Whisper base's encoder on a passage of a second or two, adapted to short words in noisy homes.

Whisper learnt from windows that were padded to 30 s, and mishears short ones. But padding is always the same silence,
and the sound meets it only through attention. So its keys and values are worked out once, in training, and merged into
a few dozen for each head. A passage attends to those, and only its own frames are computed. They are kept in
models/adapter.npz, with the changes of low rank that training made to the encoder's matrices. models/foreign.npz has
other such changes, for words that are not English.
"""

from functools import cached_property
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from referee.core.catalogue import ENGLISH
from referee.core.paths import data_folder
from referee.hearing.features import PADDING, Picture, Samples, whisper_input
from referee.hearing.network import Network, damaged

WIDTH = 512
"""Values in each row that the encoder gives."""


def adapter(part: str, file: str = "adapter.npz") -> dict[str, Any]:
    """What the graph of the `encoder` or the `decoder` takes besides the sound."""
    path = data_folder("models") / file
    try:
        with np.load(path) as stored:
            names = (name for name in stored.files if name.startswith(part))
            return {name.removeprefix(f"{part}."): stored[name].astype(np.float32) for name in names}
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise damaged(path) from error


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._network, self._adapter = Network(folder / "encoder.onnx"), adapter("encoder")

    @cached_property
    def _foreign(self) -> dict[str, Any]:
        return self._adapter | adapter("encoder", "foreign.npz")

    def describe(self, passage: Samples, foreign: bool = False) -> Picture:
        """A row for each `FRAME`. The utterance head cannot read `foreign` ones."""
        changes = self._foreign if foreign else self._adapter
        states: Picture = self._network(picture=whisper_input(passage), **changes)[0][:-PADDING]
        return states


class Rows:
    """What the encoder makes of one passage. The other languages share theirs, which are made only if asked for."""

    def __init__(self, encoder: Encoder, passage: Samples) -> None:
        self._encoder, self._passage = encoder, passage
        self.english = encoder.describe(passage)

    @cached_property
    def _foreign(self) -> Picture:
        return self._encoder.describe(self._passage, foreign=True)

    def of(self, language: str) -> Picture:
        return self.english if language == ENGLISH else self._foreign
