"""Packs on the page: the list, zips in and out, and a pack of someone's lost turns."""

import asyncio
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from referee.core.errors import RefereeError, system_cause
from referee.games.parrattle.practice.lost import pack_from_match
from referee.games.parrattle.practice.packs import SHEET
from referee.games.parrattle.practice.shelf import Shelf, Summary
from referee.store.zips import LARGEST_ZIP
from referee.table.downloads import download
from referee.table.part import Part, action
from referee.table.table import Table


@dataclass(frozen=True)
class PacksView:
    largest: int
    """Bytes in an upload."""


class Packs(Part):
    name = "packs"
    uploads: ClassVar = {"/packs": LARGEST_ZIP}

    def __init__(self, table: Table) -> None:
        self._matches, self._shelf = table.play.matches, Shelf()
        table.people.keepers.append(lambda old, new: asyncio.to_thread(self._shelf.rename_player, old, new))
        self.routes = APIRouter()
        self.routes.add_api_route("/packs", self._upload, methods=["POST"])
        self.routes.add_api_route("/packs/{id}.zip", self._export)

    def view(self) -> PacksView:
        return PacksView(LARGEST_ZIP)

    @action
    async def all(self) -> list[Summary]:
        return await asyncio.to_thread(self._shelf.summaries)

    @action
    async def delete(self, id: str) -> None:
        await asyncio.to_thread(self._shelf.delete, id)

    @action
    async def from_match(self, id: str, player: str) -> str:
        return await asyncio.to_thread(pack_from_match, self._matches, id, player, self._shelf)

    async def _upload(self, request: Request, name: str) -> Response:
        """The body is a zip, or a table of prompts by itself. The answer is `{"id": ...}` or `{"error": ...}`."""
        try:
            return JSONResponse({"id": await asyncio.to_thread(self._add, name, await request.body())})
        except RefereeError as error:
            return JSONResponse({"error": str(error)})

    def _add(self, name: str, content: bytes) -> str:
        title, _, kind = name.rpartition(".")
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "pack.zip" if kind.lower() == "zip" else SHEET)
            try:
                path.write_bytes(content)
                return self._shelf.add(path, title or name)
            except OSError as error:
                raise RefereeError("practice-upload-unsaved", name=name, cause=system_cause(error)) from None
            except RefereeError as error:
                raise RefereeError(error.message.replacing(str(path), name)) from None

    def _export(self, id: str) -> Response:
        return download(f"{id}.zip", "application/zip", lambda: self._shelf.zipped(id))
