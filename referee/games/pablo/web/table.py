"""What the table needs for Pablo alone: its set-up, and ears for the songs of a match."""

import asyncio
from dataclasses import dataclass
from typing import Any, get_args

from referee.core.game import Mode
from referee.core.languages import Language
from referee.core.messages import Message
from referee.core.players import same_name
from referee.games.pablo import GAME
from referee.games.pablo.actions import Done, SongHeard
from referee.games.pablo.choices import Choices
from referee.games.pablo.setup import Setup, umpire_for
from referee.games.pablo.state import Performance, Target
from referee.games.pablo.take import LONGEST, Take
from referee.games.pablo.umpire import FullUmpire, PabloUmpire, invitation
from referee.games.pablo.views import EntryView, HandView, entries, target_name
from referee.games.pablo.web.deck import PabloDeck
from referee.games.pablo.web.drill import PabloDrill
from referee.games.pablo.web.songs import TICK, Songs
from referee.match.match import Match
from referee.table.cues import announce
from referee.table.part import Part, action
from referee.table.setup import SetupView, limits, rule_menus
from referee.table.table import Table

HEAD_START = 2.0
"""Seconds before the key that count as part of the song. People start singing, and then reach for it."""
TAKES_KEPT = 3
"""Songs whose sound can still be searched for another card, after an undo."""


@dataclass(frozen=True)
class ChoicesView:
    target: Target
    language: Language
    arbiter: str
    records: dict[str, int]
    fresh: bool
    """No language has been chosen yet, so the page offers its own."""


@dataclass(frozen=True, kw_only=True)
class PabloSetupView(SetupView):
    targets: list[tuple[int, Message]]
    choices: ChoicesView
    quiet: float | None
    """Seconds since the last singing, while a song is being heard."""
    peek: HandView | None


class PabloTable(Part):
    name = "pablo"

    def __init__(self, table: Table, songs: Songs, deck: PabloDeck) -> None:
        self._play, self._preferences, self._songs, self._deck = table.play, table.preferences, songs, deck
        self._sound = table.sound
        self._match: Match[Any] | None = None
        self._takes: dict[float, Take] = {}
        """By when their songs began."""
        self._peek: int | None = None
        table.people.keepers.append(self._rename)

    def view(self) -> PabloSetupView:
        match, (_, take), chosen = self._match, self._latest(), self._preferences.choices(GAME, Choices)
        hand = None
        if self._peek is not None and match and isinstance(match.umpire, FullUmpire):
            hand = match.umpire.seat_view(match.state, self._peek)
        return PabloSetupView(
            limits=limits(GAME),
            house_rules=rule_menus(GAME),
            targets=[(points, target_name(points)) for points in get_args(Target) if points != "hasty"],
            choices=ChoicesView(chosen.target, chosen.language, chosen.arbiter, chosen.records, not chosen.arbiter),
            quiet=round(take.quiet, 1) if take and take.end is None else None,
            peek=hand,
        )

    @action
    async def start(
        self, players: list[str], mode: Mode, target: Target, arbiter: int, language: Language, first: int | None = None
    ) -> None:
        deck = await self._deck.cards()
        setup = Setup(players, mode, first=first, target=target, arbiter=arbiter, language=language, deck=deck)
        if await self._play.start(GAME, setup, umpire_for):
            if mode == "real" and not self._sound.ears.deaf:
                announce(self._sound.announcer, invitation(players, None if target == "hasty" else first))
            chosen = {"target": target, "language": language, "arbiter": players[arbiter]}
            await self._preferences.choose(GAME, self._preferences.choices(GAME, Choices).model_copy(update=chosen))

    @action
    def words(self) -> list[EntryView]:
        """The match's deck, for completing the words of real cards."""
        umpire = self._play.match.umpire if self._play.match else None
        if isinstance(umpire, PabloUmpire) and umpire.opening.mode == "real":
            return entries(umpire.opening)
        return []

    @action
    def peek(self, seat: int | None = None) -> None:
        """Shows one hand on the table's own screen, for a player with no phone. With no seat, hides it again."""
        shown = self._play.shown_match
        self._peek = seat if shown and seat in range(len(shown.players)) else None

    async def run(self) -> None:
        """Hearing may take seconds, so a loop of its own notes when songs start and end."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self._listen())
            while True:
                self._watch()
                await asyncio.sleep(TICK)

    async def _rename(self, old: str, new: str | None) -> None:
        if same_name((chosen := self._preferences.choices(GAME, Choices)).arbiter, old):
            await self._preferences.choose(GAME, chosen.model_copy(update={"arbiter": new or "?"}))

    def _latest(self) -> tuple[Performance | None, Take | None]:
        song = self._match.state.latest if self._match and self._match is self._play.match else None
        return song, self._takes.get(song.began) if song else None

    def _watch(self) -> None:
        match = self._play.match if self._play.match and isinstance(self._play.match.umpire, PabloUmpire) else None
        if match is not self._match:
            self._match, self._takes, self._peek = match, {}, None
        self._songs.need(self, match is not None)
        song, take = self._latest()
        singing = bool(match and song and song.singing and not match.paused)
        for other in self._takes.values():
            if other is not take or not singing:
                self._songs.end(other)
        if song and singing and (not take or take.end is not None):
            self._takes = dict(list(self._takes.items())[1 - TAKES_KEPT :]) | {song.began: self._begin(take)}

    def _begin(self, earlier: Take | None) -> Take:
        """A song that carries on is heard again from its start, unless that is long ago."""
        take = self._songs.begin(HEAD_START)
        if earlier and not earlier.deaf and take.start - earlier.start < LONGEST / 2:
            resumed, take = take.start, self._songs.begin(earlier=earlier)
            take.breaks = [*earlier.breaks, (earlier.end or resumed, resumed)]
        take.partial = bool(earlier and (earlier.partial or earlier.start != take.start))
        return take

    async def _listen(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            self._watch()
            song, take = self._latest()
            if not song or song.heard:
                continue
            if not take:
                if not song.singing:
                    self._play.apply(SongHeard(began=song.began, deaf=Message("pablo-why-no-sound")))
                continue
            finished = await self._songs.follow(take)
            heard = await self._songs.heard(take, song.began, song.song.laid) if finished and not song.singing else None
            self._watch()
            now, current = self._latest()
            if now and current is take:
                if heard and now.song.laid == song.song.laid:
                    self._play.apply(heard)
                elif now.singing and take.over:
                    # What was said since may be “you never sang moon!”.
                    take.end = take.fed
                    self._play.apply(Done(seat=now.song.singer))


def parts(table: Table) -> list[Part]:
    songs, deck = Songs(table.sound, table.engine), PabloDeck(table.preferences)
    return [songs, deck, PabloTable(table, songs, deck), PabloDrill(table, songs, deck)]
