"""What the table needs for Pug Party alone: its set-up, deck and practice, and the hand of a lone player."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from fastapi import APIRouter, Request
from pydantic import Base64Bytes, BaseModel, Field

from referee.core.errors import RefereeError
from referee.core.game import Mode
from referee.games.pug_party import GAME
from referee.games.pug_party.deck import LARGEST_DECK, SMALLEST_DECK, read_deck
from referee.games.pug_party.practice import drill, lesson
from referee.games.pug_party.rules.cards import Card
from referee.games.pug_party.rules.computer import Level
from referee.games.pug_party.rules.game import most_players
from referee.games.pug_party.setup import Setup, umpire_for
from referee.games.pug_party.umpire import PugUmpire
from referee.games.pug_party.views import HandView
from referee.store.progress import Progress
from referee.table.part import Part, action
from referee.table.setup import Limits, SetupView, rule_menus
from referee.table.table import Table
from referee.table.uploads import read_upload

LARGEST_FILE = 1_000_000
"""Bytes. A workbook with a deck in it takes about 10,000, which is too near the limit of a message on the socket."""


class Choices(BaseModel):
    deck: Annotated[list[Card], Field(min_length=SMALLEST_DECK, max_length=LARGEST_DECK)] | None = None
    """The table's own."""


@dataclass(frozen=True)
class DeckView:
    own: bool
    counts: Sequence[tuple[Card, int]]
    largest_file: int = LARGEST_FILE


@dataclass(frozen=True, kw_only=True)
class PugSetupView(SetupView):
    deck: DeckView
    alone: HandView | None = None
    """Computers do not peek, so one person needs no phone."""


class PugPart(Part):
    name = "pug"
    uploads: ClassVar = {"/pug-deck": LARGEST_FILE}

    def __init__(self, table: Table) -> None:
        self._play, self._preferences = table.play, table.preferences
        self._quizzes, self._rng = table.quizzes, random.Random(table.seed)
        self._use(table.preferences.choices(GAME, Choices).deck)
        self.routes = APIRouter()
        self.routes.add_api_route("/pug-deck", self._upload, methods=["POST"])

    def view(self) -> PugSetupView:
        match = self._play.match
        if match and isinstance(match.umpire, PugUmpire) and len(match.umpire.holders()) == 1:
            return replace(self._view, alone=match.umpire.seat_view(match.state, 0))
        return self._view

    @action
    async def start(
        self,
        players: list[str],
        mode: Mode,
        first: int,
        computers: Annotated[int, Field(ge=0, le=GAME.seats[-1])] = 0,
        level: Level = "normal",
        practice: bool = False,
    ) -> None:
        setup = Setup(players, mode, first=first, computers=computers, deck=self._deck, level=level, practice=practice)
        await self._play.start(GAME, setup, umpire_for)

    @action
    async def lesson(self, rule: str) -> None:
        if rule not in (topic.rule for topic in GAME.syllabus.topics):
            raise RefereeError("table-no-such-action")
        await self._quizzes.start(GAME, lambda player: lesson(rule, player.language, self._rng))

    @action
    async def drill(self) -> None:
        history = Progress(game=GAME.name).attempts
        await self._quizzes.start(GAME, lambda player: drill(history(player.name), player.language, self._rng))

    @action
    async def load_deck(self, name: str = "", content: Base64Bytes | None = None) -> None:
        """With no file, it goes back to the usual deck."""
        await self._load(name, content)

    async def _upload(self, request: Request, name: str = "") -> dict[str, str]:
        try:
            await self._load(name, await request.body())
        except RefereeError as error:
            return {"error": str(error)}
        return {}

    async def _load(self, name: str, content: bytes | None) -> None:
        cards = None if content is None else await asyncio.to_thread(read_upload, read_deck, name, content)
        self._use(cards)
        await self._preferences.choose(GAME, Choices(deck=cards))

    def _use(self, own: list[Card] | None) -> None:
        self._deck = own or read_deck()
        deck = DeckView(bool(own), [(card, self._deck.count(card)) for card in Card])
        limits = Limits(1, most_players(len(self._deck)))  # Computers fill the seats that one person leaves.
        self._view = PugSetupView(limits=limits, house_rules=rule_menus(GAME), deck=deck)
