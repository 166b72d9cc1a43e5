"""Recording a pack on the page, through the same microphone as a game."""

import asyncio
from collections import defaultdict

from referee.core.events import Event
from referee.core.players import player_id
from referee.games.parrattle.practice.packs import Prompt, parse_call
from referee.games.parrattle.practice.shelf import Shelf
from referee.games.parrattle.practice.studio import Studio, TakeView
from referee.games.parrattle.rules.cards import parse_card, parse_pawns
from referee.table.part import Part, action
from referee.table.table import Table


class Recorder(Part):
    """Each player's takes stay until they are saved, so a closed dialog or a reload loses nothing."""

    name = "studio"

    def __init__(self, table: Table) -> None:
        self._sound, self._learner = table.sound, table.learner
        self._studios: defaultdict[str, Studio] = defaultdict(Studio)
        table.people.keepers.append(self._rename)

    @property
    def _player(self) -> str:
        return practising.player if (practising := self._learner.view()) else ""

    @property
    def _studio(self) -> Studio:
        return self._studios[player_id(self._player)]

    def view(self) -> list[TakeView]:
        return self._studio.view()

    def on_event(self, event: Event) -> None:
        self._studio.hear(event, self._sound.ears)

    def on_unseen(self) -> None:
        self.stop()

    @action
    def record(self, line: int) -> None:
        self._studio.record(line, self._sound.ears)

    @action
    def stop(self) -> None:
        self._studio.stop()

    @action
    def play(self, line: int) -> None:
        if (take := self._studio.line(line).take) is not None:
            self._sound.ears.hush()
            self._sound.ears.play(take)

    @action
    def add(self, card: str, other: str | None, forbidden: list[str], previous: str | None) -> int:
        beside, before = parse_card(other) if other else None, parse_call(previous) if previous else None
        return self._studio.add(Prompt(parse_card(card), parse_pawns("+".join(forbidden)), beside, before))

    @action
    def drop(self, line: int) -> None:
        self._studio.drop(line)

    @action
    async def save(self, title: str) -> str:
        self.stop()
        player = self._player
        id = await asyncio.to_thread(self._studio.save, title, Shelf(), player or None)
        del self._studios[player_id(player)]
        return id

    async def _rename(self, old: str, new: str | None) -> None:
        if (studio := self._studios.pop(player_id(old), None)) and new:
            self._studios[player_id(new)] = studio
