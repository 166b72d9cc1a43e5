"""The last few seconds of a stream, addressed from the stream's start."""

import numpy as np
from numpy.typing import NDArray


class Tape:
    def __init__(self, kept: int, *columns: int) -> None:
        self._kept = kept
        self._rows = np.zeros((2 * kept, *columns), np.float32)
        self._first = -kept
        self.end = 0
        """How many rows have been added in all."""

    def add(self, rows: NDArray[np.float32]) -> None:
        at = self.end - self._first
        if at + len(rows) > len(self._rows):
            self._rows[: self._kept] = self._rows[at - self._kept : at]
            self._first, at = self.end - self._kept, self._kept
        self._rows[at : at + len(rows)] = rows
        self.end += len(rows)

    def before(self, end: int) -> NDArray[np.float32]:
        """As much of the stream as is still kept."""
        start = max(0, self.end - self._kept)
        return self.between(start, max(start, end))

    def between(self, start: int, end: int) -> NDArray[np.float32]:
        """Zeros stand before the stream's start. The rows are valid until the next `add`."""
        return self._rows[start - self._first : min(end, self.end) - self._first]
