"""`referee check`: the sound check, in the terminal."""

import argparse
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from referee.console.options import Commands, add_mic_option
from referee.console.output import plain, print_json, say, words
from referee.core.errors import RefereeError
from referee.core.messages import Message

if TYPE_CHECKING:
    from referee.hearing.soundcheck import Finding
    from referee.match.ears import Ears

SOMETHING_TO_MEND = 1
"""The exit status when the check ran, and found fault."""
_METER_WIDTH = 30
_LOOK = 0.08
"""Seconds between looks at the meter."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help=words("check-help"))
    add_mic_option(parser)
    parser.add_argument("--inputs", type=int, default=0, metavar="N", help=words("check-inputs"))
    parser.add_argument("--json", action="store_true", help=words("check-json"))
    parser.set_defaults(run=run)


def report(findings: Iterable["Finding"], as_json: bool) -> int:
    status = 0
    for finding in findings:
        if as_json:
            print_json(finding)
        else:
            say("check-finding", ok=finding.ok, text=finding.text)
            if finding.cure:
                say("check-cure", cure=finding.cure)
        status = status if finding.ok else SOMETHING_TO_MEND
    return status


def _record(ears: "Ears") -> list[tuple[float, float]]:
    from rich.console import Console
    from rich.live import Live
    from rich.progress_bar import ProgressBar

    from referee.audio.microphone import NO_SOUND
    from referee.hearing.soundcheck import STEPS

    def stopped() -> bool:
        """A microphone that gives only zeros is for the findings to explain."""
        return ears.deaf not in (None, NO_SOUND)

    console, windows = Console(stderr=True, markup=False, highlight=False), []
    console.print(plain(Message("check-listening", name=ears.name)))
    for step in STEPS:
        console.print(plain(step.prompt), style="bold")
        start = ears.now()
        with Live(console=console, transient=True, auto_refresh=False) as meter:
            while ears.received < start + step.seconds and not stopped():
                meter.update(ProgressBar(1, ears.level, _METER_WIDTH, complete_style="green"), refresh=True)
                time.sleep(_LOOK)
        if stopped():
            raise RefereeError(ears.failure or Message("check-stopped", name=ears.name))
        windows.append((start, start + step.seconds))
    return windows


def run(args: argparse.Namespace) -> int:
    from referee.audio.microphone import Microphone
    from referee.core.vocabulary import Vocabulary
    from referee.match.ears import Ears

    with Ears(Microphone(args.mic, players=max(0, args.inputs)), None, Vocabulary({}), lambda event: None) as ears:
        findings = ears.check(_record(ears)).findings
    return report(findings, args.json)
