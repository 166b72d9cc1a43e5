"""A voice memo or a video that is dropped on the page, for a photo finish of any moment in it."""

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, ClassVar, cast

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field
from starlette.requests import ClientDisconnect

from referee.audio.files import Recording, read_audio
from referee.core.errors import RefereeError, system_cause
from referee.core.events import RATE
from referee.core.messages import Message
from referee.core.vocabulary import Vocabulary
from referee.games.parrattle import GAME
from referee.games.parrattle.dispute import RUN_UP, Evidence, examine, gap_view
from referee.hearing.recogniser import Recogniser
from referee.match.passages import Excerpt
from referee.store.sheets import parse_seconds
from referee.table.part import Part, action
from referee.table.replay import ExhibitView, FinishView, Replay
from referee.table.sound import Sound

LARGEST = 4_000_000_000
"""Bytes: half an hour of a phone's video, and the most that a FAT memory card holds in one file."""
ROOM = 1.5
"""Seconds shown before the moment and after the limit, in which the mark can be moved."""


@dataclass(frozen=True)
class RecordingView:
    largest: int = LARGEST


@dataclass(frozen=True)
class MomentView(ExhibitView):
    warnings: tuple[Message, ...]


def _finish(evidence: Evidence, moment: float, limit: float, moved: float | None) -> FinishView:
    gap = evidence.gap(moment if moved is None else moved, limit)
    return cast(FinishView, {**gap_view(gap), "mark": "table", "limit": limit, "shouts": []})


class DroppedRecording(Part):
    name = "recording"
    uploads: ClassVar = {"/recording": LARGEST}

    def __init__(self, replay: Replay, sound: Sound) -> None:
        self._replay, self._sound = replay, sound
        self._recogniser: Recogniser | None = None
        self._copy: tuple[tempfile.TemporaryDirectory[str], str] | None = None
        """Where the file is, and what its owner calls it."""
        self.routes = APIRouter()
        self.routes.add_api_route("/recording", self._upload, methods=["POST"])

    def view(self) -> RecordingView:
        return RecordingView()

    @action
    async def examine(self, moment: str, limit: Annotated[float, Field(gt=0, le=30)]) -> MomentView:
        """`moment` is as it was typed."""
        shown = parse_seconds(moment.strip())
        with self._path() as path:
            excerpt, evidence = await asyncio.to_thread(self._hear, path, shown, limit, self._sound.words_of(GAME))
        exhibit = self._replay.exhibit(excerpt, partial(_finish, evidence, shown, limit))
        return MomentView(**vars(exhibit), warnings=evidence.warnings)

    @action
    def seconds(self, moment: str) -> float | None:
        """None for what is no time, or none yet."""
        with suppress(RefereeError):
            return parse_seconds(moment.strip())
        return None

    @action
    def forget(self) -> None:
        if self._copy:
            self._copy[0].cleanup()
        self._copy = None
        self._recogniser = None

    async def close(self) -> None:
        self.forget()

    @contextmanager
    def _path(self) -> Iterator[Path]:
        """A refusal names the file as its owner does."""
        if not self._copy:
            raise RefereeError("parrattle-error-recording-gone")
        folder, name = self._copy
        path = Path(folder.name, "recording")
        try:
            yield path
        except RefereeError as error:
            raise RefereeError(error.message.replacing(str(path), name)) from None
        except OSError as error:
            raise RefereeError("parrattle-error-not-copied", name=name, cause=system_cause(error)) from None

    def _hear(self, path: Path, shown: float, limit: float, words: Vocabulary) -> tuple[Excerpt, Evidence]:
        self._recogniser = self._recogniser.knowing(words) if self._recogniser else self._replay.open_recogniser(words)
        evidence = examine(path, shown, limit, self._recogniser, words, limit + RUN_UP)
        call = evidence.gap(shown, limit).call
        start, end = max(0.0, shown - ROOM), max(shown + limit + ROOM, call.end + ROOM / 3 if call else 0.0)
        samples = read_audio(path, start, end)
        sounds = tuple(sound for sound in evidence.sounds if sound.end > start and sound.start < end)
        return Excerpt(start, start + len(samples) / RATE, samples, sounds), evidence

    async def _upload(self, request: Request, name: str) -> Response:
        """The body is the file. The answer is `{"duration": ...}` or `{"error": ...}`."""
        self.forget()
        self._copy = copy = tempfile.TemporaryDirectory(prefix="referee-", ignore_cleanup_errors=True), name[:200]
        try:
            with self._path() as path:
                with path.open("wb") as file:
                    async for piece in request.stream():
                        await asyncio.to_thread(file.write, piece)
                return JSONResponse({"duration": (await asyncio.to_thread(Recording, path)).duration})
        except (RefereeError, ClientDisconnect) as error:
            copy[0].cleanup()
            return JSONResponse({"error": str(error)})
