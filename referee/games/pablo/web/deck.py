"""Pablo's deck on the page: what is in it, a table's own from a file, and ours as a file to start from."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from referee.core.errors import RefereeError
from referee.core.languages import Language
from referee.games.pablo import GAME
from referee.games.pablo.choices import OwnDeck
from referee.games.pablo.deck import USUAL_DECK, read_deck, with_translations
from referee.games.pablo.rules.cards import Card
from referee.games.pablo.rules.game import most_players
from referee.games.pablo.views import CardView, face
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.uploads import read_upload

LARGEST_FILE = 1_000_000
"""Bytes. Our own deck, with all its lists, is a small part of this."""


@dataclass(frozen=True)
class DeckView:
    own: bool
    cards: list[CardView]
    most: int
    """Players that can be dealt in."""
    largest: int = LARGEST_FILE


def _usual_file() -> Response:
    """With the mark by which a spreadsheet knows that it is UTF-8."""
    content = USUAL_DECK.read_text(encoding="utf-8-sig").encode("utf-8-sig")
    return Response(content, 200, {"Content-Disposition": 'attachment; filename="pablo-deck.csv"'}, "text/csv")


class PabloDeck(Part):
    name = "deck"
    uploads: ClassVar = {"/pablo-deck.csv": LARGEST_FILE}

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.routes = APIRouter()
        self.routes.add_api_route("/pablo-deck.csv", self._upload, methods=["POST"])
        self.routes.add_api_route("/pablo-deck.csv", _usual_file)

    @property
    def _own(self) -> OwnDeck:
        return self._preferences.choices(GAME, OwnDeck)

    async def _keep(self, cards: list[Card]) -> None:
        await self._preferences.choose(GAME, self._own.model_copy(update={"deck": cards}))

    async def cards(self) -> Sequence[Card]:
        """A table's own deck may be older than some of the usual deck's languages."""
        own, usual = self._own.deck, await asyncio.to_thread(read_deck)
        return await asyncio.to_thread(lambda: [with_translations(card, usual) for card in own] or usual)

    @action
    async def show(self, language: Language) -> DeckView:
        cards = await self.cards()
        most = min(most_players(len(cards)), GAME.seats[-1])
        return DeckView(bool(self._own.deck), [face(card, language) for card in cards], most)

    @action
    async def reset(self) -> None:
        await self._keep([])

    async def _upload(self, request: Request, name: str) -> Response:
        """The answer is `{}` or `{"error": ...}`."""
        try:
            cards = await asyncio.to_thread(read_upload, read_deck, name, await request.body())
        except RefereeError as error:
            return JSONResponse({"error": str(error)})
        await self._keep(cards)
        return JSONResponse({})
