"""Runs a dealt match in a terminal: one loop takes what is heard and what is typed, in the order that they come."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from referee.console.output import complain, print_json
from referee.core.events import CardShown, Event
from referee.games.parrattle.terminal.keyboard import HELP, entries_for, hint
from referee.games.parrattle.terminal.screen import Screen
from referee.match.actions import TurnCard
from referee.match.ears import Ears
from referee.match.log import Entry
from referee.match.match import Match
from referee.table.announcer import Announcer
from referee.table.cues import announce

Arrival = Event | str | None
"""An event, a typed line, or the end of the typing."""

_READING = 2.0
"""Seconds added before the first card and after a foul, to read what is on the screen."""
_LONGEST_LINE = 500


def read_lines(arrivals: SimpleQueue[Arrival]) -> None:
    # Unbuffered, because a thread that is still blocked in sys.stdin holds its lock as the program ends.
    with suppress(OSError, ValueError, AttributeError), os.fdopen(sys.stdin.fileno(), "rb", 0, closefd=False) as typed:
        while line := typed.readline(_LONGEST_LINE):
            arrivals.put(line.decode(errors="replace"))
    arrivals.put(None)


class Terminal:
    def __init__(
        self,
        match: Match[Any],
        ears: Ears,
        announcer: Announcer,
        arrivals: SimpleQueue[Arrival],
        pace: float | None,
        as_json: bool,
        follow: Callable[[Event], Entry | None] = lambda event: None,
    ) -> None:
        self._match, self._ears, self._announcer, self._arrivals = match, ears, announcer, arrivals
        self._pace, self._screen = pace, None if as_json else Screen()
        self._view, self._follow = match.view(), follow
        self._lines: deque[str | None] = deque()
        self._scripted = not (sys.stdin and sys.stdin.isatty())
        self._reading = 0.0 if self._scripted else _READING
        self._quiet_since = ears.now() + self._reading
        self._asked_for_card = False
        self._warned: set[object] = set()

    def play(self) -> None:
        match, typed_only = self._match, self._ears.deaf is not None
        match.recent = self._ears.recent
        self._announcer.prepare(match.umpire.rehearsal())
        limits = "/".join(dict.fromkeys(f"{player['limit']:g}" for player in self._view["players"]))
        if typed_only:
            self._note(f"{self._ears.deaf} Type each call (blue, parra-red, cluck) and Enter, within {limits} seconds.")
        else:
            self._note(f"Listening on {self._ears.name}. Say each call within {limits} seconds.")
        self._note(f"{'Enter turns a card. ' * (self._pace is None)}{HELP}")
        self._show(self._view | {"phase": None})
        threading.Thread(target=read_lines, args=(self._arrivals,), daemon=True).start()
        # A second cluck can still take back the winning call, so hearing is given a moment.
        while self._view["phase"] != "over" or self._announcer.busy or match.now < self._quiet_since + 1:
            arrival = self._arrivals.get()
            if isinstance(arrival, str | None):
                self._lines.append(arrival)
            else:
                self._apply(arrival)
                if entry := self._follow(arrival):
                    self._apply(entry)
            while self._lines and self._wants_line():
                line = self._lines.popleft()
                if line.strip().casefold() in ("quit", "exit", "q") if line else typed_only:
                    self._note("Stopped. `referee play --resume` goes on from here.")
                    return
                if line:
                    self._type(line)
            self._turn_when_due()

    def _wants_line(self) -> bool:
        """A person's line counts at once. A script's waits for the next card or question."""
        between_cards = self._view["phase"] == "ready" and (self._pace is not None or self._asked_for_card)
        return not (self._scripted and (between_cards or self._view["phase"] == "over"))

    def _type(self, line: str) -> None:
        entries = entries_for(line, self._view, self._ears.now())
        if entries == [TurnCard()] and self._view["phase"] == "ready":
            self._asked_for_card = True
        elif not self._apply(*entries) and line.strip():
            self._note(hint(self._view) or "That does nothing just now.")

    def _turn_when_due(self) -> None:
        now = self._ears.now()
        if self._announcer.busy:
            self._quiet_since = max(self._quiet_since, now)
            return
        due = self._asked_for_card or (self._pace is not None and now >= self._quiet_since + self._pace)
        if due and self._view["phase"] == "ready":
            self._apply(TurnCard())

    def _apply(self, *entries: Entry) -> bool:
        revision = self._match.revision
        for cue in self._match.apply(*entries):
            announce(self._announcer, cue)
            if cue.kind in ("swap", "corrected"):
                self._note(cue.text)
        for warning in {*self._ears.warnings, self._view["warning"]} - {None} - self._warned:
            self._warned.add(warning)
            complain(f"warning: {warning}")
        if self._match.revision == revision:
            return False
        before, self._view = self._view, self._match.view()
        if self._view["phase"] != before["phase"] or self._view["last"] != before["last"]:
            new_round = self._view["round"] != before["round"]
            self._quiet_since, self._asked_for_card = self._ears.now() + self._reading * new_round, False
        self._show(before)
        return True

    def _show(self, before: dict[str, Any]) -> None:
        view, screen = self._view, self._screen
        moved = view["phase"] != before["phase"]
        if screen is None:
            print_json(view)
        else:
            last, old = view["last"], before["last"]
            undone = old and (not last or last["turn"] < old["turn"])
            if last != old and not undone and view["phase"] != "race":
                screen.verdict(last)
            if view["phase"] == "showing":
                screen.table(view)
            elif moved and view["phase"] not in ("ready", "listening"):
                screen.say(f"{view['prompt']} {hint(view) or ''}".strip(), "bold")
            elif moved and view["phase"] == "ready" and self._pace is None:
                screen.say(view["prompt"], "dim")
        if view["phase"] == "showing":
            self._apply(CardShown(self._ears.now()))

    def _note(self, text: str) -> None:
        if self._screen:
            self._screen.say(text, "dim")
        else:
            complain(text)
