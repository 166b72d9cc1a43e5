"""What the table needs for Pablo alone: its set-up, and ears for the songs of a match."""

import asyncio
from typing import Any, Literal

from referee.core.house import LONGEST_NAME
from referee.games.pablo.rules.cards import Language
from referee.games.pablo.rules.game import FEWEST_PLAYERS, MOST_PLAYERS, TARGETS
from referee.games.pablo.rules.house import OPTIONS
from referee.games.pablo.setup import Setup, Target, usual_rules
from referee.games.pablo.stage import Performance
from referee.games.pablo.take import LONGEST, Take
from referee.games.pablo.umpire import FullUmpire, PabloUmpire, start_match
from referee.games.pablo.view import faces
from referee.games.pablo.web.songs import TICK, Songs
from referee.match.actions import Move, SongHeard
from referee.match.match import Match
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.preferences import Preferences

HEAD_START = 2.0
"""Seconds before the key that count as part of the song. People start singing, and then reach for it."""
TAKES_KEPT = 3
"""Songs whose sound can still be searched for another card, after an undo."""


class Pablo(Part):
    name = "pablo"

    def __init__(self, play: Play, songs: Songs, preferences: Preferences, seed: int | None) -> None:
        self._play, self._songs, self._preferences, self._seed = play, songs, preferences, seed
        self._match: Match[Any] | None = None
        self._takes: dict[float, Take] = {}
        """By when their songs began."""
        self._peek: int | None = None
        self._fixed: dict[str, object] = {
            "limits": {"least": FEWEST_PLAYERS, "most": MOST_PLAYERS, "nameLength": LONGEST_NAME},
            "targets": list(TARGETS.items()),
            "house_rules": [
                {"name": name, "help": rule.help, "choices": [["on", "on"], ["off", "off"]]}
                | {"usual": "on" if usual_rules()[name] else "off"}
                for name, rule in OPTIONS.items()
            ],
        }

    def view(self) -> object:
        match, (_, take) = self._match, self._latest()
        hand = None
        if self._peek is not None and match and isinstance(match.umpire, FullUmpire):
            hand = match.umpire.seat_view(match.state, self._peek)
        return self._fixed | {
            "quiet": round(take.quiet, 1) if take and take.end is None else None,
            "peek": hand,
        }

    @action
    async def start(
        self,
        players: list[str],
        mode: Literal["dealt", "real"],
        target: Target,
        arbiter: int,
        language: Language,
        first: int | None = None,
    ) -> None:
        if self._play.match:  # A double click.
            return
        stored, rules = self._preferences.stored, self._preferences.rules_among(OPTIONS, players)
        deck, seed = stored.pablo_deck, self._seed
        setup = Setup(players, mode, target, arbiter, first, language, rules, deck, seed, stored.keep_sound)
        match = await asyncio.to_thread(start_match, setup, self._play.matches)
        chosen = stored.pablo.model_copy(update={"target": target, "language": language, "arbiter": players[arbiter]})
        await self._preferences.remember(players=players, mode=mode, pablo=chosen)
        await self._play.open(match)

    @action
    def words(self) -> list[dict[str, Any]]:
        """The match's deck, for completing the words of real cards."""
        umpire = self._play.match.umpire if self._play.match else None
        if isinstance(umpire, PabloUmpire) and umpire.opening.mode == "real":
            return faces(umpire.opening, umpire.opening.numbers)
        return []

    @action
    def peek(self, seat: int | None = None) -> None:
        """Shows one hand on the table's own screen, for a player with no phone. With no seat, hides it again."""
        self._peek = seat if seat in range(len(self._play.shown_match.get("players", ()))) else None

    async def run(self) -> None:
        """Hearing may take seconds, so a loop of its own notes when songs start and end."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self._listen())
            while True:
                self._watch()
                await asyncio.sleep(TICK)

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
            take = self._songs.begin(earlier=earlier)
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
                    self._play.apply(SongHeard(began=song.began, deaf="The referee no longer has the song’s sound."))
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
                    self._play.apply(Move(play="done", seat=now.song.singer))
