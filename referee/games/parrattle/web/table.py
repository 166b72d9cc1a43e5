"""What the table needs for Parrattle alone: its set-up, tapped calls, and the ruling on two top cards."""

import asyncio
from typing import Any, Literal

from referee.core.house import LONGEST_NAME
from referee.games.parrattle import Setup, house_rules, settle_argument, start_match
from referee.games.parrattle.rules.house import FEWEST_PLAYERS, MOST_PLAYERS, OPTIONS
from referee.games.parrattle.typed import typed_sounds
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.table.sound import Sound

_SWITCH = {"on": "on", "off": "off"}
_OFFERED = {
    "limit": {f"{seconds:g}": f"{seconds:g} s" for seconds in (1.5, 2, 3, 4, 5, 7, 10, 20)},
    "tie": {f"{seconds:g}": f"{seconds:g} s" for seconds in (0, 0.05, 0.1, 0.2)},
    "cards-each": {"0": "all"} | {str(cards): str(cards) for cards in (3, 5, 10, 15)},
}
"""The values in the page's menus, each with its text. Any other rule is a switch."""


def _menu(rule: dict[str, Any]) -> dict[str, Any]:
    usual = f"{rule['default']:g}" if rule["span"] else "on" if rule["default"] else "off"
    return rule | {"usual": usual, "choices": list(_OFFERED.get(rule["name"], _SWITCH).items())}


class Parrattle(Part):
    name = "parrattle"

    def __init__(self, play: Play, sound: Sound, preferences: Preferences, seed: int | None) -> None:
        self._play, self._sound, self._preferences, self._seed = play, sound, preferences, seed
        self._view = {
            "limits": {"least": FEWEST_PLAYERS, "most": MOST_PLAYERS, "nameLength": LONGEST_NAME},
            "house_rules": [_menu(rule) for rule in house_rules()],
        }

    def view(self) -> object:
        return self._view

    @action
    async def start(
        self, players: list[str], mode: Literal["dealt", "real"], first: int, forbidden: list[str] | None = None
    ) -> None:
        if self._play.match:  # A double click.
            return
        stored = self._preferences.stored
        rules = self._preferences.rules_among(OPTIONS, players)
        setup = Setup(players, mode, rules, first, forbidden, self._seed, stored.keep_sound)
        match = await asyncio.to_thread(start_match, setup, self._play.matches)
        await self._preferences.remember(players=players, mode=mode)
        await self._play.open(match)

    @action
    def call(self, text: str, at: float) -> None:
        """A call that was tapped at that `time.monotonic()` moment."""
        self._play.apply(*typed_sounds(text, self._sound.place(at)))

    @action
    def argue(
        self, card: str, other: str | None, forbidden: list[str], previous: str | None, animals: bool
    ) -> dict[str, Any]:
        return settle_argument(card, other, forbidden, previous, [] if animals else ["identical-animals=off"])
