"""The story of a finished game of Pablo, from its turns."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.highlights import longest_runs, most
from referee.core.views import HighlightView
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.state import Turn


def full(turns: Sequence[Turn[Game]], names: Sequence[str]) -> Iterator[HighlightView | None]:
    performances = [turn.performance for turn in turns if turn.performance]
    combos: Counter[int] = Counter()
    best: Counter[int] = Counter()
    for performance in performances:
        for line in (line for line in performance.lines if line.seat != performance.song.hit):
            combos[line.seat] = max(combos[line.seat], len(line.score.values))
            best[line.seat] = max(best[line.seat], line.score.points)
    songs = [performance.song for performance in performances]
    yield most("pablo-story-combo", combos, names, least=2)
    yield most("pablo-story-song", best, names)
    yield most(
        "pablo-story-run", longest_runs((song.singer, song.hit != song.singer) for song in songs), names, least=2
    )
    yield most("pablo-story-hit", Counter(song.hit for song in songs if song.hit is not None), names)


def hasty(turns: Sequence[Turn[Hasty]], names: Sequence[str]) -> Iterator[HighlightView | None]:
    songs = [turn.song for turn in turns if turn.song]
    takers = [song.singer for song in songs if song.hit is None]
    streaks = longest_runs((seat, seat == taker) for taker in takers for seat in range(len(names)))
    yield most("pablo-story-streak", streaks, names, least=2)
    yield most("pablo-story-refused", Counter(song.singer for song in songs if song.hit is not None), names)
