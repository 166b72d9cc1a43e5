"""Hands on phones, for any game whose umpire has `Hands`.

Each seat is a `Hub` of its own, with one part, and a seat's token is the only way to it. So a phone has no way to name
another seat, or any of the table's actions. As at the table, one page has a seat at a time: if a code is scanned
twice, the first phone is told.
"""

import asyncio
import secrets
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any

import segno
from fastapi import WebSocket, status
from pydantic import Field

from referee.core.errors import RefereeError
from referee.match.match import Hands, Match
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.ui.web.hub import REFRESH, Hub
from referee.ui.web.lan import Lan, home_addresses

TOKEN_BYTES = 16
"""Too many to guess, and few enough for a QR code that a phone reads from across the table."""
_TABLES_OWN = ("id", "warning", "turns")
"""What a phone has no use for."""


@lru_cache(32)
def _qr(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix]


def _dealt(play: Play) -> tuple[Match[Any], Hands[Any]] | None:
    match = play.match
    return (match, match.umpire) if match and isinstance(match.umpire, Hands) and match.umpire.holders() else None


class Seat(Part):
    """All that a phone can see and do. `place` gives its seat in the match that is on, if it has one."""

    name = "seat"

    def __init__(self, play: Play, place: Callable[[], int | None], valid: Callable[[], bool]) -> None:
        self._play, self._place, self._valid = play, place, valid

    def view(self) -> object:
        if (seat := self._place()) is None or not (dealt := _dealt(self._play)):
            return {"valid": self._valid(), "match": None, "own": None}
        match, hands = dealt
        public = {name: value for name, value in self._play.shown_match.items() if name not in _TABLES_OWN}
        return {"valid": True, "match": public, "own": hands.seat_view(match.state, seat)}

    @action
    def play(self, play: Annotated[str, Field(max_length=400)]) -> None:
        if (seat := self._place()) is None or not (dealt := _dealt(self._play)):
            raise RefereeError("This phone has no seat in the game. Scan your code on the table's screen.")
        self._play.apply(dealt[1].seat_action(seat, play))


class Phones(Part):
    name = "phones"

    def __init__(self, play: Play, preferences: Preferences, address: str | None = None) -> None:
        """With an `address`, that is the only one on which phones may be served."""
        self._play, self._preferences, self._address = play, preferences, address
        self._lan: Lan | None = None
        self._switching = asyncio.Lock()
        self._hubs: dict[str, Hub] = {}
        """By token."""
        self._match: Match[Any] | None = None
        self._seats: dict[str, int] = {}
        """By name, in that match."""

    def view(self) -> object:
        seats = [self._seat_view(name, seat) for name, seat in self._seated().items()]
        return {"address": self._lan.address if self._lan else None, "seats": seats}

    @action
    async def addresses(self) -> list[str]:
        return [self._address] if self._address else await asyncio.to_thread(home_addresses)

    @action
    async def switch(self, on: bool, address: str | None = None) -> None:
        async with self._switching:
            await self._stop()
            if on:
                known = await self.addresses()
                if not known or address not in (None, *known):
                    raise RefereeError("This computer is not on a home network. Join the phones' Wi-Fi, and try again.")
                self._lan = Lan(address or known[0], self.serve)

    @action
    async def renew(self, name: str) -> None:
        """Gives that player a new token, and takes their seat from any phone that has the old one."""
        if name in self._seated():
            await self._preferences.remember(seat_tokens=self._tokens | {name: secrets.token_urlsafe(TOKEN_BYTES)})

    async def serve(self, socket: WebSocket) -> None:
        given = socket.query_params.get("seat", "").encode()
        for name, token in self._tokens.items():
            if secrets.compare_digest(given, token.encode()):
                return await self._hub(name, token).serve(socket)
        await socket.accept()
        return await socket.close(status.WS_1008_POLICY_VIOLATION, "That is the code of no seat.")

    async def run(self) -> None:
        try:
            while True:
                await self.hand_out()
                for hub in self._hubs.values():
                    hub.refresh()
                await asyncio.sleep(REFRESH)
        finally:
            await self._stop()

    async def hand_out(self) -> None:
        """The same people keep their tokens from game to game. With anyone else at the table, all get new ones."""
        if (names := self._seated()) and set(names) != set(self._tokens):
            await self._preferences.remember(seat_tokens={name: secrets.token_urlsafe(TOKEN_BYTES) for name in names})

    @property
    def _tokens(self) -> dict[str, str]:
        return self._preferences.stored.seat_tokens

    def _seated(self) -> dict[str, int]:
        if self._play.match is not self._match:
            dealt, self._match = _dealt(self._play), self._play.match
            self._seats = {name: seat for seat, name in dealt[1].holders().items()} if dealt else {}
        return self._seats

    def _hub(self, name: str, token: str) -> Hub:
        def valid() -> bool:
            return self._tokens.get(name) == token

        def place() -> int | None:
            return self._seated().get(name) if valid() and set(self._seated()) == set(self._tokens) else None

        if token not in self._hubs:
            self._hubs = {old: hub for old, hub in self._hubs.items() if hub.watched or old in self._tokens.values()}
            self._hubs[token] = Hub()
            self._hubs[token].add(Seat(self._play, place, valid))
        return self._hubs[token]

    def _seat_view(self, name: str, seat: int) -> dict[str, object]:
        """A code is on show only while its seat has no phone."""
        token = self._tokens.get(name)
        joined = token in self._hubs and self._hubs[token].watched
        # After the #, the token stays out of requests for files, and out of any Referer.
        url = f"{self._lan.url}#{token}" if self._lan and token and not joined else None
        return {"seat": seat, "name": name, "joined": joined, "url": url, "qr": _qr(url) if url else None}

    async def _stop(self) -> None:
        lan, self._lan = self._lan, None
        if lan:
            await lan.close()
