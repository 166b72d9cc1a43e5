"""Records a pack in the player's own voice: the calls, and positions with any words of their own."""

from dataclasses import dataclass, replace
from pathlib import Path

from referee.audio.sources import Audio
from referee.audio.takes import tidied
from referee.core.errors import RefereeError
from referee.core.events import RATE, Break, Event, Heard, HeardUpTo, Kind
from referee.core.messages import Message, listed
from referee.games.parrattle.practice.packs import LONGEST_SOUND, Pack, Prompt
from referee.games.parrattle.practice.shelf import STARTER, Shelf
from referee.games.parrattle.rules.cards import CALLS, CLUCK, PARRATTLE, Call, card_name, quoted, word
from referee.match.ears import Ears

MOST_POSITIONS = 100
PATIENCE = 6.0
"""Seconds in which a take has to begin."""
DONE_AFTER = 0.7
"""Seconds of quiet that end a take: the longest pause that the rules allow inside a call."""
_KEY = 0.25
"""Seconds in which the key that began the take is still clicking."""
_BEFORE, _AFTER = 0.15, 0.3
"""Seconds round what hearing marked, in which the trimming looks for the true ends."""
_NEVER_COPIED = "parrot", PARRATTLE
"""A speech bubble after the first starts a race, and the second ends the round."""


@dataclass(frozen=True)
class TakeView:
    call: Call | None
    card: Message | None
    seconds: float | None
    """None until it is recorded."""
    note: Message | None
    open: bool
    """It is being recorded."""
    prompts: bool
    """Whether it makes a prompt. Otherwise only an opponent says it."""


@dataclass
class Line:
    """A call, or a position whose prompt is any words."""

    what: Call | Prompt
    take: Audio | None = None
    note: Message | None = None


class Studio:
    def __init__(self) -> None:
        self.lines = [Line(call) for call in CALLS]
        self._open: Line | None = None
        self._began = 0.0
        self._sounds: list[Heard] = []

    def view(self) -> list[TakeView]:
        return [
            TakeView(
                call=line.what.previous if isinstance(line.what, Prompt) else line.what,
                card=card_name(line.what.card) if isinstance(line.what, Prompt) else None,
                seconds=None if line.take is None else round(len(line.take) / RATE, 1),
                note=line.note,
                open=line is self._open,
                prompts=line.what not in _NEVER_COPIED,
            )
            for line in self.lines
        ]

    def line(self, index: int) -> Line:
        if not 0 <= index < len(self.lines):
            raise RefereeError("practice-studio-no-line")
        return self.lines[index]

    def add(self, prompt: Prompt) -> int:
        if len(self.lines) >= len(CALLS) + MOST_POSITIONS:
            raise RefereeError("practice-studio-full", most=MOST_POSITIONS)
        self.lines.append(Line(prompt))
        return len(self.lines) - 1

    def drop(self, index: int) -> None:
        line, self._open = self.line(index), None
        line.take = line.note = None
        if isinstance(line.what, Prompt):
            del self.lines[index]

    def record(self, index: int, ears: Ears) -> None:
        if ears.deaf:
            raise RefereeError("practice-studio-deaf", cause=ears.deaf)
        ears.hush()
        self._open, self._began, self._sounds = self.line(index), ears.now(), []
        self._open.note = None

    def stop(self) -> None:
        self._open = None

    def hear(self, event: Event, ears: Ears) -> None:
        """A take ends by itself, and is played back."""
        if not (line := self._open):
            return
        match event:
            case Break(cause=cause):
                self._open, line.note = None, Message("practice-studio-broken", cause=cause)
            case Heard(kind=kind) if event.start > self._began + _KEY:
                knock = kind is Kind.CLUCK or (kind is Kind.NOISE and not event.sure)
                if knock if line.what == CLUCK else kind not in (Kind.NOISE, Kind.CLUCK):
                    self._sounds.append(event)
            case HeardUpTo(time=time) if self._sounds:
                if time >= min(self._sounds[-1].end + DONE_AFTER, self._sounds[0].start + LONGEST_SOUND):
                    self._keep(line, ears)
            case HeardUpTo(time=time) if time > self._began + PATIENCE:
                self._open, line.note = None, Message("practice-studio-nothing")

    def save(self, title: str, shelf: Shelf, player: str | None = None) -> str:
        """A call becomes the call before a speech bubble, if it can be one. All of them together are an opponent."""
        sounds = {Path(str(index)): line.take for index, line in enumerate(self.lines) if line.take is not None}
        paths = [path if (path := Path(str(index))) in sounds else None for index in range(len(self.lines))]
        voice = {call: path for call, path in zip(CALLS, paths, strict=False) if path}
        copies = [
            replace(one, audio=voice[one.previous]) for one in shelf.read(STARTER).prompts if one.previous in voice
        ]
        lines = zip(self.lines, paths, strict=True)
        own = [replace(line.what, audio=path) for line, path in lines if isinstance(line.what, Prompt)]
        if voice and not copies + own:
            raise RefereeError("practice-studio-no-prompt", calls=listed(map(quoted, voice)))
        return shelf.make(Pack(title, (*copies, *own), {title: voice}, player), sounds)

    def _keep(self, line: Line, ears: Ears) -> None:
        start = self._sounds[0].start - _BEFORE
        end = min(self._sounds[-1].end + _AFTER, start + LONGEST_SOUND - _AFTER)
        self._open, line.take = None, tidied(ears.recent(start, end))
        if isinstance(line.what, str) and [sound.call or sound.resembles for sound in self._sounds] != [line.what]:
            line.note = Message("practice-studio-doubt", call=word(line.what))
        ears.play(line.take)
