"""What a player's answers add up to: figures over time and by rule, personal bests and the weakest rule."""

import statistics
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from referee.games.parrattle.practice.lessons import lessons
from referee.games.parrattle.practice.progress import Attempt
from referee.games.parrattle.practice.schedule import RECENT, trouble
from referee.games.parrattle.rules.calls import Rule

SITTINGS_SHOWN = 30
ENOUGH = 3
"""Answers before a rule can be the weakest, or a sitting's median a record."""


def _times(attempts: Sequence[Attempt]) -> list[float]:
    return [one.seconds for one in attempts if one.right and one.seconds is not None]


def _figures(attempts: Sequence[Attempt]) -> dict[str, Any]:
    """`seconds` is the median over right calls."""
    times, right = _times(attempts), sum(attempt.right for attempt in attempts)
    return {
        "answers": len(attempts),
        "right": right,
        "accuracy": right / len(attempts) if attempts else None,
        "seconds": round(statistics.median(times), 3) if times else None,
        "fastest": min(times, default=None),
    }


def _comparable(attempts: Sequence[Attempt]) -> list[Attempt]:
    """A hand is slower than a voice, so once a player has spoken, only spoken calls are timed."""
    spoke = any(attempt.spoken for attempt in attempts)
    return [one.model_copy(update={"seconds": None}) if spoke and not one.spoken else one for one in attempts]


def _sittings(attempts: Sequence[Attempt]) -> list[list[Attempt]]:
    found = defaultdict(list)
    for attempt in attempts:
        found[attempt.sitting].append(attempt)
    return list(found.values())


def _bests(attempts: Sequence[Attempt]) -> dict[str, Any]:
    # A speech bubble is timed from the end of its prompt, with the card long in view.
    fresh = [attempt for attempt in attempts if attempt.rule is not Rule.COPY]
    medians = [_figures(sitting)["seconds"] for sitting in _sittings(attempts) if len(_times(sitting)) >= ENOUGH]
    runs = [len(list(run)) for right, run in groupby(attempts, key=lambda attempt: attempt.right) if right]
    return {
        "fastest": min(_times(fresh), default=None),
        "sitting": min(medians, default=None),
        "streak": max(runs, default=0),
    }


def _weakest(attempts: Sequence[Attempt]) -> Rule | None:
    """The most missed of late, and among equals the slowest."""
    recent = {rule: [one for one in attempts if one.rule is rule][-RECENT:] for rule in Rule}

    def weakness(rule: Rule) -> tuple[float, float]:
        flawless = all(one.right and not one.slow for one in recent[rule])
        return 0 if flawless else trouble(attempts, rule), _figures(recent[rule])["seconds"] or 0

    return max((rule for rule in Rule if len(recent[rule]) >= ENOUGH), key=weakness, default=None)


def report(history: Sequence[Attempt]) -> dict[str, Any]:
    attempts = _comparable(history)
    return _figures(attempts) | {
        "bests": _bests(attempts),
        "weakest": _weakest(attempts),
        "sittings": [
            _figures(sitting) | {"when": sitting[0].sitting.isoformat(), "exercise": sitting[0].exercise}
            for sitting in _sittings(attempts)[-SITTINGS_SHOWN:]
        ],
        "rules": [
            _figures([attempt for attempt in attempts if attempt.rule is lesson.rule])
            | {"rule": lesson.rule, "title": lesson.title, "learnt": lesson.learnt(attempts)}
            for lesson in lessons()
        ],
    }


def sitting_summary(attempts: Sequence[Attempt], earlier: Sequence[Attempt]) -> dict[str, Any]:
    """`records` names the personal bests that this sitting beat."""
    both = _comparable([*earlier, *attempts])
    before, after = _bests(both[: len(earlier)]), _bests(both)
    return _figures(attempts) | {
        "records": {name: best for name, best in after.items() if before[name] not in (best, None, 0)}
    }
