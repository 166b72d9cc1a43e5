"""Runs a match in a terminal: one loop takes what is heard and what is typed, in the order that they come."""

import sys
import threading
from collections import deque
from queue import SimpleQueue
from typing import Any

from referee.console.output import complain, print_json, warn
from referee.console.terminal import Arrival, Keyboard, means_quit, read_lines
from referee.core.actions import COMMANDS, GoOn, Next
from referee.core.catalogue import catalogue
from referee.core.events import CardShown
from referee.core.messages import Message, listed
from referee.core.umpire import Entry
from referee.core.views import MatchView
from referee.match.ears import Ears
from referee.match.match import Match
from referee.match.pace import READING, Pacer
from referee.table.announcer import Announcer
from referee.table.cues import announce

_LAST_CALL = 1.0
"""Seconds that hearing is given after the end, since a second cluck can still take back the winning call."""


class Terminal:
    def __init__(
        self,
        match: Match[Any],
        keyboard: Keyboard,
        ears: Ears,
        announcer: Announcer,
        arrivals: SimpleQueue[Arrival],
        pace: float | None,
        as_json: bool,
    ) -> None:
        self._match, self._keyboard, self._ears, self._announcer = match, keyboard, ears, announcer
        self._arrivals, self._pace, self._as_json = arrivals, pace, as_json
        self._view = match.view()
        self._lines: deque[str | None] = deque()
        self._scripted = not (sys.stdin and sys.stdin.isatty())
        self._pacer = Pacer(0.0 if self._scripted else READING)
        self._changed_at = ears.now()
        self._warned: set[Message] = set()
        self._told_unsaved = False

    def play(self) -> None:
        match, typed_only = self._match, self._ears.deaf is not None
        match.recent = self._ears.recent
        self._announcer.prepare(match.rehearsal())
        self._note(self._keyboard.greeting(self._view, self._ears))
        self._note(Message("play-help", manual=self._pace is None))
        self._pacer.allow_reading(self._ears.now())
        self._show(None)
        threading.Thread(target=read_lines, args=(self._arrivals,), daemon=True).start()
        while self._view.phase != "over" or self._announcer.busy or match.now < self._changed_at + _LAST_CALL:
            arrival = self._arrivals.get()
            if isinstance(arrival, str | None):
                self._lines.append(arrival)
            else:
                self._apply(arrival)
                if self._ears.inputs > 1 and (entry := self._keyboard.follow(match, arrival, self._ears)):
                    self._apply(entry)
            while self._lines and self._wants_line():
                line = self._lines.popleft()
                if means_quit(line) if line else typed_only:
                    if self._may_stop(can_ask=bool(line) and not self._scripted):
                        return
                elif line:
                    self._type(line)
            if "turn" in self._view.can and self._pacer.due(self._ears.now(), self._pace, self._announcer.busy):
                self._apply(Next())

    def _may_stop(self, can_ask: bool) -> bool:
        if not (problem := self._match.unsaved()):
            self._note(Message("play-stopped"))
            return True
        asks, self._told_unsaved = can_ask and not self._told_unsaved, True
        complain(listed([problem, Message("play-unsaved-ask" if asks else "play-unsaved-lost")], "space"))
        return not asks

    def _wants_line(self) -> bool:
        """A person's line counts at once. A script's waits for the next card or question."""
        between_cards = "turn" in self._view.can and (self._pace is not None or self._pacer.asked)
        return not (self._scripted and (between_cards or self._view.phase == "over"))

    def _type(self, line: str) -> None:
        text, view = " ".join(line.casefold().split()).removeprefix(f"{catalogue().referee.casefold()} "), self._view
        text = (text and self._ears.vocabulary.command(text)) or text
        entries: list[Entry]
        if text in ("", "next") and "turn" in view.can:
            self._pacer.ask()
            return
        if text in ("", "next"):
            entries = [GoOn()] if view.phase == "paused" else []
        else:
            entries = [COMMANDS[text]] if text in COMMANDS else self._keyboard.entries_for(text, view, self._ears.now())
        if not self._apply(*entries) and text:
            self._note(self._keyboard.hint(view) or Message("play-does-nothing"))

    def _apply(self, *entries: Entry) -> bool:
        revision = self._match.revision
        for cue in self._match.apply(*entries):
            announce(self._announcer, cue)
            self._pacer.note(cue, self._ears.now())
            if cue.kind in ("swap", "corrected") and cue.text:
                self._note(cue.text)
        for warning in (*self._ears.warnings, self._view.warning):
            if warning and warning not in self._warned:
                self._warned.add(warning)
                warn(warning)
        if self._match.revision == revision:
            return False
        before, self._view = self._view, self._match.view()
        if self._view.phase != before.phase or self._view.last != before.last:
            self._changed_at = self._ears.now()
            self._pacer.restart(self._changed_at)
        self._show(before)
        return True

    def _show(self, before: MatchView | None) -> None:
        if self._as_json:
            print_json(self._view)
        else:
            self._keyboard.show(before, self._view, paced=self._pace is not None)
        if self._view.phase == "showing":
            self._apply(CardShown(self._ears.now()))

    def _note(self, text: Message) -> None:
        if self._as_json:
            complain(text)
        else:
            self._keyboard.say(text, "dim")
