"""The story of a finished game of Pug Party, from its turns."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.highlights import longest_runs, most
from referee.core.views import HighlightView
from referee.games.pug_party.rules.ruling import Verdict
from referee.games.pug_party.state import Turn


def highlights(turns: Sequence[Turn], names: Sequence[str]) -> Iterator[HighlightView | None]:
    made = [turn for turn in turns if turn.verdict is Verdict.FAIR or turn.takes_pile]
    combos: Counter[int] = Counter()
    for turn in made:
        if isinstance(turn.play, tuple) and not turn.takes_pile:
            combos[turn.seat] = max(combos[turn.seat], len(turn.play))
    yield most("pug-party-story-run", longest_runs((turn.seat, not turn.takes_pile) for turn in made), names, least=2)
    yield most("pug-party-story-piles", Counter(turn.seat for turn in made if turn.takes_pile), names)
    yield most("pug-party-story-combo", combos, names, least=2)
    yield most("pug-party-story-cleared", Counter(turn.seat for turn in made if turn.cleared), names)
