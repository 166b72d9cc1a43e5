"""What lets a phone in: the table's one short code, and a long token for each player."""

import secrets
import time
from collections import deque
from collections.abc import Iterable
from datetime import datetime

from referee.core.players import player_id
from referee.match.evening import BREAK
from referee.table.preferences import Preferences

TOKEN_BYTES = 16
"""Too many to guess, and few enough for a QR code that a phone reads from across the table."""
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6
"""No vowels, so that no code is a word. There are 64 million."""
WRONG_EACH, WRONG_IN_ALL, MINUTE = 5, 30, 60.0
"""Wrong codes a minute from one address, and from all. At that rate a whole evening's guesses hit one time in 5,000."""


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def same_secret(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


class Guesses:
    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str]] = deque(maxlen=WRONG_IN_ALL)

    def barred(self, address: str) -> bool:
        recent = [source for when, source in self._wrong if when > time.monotonic() - MINUTE]
        return len(recent) == WRONG_IN_ALL or recent.count(address) >= WRONG_EACH

    def missed(self, address: str) -> None:
        self._wrong.append((time.monotonic(), address))


class Tokens:
    """By player. They are this table's own, whatever another table stores meanwhile."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._tokens = {player_id(name): token for name, token in preferences.stored.seat_tokens.items() if token}
        self._seen = dict(preferences.stored.phones_seen)

    def of(self, id: str) -> str | None:
        return self._tokens.get(id)

    def owner(self, given: str) -> str | None:
        return next((id for id, token in self._tokens.items() if same_secret(given, token)), None)

    def in_use(self) -> list[str]:
        """The players whose phone has come this evening. One that is asleep keeps its seat."""
        now = datetime.now().astimezone()
        return [id for id, when in self._seen.items() if id in self._tokens and now - when < BREAK]

    async def came(self, id: str) -> None:
        self._seen[id] = datetime.now().astimezone()
        await self._save()

    async def hand_out(self, ids: Iterable[str]) -> None:
        """To each who has none."""
        if new := {id: secrets.token_urlsafe(TOKEN_BYTES) for id in ids if id not in self._tokens}:
            self._tokens |= new
            await self._save()

    async def grant(self, id: str) -> str:
        """A new token, which is in use from now on. Any older one no longer holds."""
        self._tokens[id] = token = secrets.token_urlsafe(TOKEN_BYTES)
        await self.came(id)
        return token

    async def rename(self, old: str, new: str | None) -> None:
        """With no new name, their token no longer holds."""
        token, seen = self._tokens.pop(player_id(old), None), self._seen.pop(player_id(old), None)
        if new and token:
            self._tokens[player_id(new)] = token
            self._seen |= {player_id(new): seen} if seen else {}
        await self._save()

    async def clear(self) -> None:
        self._tokens, self._seen = {}, {}
        await self._save()

    async def _save(self) -> None:
        await self._preferences.remember(seat_tokens=dict(self._tokens), phones_seen=dict(self._seen))
