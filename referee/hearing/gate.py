"""The first stage, which hears everything and costs almost nothing: where voices and knocks start and end."""

import numpy as np

from referee.hearing.features import Picture, Samples
from referee.hearing.network import network
from referee.hearing.room import BANDS, Room

VOICE, QUICK, ONSET, KNOCK = range(4)
"""The columns of the gate's output, each a chance. A voice is judged as it left the mouth, without its echo."""
LAG = 8
"""Each row tells of the frame this many before it, so the gate hears 80 ms past what it judges."""
QUICK_LAG = 2
"""But `QUICK`, a hasty guess at `VOICE`, tells of the frame this many before."""
MEMORY = (2, 1, 128)
"""The shape of the network's state: layers, streams, width."""
CONTEXT = 2
"""Rows from the step before that the network is shown again."""


class Gate:
    def __init__(self) -> None:
        self._network, self._room = network("gate"), Room()
        self._hidden = self._cell = np.zeros(MEMORY, np.float32)
        self._before: Picture = np.zeros((CONTEXT, 2 * BANDS), np.float32)

    def step(self, samples: Samples) -> Picture:
        """A row for each `HOP` of `samples`, which are whole blocks of the room's."""
        picture = np.concatenate([self._before, self._room.picture(samples)])
        self._before = picture[-CONTEXT:]
        rows, self._hidden, self._cell = self._network(picture=picture[None], hidden=self._hidden, cell=self._cell)
        chances: Picture = rows[0]
        return chances
