"""Leads the table through the sound check, on the ears that will hear the game."""

import asyncio
from dataclasses import dataclass

from referee.core.messages import Message
from referee.hearing.soundcheck import STEPS, Finding
from referee.table.part import Part, action
from referee.table.sound import Sound

ARRIVAL = 0.5
"""Seconds for the end of the last step to get from the microphone to the ears: twice the most in a still room."""


@dataclass(frozen=True)
class StepView:
    number: int
    of: int
    prompt: Message


@dataclass(frozen=True)
class SoundCheckView:
    step: StepView | None = None
    """While the check runs."""
    findings: tuple[Finding, ...] | None = None
    """Once it is over."""


class SoundCheck(Part):
    name = "check"

    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._task: asyncio.Task[None] | None = None
        self._view = SoundCheckView()

    def view(self) -> SoundCheckView:
        return self._view

    @action
    def start(self) -> None:
        self.stop()
        self._task = asyncio.create_task(self._check())

    @action
    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._view = SoundCheckView()

    def on_unseen(self) -> None:
        self.stop()

    async def _check(self) -> None:
        ears, windows = self._sound.ears, []
        for number, step in enumerate(STEPS, 1):
            self._view = SoundCheckView(step=StepView(number, len(STEPS), step.prompt))
            start = ears.now()
            await asyncio.sleep(step.seconds)
            windows.append((start, ears.now()))
        await asyncio.sleep(ARRIVAL)
        report = await asyncio.to_thread(ears.check, windows)
        self._view = SoundCheckView(findings=report.findings)
