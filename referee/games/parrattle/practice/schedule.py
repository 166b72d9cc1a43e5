"""Spaced repetition, by Leitner's boxes. Nothing is stored for it: the boxes are a fold over the player's answers.

A miss puts a position in the first box, and a slow answer moves it one back. A quick right answer moves it on, but
only if it was due: getting it right again a minute later shows little.
"""

import random
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from referee.games.parrattle.practice.packs import Prompt
from referee.games.parrattle.rules.calls import Rule
from referee.practice.report import RECENT, trouble
from referee.store.progress import Attempt

WAITS = (timedelta(0), timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 21)))
"""Until a position in each box is due: the usual steps of flash cards."""
SLOWER = 1.5
"""A call is slow at this many times the player's own median, which about one call in six takes."""
_NEW_BOX = 2


@dataclass(frozen=True)
class Standing:
    box: int
    due: datetime


def slow_after(history: Sequence[Attempt], limit: float) -> float:
    """Seconds. Half the limit at most, and less for a player who has shown that they are quicker."""
    times = [one.seconds for one in history if one.right and one.spoken and one.seconds is not None][-RECENT:]
    return min(limit / 2, SLOWER * statistics.median(times)) if len(times) == RECENT else limit / 2


def standings(history: Sequence[Attempt]) -> dict[str, Standing]:
    found: dict[str, Standing] = {}
    for attempt in history:
        old = found.get(attempt.position)
        if not attempt.right:
            box = 0
        elif attempt.slow:
            box = max(0, (old.box if old else _NEW_BOX) - 1)
        elif old and attempt.when < old.due:
            continue
        else:
            box = min(old.box + 1, len(WAITS) - 1) if old else _NEW_BOX
        found[attempt.position] = Standing(box, attempt.when + WAITS[box])
    return found


def choose(
    prompts: Sequence[Prompt], history: Sequence[Attempt], count: int, now: datetime, rng: random.Random
) -> list[Prompt]:
    """What is due, from the lowest box; then what is new, more of the weak rules; then what is due soonest."""
    known, weights = standings(history), {rule: trouble(history, rule) for rule in Rule}
    drawn: Counter[Rule] = Counter()

    def urgency(prompt: Prompt) -> tuple[int, float, float]:
        if standing := known.get(prompt.key):
            wait = (standing.due - now).total_seconds()
            return (0, standing.box, wait) if wait <= 0 else (2, wait, 0)
        drawn[rule := prompt.due().rule] += 1
        return 1, (drawn[rule] - rng.random()) / weights[rule], 0

    chosen = sorted(rng.sample(prompts, len(prompts)), key=urgency)[:count]
    return rng.sample(chosen, len(chosen))
