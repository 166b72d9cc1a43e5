"""What the games' stories have in common: the best of the seats, and the longest run."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from referee.core.messages import Message, listed
from referee.core.views import HighlightView


def longest_runs(outcomes: Iterable[tuple[int, bool]]) -> Counter[int]:
    """By seat, the most outcomes in a row that were good."""
    running: Counter[int] = Counter()
    longest: Counter[int] = Counter()
    for seat, good in outcomes:
        running[seat] = running[seat] + 1 if good else 0
        longest[seat] = max(longest[seat], running[seat])
    return longest


def most(id: str, counts: Mapping[int, int], names: Sequence[str], least: int = 1) -> HighlightView | None:
    """Whoever has the highest count, if it is worth telling. The message `ID-figure` words the count."""
    if (count := max(counts.values(), default=0)) < least:
        return None
    players = listed(names[seat] for seat in sorted(counts) if counts[seat] == count)
    return HighlightView(Message(id), players, Message(f"{id}-figure", count=count))
