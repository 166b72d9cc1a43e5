"""The story of a finished game of Parrattle, from its turns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from referee.core.highlights import longest_runs, most
from referee.core.messages import Message, listed
from referee.core.views import HighlightView
from referee.games.parrattle.rules.ruling import Reason, Verdict
from referee.games.parrattle.turns import Turn

Turns = Sequence[Turn[Any]]


def _timed_calls(turns: Turns) -> list[tuple[float, Turn[Any]]]:
    """Those of one player whose card's moment is known, each with its seconds."""
    timed = (turn for turn in turns if not turn.race and not turn.guessed and turn.named)
    return [(turn.latency, turn) for turn in timed if turn.latency is not None and turn.latency > 0]


def _fastest(turns: Turns, names: Sequence[str]) -> HighlightView | None:
    fair = [(seconds, turn) for seconds, turn in _timed_calls(turns) if turn.ruling.verdict is Verdict.FAIR]
    if not fair:
        return None
    seconds, turn = min(fair, key=lambda timed: timed[0])
    figure = Message("parrattle-story-seconds", seconds=seconds)
    return HighlightView(Message("parrattle-story-fastest"), listed([names[turn.seat]]), figure)


def _margins(turns: Turns, names: Sequence[str]) -> Iterator[tuple[float, HighlightView]]:
    """Each call against its limit, and each timed race's loser against the one before."""
    title = Message("parrattle-story-closest")
    for seconds, turn in _timed_calls(turns):
        if turn.ruling.verdict is Verdict.FAIR or turn.ruling.reason is Reason.HESITATION:
            margin = abs(turn.limit - seconds)
            figure = Message("parrattle-story-margin", seconds=margin, late=seconds > turn.limit)
            yield margin, HighlightView(title, listed([names[turn.seat]]), figure, turn.number)
    for turn in turns:
        if len(shouts := turn.shouts) > 1 and turn.ruling.start is not None and turn.takers and not turn.by_table:
            margin, losers = shouts[-1].start - shouts[-2].start, listed(names[seat] for seat in turn.takers)
            yield margin, HighlightView(title, losers, Message("parrattle-story-race", seconds=margin), turn.number)


def highlights(turns: Turns, names: Sequence[str]) -> Iterator[HighlightView | None]:
    yield _fastest(turns, names)
    outcomes = (
        (seat, not turn.takers) for turn in turns for seat in turn.takers or (() if turn.race else (turn.seat,))
    )
    yield most("parrattle-story-run", longest_runs(outcomes), names, least=2)
    yield most("parrattle-story-piles", Counter(seat for turn in turns for seat in turn.takers), names)
    yield min(_margins(turns, names), key=lambda close: close[0], default=(0, None))[1]
