"""Counting in a terminal."""

from counting.umpire import Say, umpire_for
from referee.console.terminal import Keyboard
from referee.core.messages import Message


class CountingKeyboard(Keyboard):
    def umpire(self, setup, typed_only):
        return umpire_for(setup)

    def greeting(self, view, ears):
        return Message("counting-tagline")

    def entries_for(self, text, view, now):
        return [Say(number=int(text))] if text.isdecimal() else []

    def show(self, before, view, paced):
        if before and view.last != before.last and view.last and view.last.verdict == "foul":
            self.say(view.last.why, "red")
        self.say(view.prompt, "bold")
