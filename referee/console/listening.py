"""Hears a recording for a command, with progress on a terminal and its flaws on standard error."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.console.output import warn
from referee.core.events import Din, Event, HeardUpTo
from referee.core.messages import Message
from referee.core.vocabulary import Vocabulary

if TYPE_CHECKING:
    from referee.audio.files import Recording
    from referee.hearing.recogniser import Recogniser


def _noting_din(events: Iterator[Event], recording: "Recording") -> Iterator[Event]:
    for event in events:
        if isinstance(event, Din) and event.drowning:
            recording.flaws.setdefault("din", Message("flaws-din", seconds=round(max(event.start, 0))))
        yield event


def listen_to(
    recording: "Recording", recogniser: "Recogniser", vocabulary: Vocabulary, progress: bool = True
) -> Iterator[Event]:
    from referee.match.ears import hear

    events = _noting_din(hear(recording, recogniser, vocabulary), recording)
    if progress and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(str(Message("hear-listening")), total=recording.duration)
            for event in events:
                if isinstance(event, HeardUpTo):
                    bar.update(task, completed=event.time)
                yield event
    else:
        yield from events
    for warning in recording.warnings:
        warn(Message("common-in-file", path=recording.path, problem=warning))
