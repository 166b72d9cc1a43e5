"""A dealt game in a terminal: what a typed line means, and what is drawn."""

import re
from dataclasses import replace
from typing import Any

from referee.console.terminal import Keyboard
from referee.core import game
from referee.core.errors import RefereeError
from referee.core.events import Event
from referee.core.messages import Message, listed
from referee.core.players import seat_of
from referee.core.umpire import Entry, Umpire
from referee.core.window import REACTION
from referee.games.parrattle.actions import Losers, Swap
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.races import RaceWatch
from referee.games.parrattle.rules.cards import word
from referee.games.parrattle.setup import Setup
from referee.games.parrattle.terminal.cards import CardScreen
from referee.games.parrattle.typed import in_english, split_names, typed_sounds
from referee.games.parrattle.views import ParrattleView
from referee.match.ears import Ears
from referee.match.match import Match

TYPING_LIMIT = 8
"""Seconds. A typed call is timed at the Enter key, and "parra-purple" takes a slow typist five."""


def _losers(text: str, players: list[str]) -> list[Entry]:
    numbers = {str(seat + 1): seat for seat in range(len(players))}
    for names in ([text], split_names(text), text.split()):
        try:
            seats = {numbers[name] if name in numbers else seat_of(name, players) for name in names}
        except RefereeError:
            continue
        return [Losers(seats=tuple(seats))]
    return []


class ParrattleKeyboard(CardScreen, Keyboard):
    def __init__(self) -> None:
        super().__init__()
        self._watch = RaceWatch()

    def umpire(self, setup: game.Setup, typed_only: bool) -> Umpire[Any]:
        rules = [f"limit={TYPING_LIMIT}", *setup.rules] if typed_only else setup.rules
        umpire = umpire_for(replace(Setup(**vars(setup)), rules=rules))
        if umpire.house.buzzers:
            raise RefereeError("parrattle-error-no-buzzers")
        return umpire

    def greeting(self, view: ParrattleView, ears: Ears) -> Message:
        limits = "/".join(dict.fromkeys(f"{player.limit:g}" for player in view.players))
        if ears.deaf:
            return Message("parrattle-terminal-type", deaf=ears.deaf, limits=limits)
        return Message("parrattle-terminal-listening", microphone=ears.name, limits=limits)

    def hint(self, view: ParrattleView) -> Message | None:
        if view.phase == "swap":
            first, second = map(word, view.forbidden)
            return Message("parrattle-terminal-hint-swap", first=first, second=second)
        if view.phase == "race":
            numbered = enumerate(view.players, 1)
            seats = (Message("parrattle-terminal-seat", number=number, player=one.name) for number, one in numbered)
            return Message("parrattle-terminal-hint-race", seats=listed(seats, "comma"))
        return Message("parrattle-terminal-hint-unsure") if view.phase == "unsure" else super().hint(view)

    def entries_for(self, text: str, view: ParrattleView, now: float) -> list[Entry]:
        if view.phase == "race":
            return _losers(text, [player.name for player in view.players])
        if view.phase == "swap":
            # Where the call was not made out, the colour that comes in is named as well.
            named = re.findall(r"\w+", in_english(text))
            into = next((colour for colour in named if colour in view.swap_choices), None)
            return [Swap(out=colour, into=into) for colour in named if colour in view.forbidden]
        # A line from a pipe comes sooner than any person could answer.
        return [*typed_sounds(text, max(now, view.clock.shown + 2 * REACTION), self.languages)] if view.clock else []

    def show(self, before: ParrattleView | None, view: ParrattleView, paced: bool) -> None:
        last, old = view.last, (before or view).last
        undone = old and (not last or last.turn < old.turn)
        if last and last != old and not undone and view.phase != "race":
            self.verdict(last)
        if view.phase == "showing":
            self.table(view)
        elif view.prompt and not (before and before.phase == view.phase):
            if view.phase not in ("ready", "listening"):
                self.say(listed(filter(None, (view.prompt, self.hint(view))), "space"), "bold")
            elif view.phase == "ready" and not paced:
                self.say(view.prompt, "dim")

    def follow(self, match: Match[Any], event: Event, ears: Ears) -> Entry | None:
        look = self._watch.on_event(match, event)
        return look.timed(ears) if look else None
