"""A player's progress, drawn in a terminal."""

from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from referee.console.output import plain
from referee.core.messages import Message, listed
from referee.practice.report import Best, FiguresView, ReportView

_STEPS = "▁▂▃▄▅▆▇█"
_BAR = 14
"""Characters: two bars and their figures fit 80 columns."""


def bests(records: Mapping[Best, float | None]) -> Message:
    found = [Message("progress-best", kind=kind, best=best) for kind, best in records.items() if best]
    return listed(found, "comma") if found else Message("progress-no-bests")


def tally(figures: FiguresView) -> Message:
    return Message("progress-tally", right=figures.right, answers=figures.answers, seconds=figures.seconds or 0)


def _trend(values: Sequence[float | None], form: str, top: float | None = None) -> str:
    if not (known := [value for value in values if value is not None]):
        return ""
    top = top or max(known) or 1
    line = "".join(" " if value is None else _STEPS[round(value / top * (len(_STEPS) - 1))] for value in values)
    return f"{known[0]:{form}} {line} {known[-1]:{form}}"


def _bar(value: float | None, top: float, form: str) -> str:
    return "" if value is None else f"{'█' * round(value / top * _BAR):{_BAR}} {value:{form}}"


def show_progress(player: str, report: ReportView, drill_command: str | None) -> None:
    console = Console(highlight=False, markup=False)
    heading = Text(plain(Message("progress-player", player=player, tally=tally(report))))
    heading.highlight_words([plain(player)], "bold")
    console.print(heading)
    times, shares = [one.seconds for one in report.sittings], [one.accuracy for one in report.sittings]
    console.print(plain(Message("progress-seconds-trend", trend=_trend(times, ".2f"))))
    console.print(plain(Message("progress-right-trend", trend=_trend(shares, ".0%", 1))))
    columns = (Message("progress-column", name=name) for name in ("rule", "answers", "right", "seconds"))
    table = Table(*map(str, columns), box=None, pad_edge=False)
    slowest = max(rule.seconds or 0 for rule in report.rules) or 1
    for rule in report.rules:
        bars = Text(_bar(rule.accuracy, 1, "4.0%"), "green"), Text(_bar(rule.seconds, slowest, ".2f"), "cyan")
        table.add_row(str(rule.title), str(rule.answers), *bars)
    console.print(table)
    console.print(plain(Message("progress-bests", bests=bests(report.bests))))
    if weakest := next((rule for rule in report.rules if rule.rule == report.weakest), None):
        advice = [Message("progress-drill-it", command=f"{drill_command} {weakest.rule}")] if drill_command else []
        console.print(plain(listed([Message("progress-weakest", title=weakest.title), *advice], "space")))
    console.print()
