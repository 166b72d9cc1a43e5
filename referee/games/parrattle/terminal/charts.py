"""A player's progress, drawn in a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from referee.console.output import plain

_STEPS = "▁▂▃▄▅▆▇█"
_BAR = 14
"""Characters: two bars and their figures fit 80 columns."""
_BESTS = {"fastest": "fastest call {:.2f} s", "sitting": "best sitting {:.2f} s", "streak": "{} right in a row"}


def bests(records: Mapping[str, float | None]) -> str:
    return ", ".join(_BESTS[name].format(best) for name, best in records.items() if best)


def tally(figures: Mapping[str, Any]) -> str:
    usual = f", usually in {figures['seconds']:.2f} s" if figures["seconds"] else ""
    return f"{figures['right']} of {figures['answers']} right{usual}."


def _trend(values: Sequence[float | None], form: str, top: float | None = None) -> str:
    if not (known := [value for value in values if value is not None]):
        return ""
    top = top or max(known) or 1
    line = "".join(" " if value is None else _STEPS[round(value / top * (len(_STEPS) - 1))] for value in values)
    return f"{known[0]:{form}} {line} {known[-1]:{form}}"


def _bar(value: float | None, top: float, form: str) -> str:
    return "" if value is None else f"{'█' * round(value / top * _BAR):{_BAR}} {value:{form}}"


def show_progress(player: str, report: Mapping[str, Any]) -> None:
    console = Console(highlight=False, markup=False)
    console.print(Text.assemble((plain(player), "bold"), f": {tally(report)}"))
    sittings, rules = report["sittings"], report["rules"]
    console.print(f"Seconds by sitting  {_trend([one['seconds'] for one in sittings], '.2f')}")
    console.print(f"Right by sitting    {_trend([one['accuracy'] for one in sittings], '.0%', 1)}")
    table = Table("Rule", "Answers", "Right", "Seconds", box=None, pad_edge=False)
    slowest = max(rule["seconds"] or 0 for rule in rules) or 1
    for rule in rules:
        bars = Text(_bar(rule["accuracy"], 1, "4.0%"), "green"), Text(_bar(rule["seconds"], slowest, ".2f"), "cyan")
        table.add_row(rule["title"], str(rule["answers"]), *bars)
    console.print(table)
    console.print(f"Personal bests: {bests(report['bests']) or 'none yet'}.")
    for rule in (rule for rule in rules if rule["rule"] == report["weakest"]):
        console.print(f"Weakest rule: {rule['title']}. Drill it with `referee practice --only {rule['rule']}`.")
    console.print()
