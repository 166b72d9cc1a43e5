"""Hands on phones, for any game whose umpire names `holders`.

Each seat is a `Hub` of its own, with one part, and a seat's token is the only way to it. So a phone has no way to name
another seat, or any of the table's actions. As at the table, one page has a seat at a time: if a code is scanned
twice, the first phone is told.
"""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any

import segno
from fastapi import WebSocket, status
from pydantic import Field, JsonValue

from referee.core.actions import SeatAction
from referee.core.errors import RefereeError
from referee.core.players import Player, player_id
from referee.core.views import MatchView
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.ui.web.hub import REFRESH, Hub
from referee.ui.web.lan import Lan, home_addresses

TOKEN_BYTES = 16
"""Too many to guess, and few enough for a QR code that a phone reads from across the table."""


@dataclass(frozen=True)
class SeatView:
    valid: bool
    match: MatchView | None = None
    own: Any = None
    """The umpire's `seat_view`."""


@dataclass(frozen=True)
class PhoneView:
    seat: int
    name: str
    joined: bool
    url: str | None
    qr: list[str] | None


@dataclass(frozen=True)
class PhonesView:
    address: str | None
    seats: list[PhoneView]


@lru_cache(32)
def _qr(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix]


class Seat(Part):
    """All that a phone can see and do. `place` gives its seat in the match that is on, if it has one."""

    name = "seat"

    def __init__(self, play: Play, place: Callable[[], int | None], valid: Callable[[], bool]) -> None:
        self._play, self._place, self._valid = play, place, valid

    def view(self) -> SeatView:
        seat, match, shown = self._place(), self._play.match, self._play.shown_match
        if seat is None or not match or not shown:
            return SeatView(self._valid())
        public = replace(shown, id=None, warning=None, turns=())
        return SeatView(True, public, match.umpire.seat_view(match.state, seat))

    @action
    def act(self, step: dict[str, JsonValue]) -> None:
        """`step` is one of the game's actions for a player. Whatever seat it names, it is made for this one."""
        if (seat := self._place()) is None or not self._play.match:
            raise RefereeError("table-no-seat")
        own = self._play.match.umpire.parse_action(step | {"seat": seat})
        if not isinstance(own, SeatAction):
            raise RefereeError("table-not-for-a-phone")
        self._play.apply(own)

    @action
    def play(self, play: Annotated[str, Field(max_length=400)]) -> None:
        """The same for a move in the game's own spelling."""
        self.act({"type": "move", "play": play})


class Phones(Part):
    name = "phones"

    def __init__(self, play: Play, preferences: Preferences, address: str | None = None) -> None:
        """With an `address`, that is the only one on which phones may be served."""
        self._play, self._preferences, self._address = play, preferences, address
        self._lan: Lan | None = None
        self._switching = asyncio.Lock()
        self._hubs: dict[str, Hub] = {}
        """By token."""
        self._tokens = {player_id(name): token for name, token in preferences.stored.seat_tokens.items()}
        """By player. They are this table's own, whatever another table stores meanwhile."""

    def view(self) -> PhonesView:
        seats = [self._phone_view(seat, player) for seat, player in self._seated().values()]
        return PhonesView(self._lan.address if self._lan else None, seats)

    @action
    async def addresses(self) -> list[str]:
        return [self._address] if self._address else await asyncio.to_thread(home_addresses)

    @action
    async def switch(self, on: bool, address: str | None = None) -> None:
        async with self._switching:
            await self.close()
            if on:
                known = await self.addresses()
                if not known or address not in (None, *known):
                    raise RefereeError("table-no-network")
                self._lan = Lan(address or known[0], self.serve)

    @action
    async def renew(self, name: str) -> None:
        """Gives that player a new token, and takes their seat from any phone that has the old one."""
        if player_id(name) in self._seated():
            await self._keep(self._tokens | {player_id(name): secrets.token_urlsafe(TOKEN_BYTES)})

    async def serve(self, socket: WebSocket) -> None:
        given = socket.query_params.get("seat", "").encode()
        for id, token in self._tokens.items():
            if secrets.compare_digest(given, token.encode()):
                return await self._hub(id, token).serve(socket)
        await socket.accept()
        return await socket.close(status.WS_1008_POLICY_VIOLATION, "That is the code of no seat.")

    async def run(self) -> None:
        while True:
            await self.hand_out()
            for hub in self._hubs.values():
                hub.refresh()
            await asyncio.sleep(REFRESH)

    async def close(self) -> None:
        lan, self._lan = self._lan, None
        if lan:
            await lan.close()

    async def hand_out(self) -> None:
        """The same people keep their tokens from game to game. With anyone else at the table, all get new ones."""
        if (seated := self._seated()) and set(seated) != set(self._tokens):
            await self._keep({id: secrets.token_urlsafe(TOKEN_BYTES) for id in seated})

    async def _keep(self, tokens: dict[str, str]) -> None:
        self._tokens = tokens
        await self._preferences.remember(seat_tokens=tokens)

    def _seated(self) -> dict[str, tuple[int, Player[Any]]]:
        """By id, each player who holds a hand, and their seat."""
        if not (match := self._play.match):
            return {}
        players = match.umpire.opening.players
        return {players[seat].id: (seat, players[seat]) for seat in match.umpire.holders()}

    def _hub(self, id: str, token: str) -> Hub:
        def valid() -> bool:
            return self._tokens.get(id) == token

        def place() -> int | None:
            seated = self._seated()
            return seated[id][0] if valid() and set(seated) == set(self._tokens) else None

        if token not in self._hubs:
            self._hubs = {old: hub for old, hub in self._hubs.items() if hub.watched or old in self._tokens.values()}
            self._hubs[token] = Hub()
            self._hubs[token].add(Seat(self._play, place, valid))
        return self._hubs[token]

    def _phone_view(self, seat: int, player: Player[Any]) -> PhoneView:
        """A code is on show only while its seat has no phone."""
        token = self._tokens.get(player.id)
        joined = token in self._hubs and self._hubs[token].watched
        # After the #, the token stays out of requests for files, and out of any Referer.
        url = f"{self._lan.url}#{token}" if self._lan and token and not joined else None
        return PhoneView(seat, player.name, joined, url, _qr(url) if url else None)
