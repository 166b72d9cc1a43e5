"""Phones at the table: one code to join, and a seat that lasts from game to game.

The table's code leads only to a `Door`, at which a guest asks for a name. A guest who is let in gets that player's
token. Each token leads to a `Hub` of its own, so a phone has no way to name another seat, or any of the table's
actions. As at the table, one page has a seat at a time.

A guest is let in at once, unless the seat already holds hidden cards or the host has sent that phone away before. Then
the host is asked.
"""

import asyncio
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count

import segno
from fastapi import WebSocket, status

from referee.core.errors import RefereeError
from referee.core.players import player_id
from referee.table.evening import Evening
from referee.table.part import Part, action
from referee.table.table import Table
from referee.ui.web.codes import Guesses, Tokens, new_code, same_secret
from referee.ui.web.door import Door
from referee.ui.web.hub import REFRESH, Hub
from referee.ui.web.lan import Lan, home_addresses
from referee.ui.web.seat import Seat

MOST_GUESTS = 16
"""Phones that have joined, and again phones at the door: twice the largest table."""
BARRED = 4429
"""The code with which a socket is closed after too many wrong guesses."""


@dataclass(frozen=True)
class PhoneView:
    seat: int | None
    """In the match that is on."""
    name: str
    hand: bool
    """The seat holds cards that the others must not see."""
    joined: bool
    taken: bool
    """It has a phone, though that may be asleep."""
    url: str | None
    qr: list[str] | None
    """The player's own code, which needs no name and no answer from the host."""


@dataclass(frozen=True)
class KnockView:
    number: int
    name: str


@dataclass(frozen=True)
class PhonesView:
    address: str | None
    seats: list[PhoneView]
    knocks: list[KnockView]
    code: str | None = None
    url: str | None = None
    qr: list[str] | None = None


@lru_cache(32)
def _qr(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix]


class Phones(Part):
    name = "phones"

    def __init__(self, table: Table, evening: Evening, address: str | None = None) -> None:
        """With an `address`, that is the only one on which phones may be served."""
        self._table, self._evening, self._address = table, evening, address
        self._lan: Lan | None = None
        self._switching = asyncio.Lock()
        self._code, self._tokens, self._guesses = new_code(), Tokens(table.preferences), Guesses()
        self._hubs: dict[str, Hub] = {}
        """By token."""
        self._doors: dict[int, tuple[Door, Hub]] = {}
        self._numbers = count(1)
        self._addresses: dict[str, str] = {}
        """By token, where its phone last came from."""
        self._sent_away: set[str] = set()
        table.play.on_change = self._refresh
        table.people.keepers.append(self._tokens.rename)
        evening.on_new_group.append(self._start_afresh)

    def view(self) -> PhonesView:
        seats = [self._phone_view(id, name, seat) for id, (name, seat) in self._guests().items()]
        knocks = [KnockView(number, door.asked) for number, (door, _) in self._doors.items() if door.asked]
        if not self._lan:
            return PhonesView(None, seats, knocks)
        # After the #, a secret stays out of requests for files, and out of any Referer.
        url = f"{self._lan.url}#{self._code}"
        return PhonesView(self._lan.address, seats, knocks, self._code, url, _qr(url))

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
        """Removes that player's phone, and frees the seat."""
        if address := self._addresses.pop(self._tokens.of(player_id(name)) or "", None):
            self._sent_away.add(address)
        await self._tokens.rename(name, None)

    @action
    async def answer(self, number: int, let_in: bool) -> None:
        door, _ = self._doors.get(number, (None, None))
        if not door or not (name := door.asked):
            raise RefereeError("table-guest-gone")
        door.asked, door.refused = None, not let_in
        if let_in:
            self._check_free(name)
            await self._admit(door, name)
        else:
            self._sent_away.add(door.address)

    async def serve(self, socket: WebSocket) -> None:
        """`seat` is what the phone scanned or typed, and `kept` is the token that it had before."""
        given, kept = (socket.query_params.get(name, "") for name in ("seat", "kept"))
        address = socket.client.host if socket.client else ""
        # No token can be guessed, so a phone that has one is never barred.
        if id := self._tokens.owner(given):
            return await self._seat(socket, id, given, address)
        barred = self._guesses.barred(address)
        invited = not barred and same_secret(given.upper(), self._code)
        if (id := self._tokens.owner(kept)) and (invited or barred or not given):
            return await self._seat(socket, id, kept, address)
        if invited and len(self._doors) < MOST_GUESTS:
            return await self._open_door(socket, address)
        if given and not barred and not invited:
            self._guesses.missed(address)
        await socket.accept()
        if barred or invited:
            return await socket.close(BARRED, "Too many tries.")
        return await socket.close(status.WS_1008_POLICY_VIOLATION, "That is the code of no seat.")

    async def run(self) -> None:
        while True:
            await self._tokens.hand_out(id for id, (_, seat) in self._guests().items() if seat is not None)
            self._refresh()
            await asyncio.sleep(REFRESH)

    async def close(self) -> None:
        lan, self._lan = self._lan, None
        if lan:
            await lan.close()

    def _refresh(self) -> None:
        for hub in (*self._hubs.values(), *(hub for _, hub in self._doors.values())):
            hub.refresh()

    async def _start_afresh(self) -> None:
        self._code, self._sent_away = new_code(), set()
        for door, _ in self._doors.values():
            door.asked, door.refused = None, True
        await self._tokens.clear()

    async def _seat(self, socket: WebSocket, id: str, token: str, address: str) -> None:
        if token not in self._hubs:
            self._hubs = {old: hub for old, hub in self._hubs.items() if hub.watched or self._tokens.owner(old)}
            self._hubs[token] = Hub()
            seat = Seat(self._table, self._evening, partial(self._tokens.owner, token))
            self._hubs[token].add(seat, *(make(seat.place) for make in self._table.for_phones))
        hub, self._addresses[token] = self._hubs[token], address
        await self._tokens.came(id)
        await hub.serve(socket)
        if owner := self._tokens.owner(token):
            await self._tokens.came(owner)

    async def _open_door(self, socket: WebSocket, address: str) -> None:
        number, hub = next(self._numbers), Hub()
        hub.add(door := Door(address, self._free, self._knock))
        self._doors[number] = door, hub
        try:
            await hub.serve(socket)
        finally:
            del self._doors[number]

    async def _knock(self, door: Door, name: str) -> None:
        self._check_free(name)
        name, seat = self._guests().get(player_id(name), (name, None))
        if self._holds_cards(seat) or door.address in self._sent_away:
            door.asked = name
        else:
            await self._admit(door, name)

    async def _admit(self, door: Door, name: str) -> None:
        door.token = await self._tokens.grant(player_id(name))
        self._addresses[door.token] = door.address
        await self._table.people.arrive(name)

    def _check_free(self, name: str) -> None:
        if self._taken(player_id(name)):
            raise RefereeError("table-seat-taken", name=name)
        if len(self._tokens.in_use()) >= MOST_GUESTS:
            raise RefereeError("table-too-many-phones", most=MOST_GUESTS)

    def _guests(self) -> dict[str, tuple[str, int | None]]:
        """By id, the name and the seat of everyone at the table, and then of anyone else who has joined."""
        match, people = self._table.play.match, self._table.people
        found: dict[str, tuple[str, int | None]] = {player_id(name): (name, None) for name in people.lineup}
        if match:
            seated = ((match.umpire.opening.players[seat], seat) for seat in match.umpire.people())
            found = {player.id: (player.name, seat) for player, seat in seated if player.id}
        known = people.roster.people
        return found | {id: (known[id].name, None) for id in self._tokens.in_use() if id in known and id not in found}

    def _free(self) -> list[str]:
        return [name for id, (name, _) in self._guests().items() if not self._taken(id)]

    def _holds_cards(self, seat: int | None) -> bool:
        match = self._table.play.match
        return match is not None and seat in match.umpire.holders()

    def _joined(self, id: str) -> bool:
        hub = self._hubs.get(self._tokens.of(id) or "")
        return hub is not None and hub.watched

    def _taken(self, id: str) -> bool:
        return self._joined(id) or id in self._tokens.in_use()

    def _phone_view(self, id: str, name: str, seat: int | None) -> PhoneView:
        """A player's own code is on show only while the seat is free."""
        token, taken = self._tokens.of(id), self._taken(id)
        url = f"{self._lan.url}#{token}" if self._lan and token and not taken else None
        return PhoneView(seat, name, self._holds_cards(seat), self._joined(id), taken, url, _qr(url) if url else None)
