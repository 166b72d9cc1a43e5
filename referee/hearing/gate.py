"""The first stage, which hears everything and costs almost nothing: where voices and knocks start and end."""

import numpy as np

from referee.hearing.features import GATE_WINDOW, Picture, gate_picture
from referee.hearing.network import network
from referee.hearing.recogniser import Samples

VOICE, QUICK, ONSET, KNOCK = range(4)
"""The columns of the gate's output, each a chance. A voice is judged as it left the mouth, without its echo."""
LAG = 10
"""Each row tells of the frame this many before it, so the gate hears 100 ms past what it judges."""
QUICK_LAG = 2
"""But `QUICK`, a hasty guess at `VOICE`, tells of the frame this many before."""
MEMORY = (2, 1, 128)
"""The shape of the network's state: layers, streams, width."""


class Gate:
    def __init__(self) -> None:
        self._network = network("gate")
        self._hidden = self._cell = np.zeros(MEMORY, np.float32)
        self._tail: Samples | None = None

    def step(self, samples: Samples) -> Picture:
        """A row for each `HOP` of `samples`."""
        if self._tail is None:
            self._tail = np.pad(samples, (GATE_WINDOW, 0), mode="reflect")[:GATE_WINDOW]
        samples = np.concatenate([self._tail, samples])
        self._tail = samples[-GATE_WINDOW:]
        rows, self._hidden, self._cell = self._network(
            picture=gate_picture(samples)[None], hidden=self._hidden, cell=self._cell
        )
        chances: Picture = rows[0]
        return chances
