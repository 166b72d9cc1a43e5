"""What a player's answers add up to: figures over time and by rule, personal bests and the weakest rule."""

import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from referee.core.messages import Message
from referee.core.syllabus import LEARNT, Syllabus, lesson_on
from referee.store.progress import Attempt

RECENT = 20
"""The answers that show how a player stands now, overall or at one rule."""
SITTINGS_SHOWN = 30
ENOUGH = 3
"""Answers before a rule can be the weakest, or a sitting's median a record."""

Best = Literal["fastest", "sitting", "streak"]
"""The seconds of one call, the median seconds of a sitting, and the right calls in a row."""


@dataclass(frozen=True)
class FiguresView:
    answers: int
    right: int
    accuracy: float | None
    seconds: float | None
    """The median over right calls."""
    fastest: float | None


@dataclass(frozen=True)
class SittingView(FiguresView):
    when: str
    """ISO 8601, with the offset."""
    exercise: str


@dataclass(frozen=True)
class RuleView(FiguresView):
    rule: str
    title: Message
    learnt: bool


@dataclass(frozen=True)
class ReportView(FiguresView):
    bests: Mapping[Best, float | None]
    weakest: str | None
    sittings: Sequence[SittingView]
    rules: Sequence[RuleView]


@dataclass(frozen=True)
class SummaryView(FiguresView):
    records: Mapping[Best, float | None]
    """The personal bests that this sitting beat."""


def trouble(history: Sequence[Attempt], rule: str) -> float:
    """From 0 to 1: the share of recent misses at a rule, a slow call being half of one. An untried rule has a half."""
    recent = [attempt for attempt in history if attempt.rule == rule][-RECENT:]
    return (sum(0.5 if one.right else 1 for one in recent if one.slow or not one.right) + 0.5) / (len(recent) + 1)


def learnt(history: Sequence[Attempt], rule: str) -> bool:
    return sum(one.right for one in history if (one.exercise, one.rule) == (lesson_on(rule), rule)) >= LEARNT


def _times(attempts: Sequence[Attempt]) -> list[float]:
    return [one.seconds for one in attempts if one.right and one.seconds is not None]


def _figures(attempts: Sequence[Attempt]) -> FiguresView:
    times, right = _times(attempts), sum(attempt.right for attempt in attempts)
    accuracy = right / len(attempts) if attempts else None
    seconds = round(statistics.median(times), 3) if times else None
    return FiguresView(len(attempts), right, accuracy, seconds, min(times, default=None))


def _comparable(attempts: Sequence[Attempt]) -> list[Attempt]:
    """A hand is slower than a voice, so once a player has spoken, only spoken calls are timed."""
    spoke = any(attempt.spoken for attempt in attempts)
    return [one.model_copy(update={"seconds": None}) if spoke and not one.spoken else one for one in attempts]


def _sittings(attempts: Sequence[Attempt]) -> list[list[Attempt]]:
    found = defaultdict(list)
    for attempt in attempts:
        found[attempt.sitting].append(attempt)
    return list(found.values())


def _bests(attempts: Sequence[Attempt], syllabus: Syllabus) -> dict[Best, float | None]:
    untimed = {topic.rule for topic in syllabus.topics if not topic.sets_records}
    fresh = [attempt for attempt in attempts if attempt.rule not in untimed]
    medians = [round(statistics.median(times), 3) for times in map(_times, _sittings(attempts)) if len(times) >= ENOUGH]
    runs = [len(list(run)) for right, run in groupby(attempts, key=lambda attempt: attempt.right) if right]
    return {
        "fastest": min(_times(fresh), default=None),
        "sitting": min(medians, default=None),
        "streak": max(runs, default=0),
    }


def _weakest(attempts: Sequence[Attempt], rules: Sequence[str]) -> str | None:
    """The most missed of late, and among equals the slowest."""
    recent = {rule: [one for one in attempts if one.rule == rule][-RECENT:] for rule in rules}

    def weakness(rule: str) -> tuple[float, float]:
        flawless = all(one.right and not one.slow for one in recent[rule])
        return 0 if flawless else trouble(attempts, rule), _figures(recent[rule]).seconds or 0

    return max((rule for rule in rules if len(recent[rule]) >= ENOUGH), key=weakness, default=None)


def report(history: Sequence[Attempt], syllabus: Syllabus) -> ReportView:
    attempts = _comparable(history)
    sittings = [
        SittingView(**vars(_figures(sitting)), when=sitting[0].sitting.isoformat(), exercise=sitting[0].exercise)
        for sitting in _sittings(attempts)[-SITTINGS_SHOWN:]
    ]
    rules = []
    for topic in syllabus.topics:
        figures = _figures([attempt for attempt in attempts if attempt.rule == topic.rule])
        rules.append(RuleView(**vars(figures), rule=topic.rule, title=topic.title, learnt=learnt(attempts, topic.rule)))
    bests, weakest = _bests(attempts, syllabus), _weakest(attempts, [topic.rule for topic in syllabus.topics])
    return ReportView(**vars(_figures(attempts)), bests=bests, weakest=weakest, sittings=sittings, rules=rules)


def sitting_summary(attempts: Sequence[Attempt], earlier: Sequence[Attempt], syllabus: Syllabus) -> SummaryView:
    both = _comparable([*earlier, *attempts])
    before, after = _bests(both[: len(earlier)], syllabus), _bests(both, syllabus)
    records = {name: best for name, best in after.items() if before[name] not in (best, None, 0)}
    return SummaryView(**vars(_figures(attempts)), records=records)
