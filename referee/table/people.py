"""The players on the home screen: who sits at the table, and each one's name, colour, language and age."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from referee.core.errors import RefereeError
from referee.core.house import LANGUAGE, YOUNG
from referee.core.languages import language_of
from referee.core.players import check_names, player_id, same_name
from referee.match.renaming import rename_in_matches
from referee.store.progress import Progress
from referee.store.voices import kept_voices
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.table.roster import COLOURS, Roster, renamed

Keeper = Callable[[str, str | None], Awaitable[None]]
"""Moves what a part keeps of a player to their new name. With none, it deletes it."""


@dataclass(frozen=True)
class PersonView:
    name: str
    colour: str | None
    language: str | None
    young: bool
    own_rules: bool


@dataclass(frozen=True)
class PeopleView:
    known: list[PersonView]
    arrivals: list[str]
    """Guests who have joined by phone, for the home screen to seat."""
    colours: tuple[str, ...] = COLOURS


class People(Part):
    name = "people"

    def __init__(self, play: Play, preferences: Preferences) -> None:
        self._play, self._preferences, self.roster = play, preferences, Roster(preferences)
        self.keepers: list[Keeper] = []
        self.lineup = list(preferences.stored.players)
        """The names on the home screen."""
        self._arrivals: list[str] = []

    def view(self) -> PeopleView:
        known = [self._person_view(person.name) for _, person in sorted(self.roster.people.items())]
        return PeopleView(known, self._arrivals)

    async def run(self) -> None:
        """Whoever has rules, progress or a voice from before there was a roster is put on it."""
        with suppress(RefereeError):
            await self.roster.meet([*self._preferences.stored.players, *self.roster.with_rules()])
            await self.roster.meet(voice.name for voice in await asyncio.to_thread(kept_voices))
            await self.roster.meet(await asyncio.to_thread(Progress().players))

    async def arrive(self, name: str) -> None:
        await self.roster.meet([name])
        if not any(same_name(name, other) for other in (*self.lineup, *self._arrivals)):
            self._arrivals = [*self._arrivals, name]

    async def clear(self) -> None:
        self.lineup, self._arrivals = [], []
        await self._preferences.save(players=[])

    @action
    def seat(self, players: Annotated[list[str], Field(max_length=20)]) -> None:
        self.lineup = [name for name in players if name.strip()]
        self._arrivals = [name for name in self._arrivals if player_id(name) not in map(player_id, players)]

    @action
    async def change(
        self, name: str, colour: str | None = None, language: str | None = None, young: bool | None = None
    ) -> None:
        """Only what is named changes."""
        [name] = check_names([name])
        await self.roster.meet([name])
        if colour in COLOURS:
            await self.roster.paint(name, colour)
        if language is not None:
            await self.roster.set_rule(name, LANGUAGE, language_of(language[:40]))
        if young is not None:
            await self.roster.set_rule(name, YOUNG, young)

    @action
    async def rename(self, old: str, new: str) -> None:
        [new] = check_names([new])
        if not same_name(old, new) and player_id(new) in {*self.roster.people, *map(player_id, self.lineup)}:
            raise RefereeError("players-name-taken", name=new)
        await self._move(old, new)

    @action
    async def delete(self, name: str) -> None:
        await self._move(name, None)

    async def _move(self, old: str, new: str | None) -> None:
        """Each step can be taken twice, and the roster comes last, so a change that failed can be asked for again."""
        check_names([old])
        if self._play.match:
            raise RefereeError("players-in-a-match")
        await asyncio.to_thread(rename_in_matches, self._play.matches, old, new, self._preferences.games)
        await asyncio.to_thread(Progress().rename, old, new)
        await asyncio.to_thread(self._play.voices.rename, old, new)
        for keeper in self.keepers:
            await keeper(old, new)
        await self.roster.rename(old, new)
        self.lineup, self._arrivals = renamed(self.lineup, old, new), renamed(self._arrivals, old, new)
        self._play.edits += 1

    def _person_view(self, name: str) -> PersonView:
        rules = self.roster.rules_of(name)
        own = bool(rules.keys() - {LANGUAGE, YOUNG})
        return PersonView(name, self.roster.colour_of(name), rules.get(LANGUAGE), rules.get(YOUNG) == "on", own)
