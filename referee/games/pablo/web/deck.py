"""Pablo's deck on the page: what is in it, a table's own from a CSV file, and ours as a file to start from."""

import asyncio
from collections.abc import Sequence
from typing import Any, ClassVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from referee.core.errors import RefereeError
from referee.core.paths import data_folder
from referee.games.pablo.deck import read_deck
from referee.games.pablo.rules.cards import Card, Language
from referee.games.pablo.rules.game import most_players
from referee.games.pablo.view import face
from referee.games.parrattle.web.packs import download
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.uploads import read_upload

LARGEST_FILE = 1_000_000
"""Bytes. Our own deck, with all its lists, is a small part of this."""


def _usual_file() -> bytes:
    """With the mark by which a spreadsheet knows that it is UTF-8."""
    return (data_folder("games") / "pablo" / "deck.csv").read_text(encoding="utf-8-sig").encode("utf-8-sig")


class PabloDeck(Part):
    name = "deck"
    uploads: ClassVar = {"/pablo-deck.csv": LARGEST_FILE}

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.routes = APIRouter()
        self.routes.add_api_route("/pablo-deck.csv", self._upload, methods=["POST"])
        self.routes.add_api_route("/pablo-deck.csv", lambda: download("pablo-deck.csv", "text/csv", _usual_file))

    async def cards(self) -> Sequence[Card]:
        return self._preferences.stored.pablo_deck or await asyncio.to_thread(read_deck)

    @action
    async def show(self, language: Language) -> dict[str, Any]:
        cards = await self.cards()
        return {
            "own": bool(self._preferences.stored.pablo_deck),
            "cards": [face(card, language) for card in cards],
            "most": most_players(len(cards)),
            "largest": LARGEST_FILE,
        }

    @action
    async def reset(self) -> None:
        await self._preferences.remember(pablo_deck=[])

    async def _upload(self, request: Request, name: str) -> Response:
        """The answer is `{}` or `{"error": ...}`."""
        try:
            cards = await asyncio.to_thread(read_upload, read_deck, name, await request.body())
        except RefereeError as error:
            return JSONResponse({"error": str(error)})
        await self._preferences.remember(pablo_deck=cards)
        return JSONResponse({})
