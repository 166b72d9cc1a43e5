"""Joins the page to the parts: its messages become their actions, and their views become its state.

The page sends `{"id": 7, "call": "part.action", "with": {...}}` and gets `{"id": 7, "result": ...}` or
`{"id": 7, "error": "..."}`. Unasked, it gets `{"state": {part: view}}` with the views that changed.

One tab has the table at a time, since a card can be timed on only one screen. Any other gets
`{"elsewhere": true}`, until it claims the table or the first is hidden or closed.
"""

import asyncio
import inspect
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect, status
from fastapi.websockets import WebSocketState
from pydantic import BaseModel, Field, ValidationError

from referee.core.catalogue import current_language
from referee.core.errors import RefereeError
from referee.core.events import Event
from referee.core.messages import Message, to_json
from referee.table.part import Part

REFRESH = 0.1
"""Seconds between looks at the views when nothing has happened: often enough for a meter to seem alive."""
MAX_TABS = 16
"""Far more than anyone leaves open by accident."""
MAX_RATE = 300
"""Messages a second from one page. A mark that is dragged sends one a frame."""
RESTART = 1.0
"""Seconds before a part that failed runs again, so that a lasting fault does not take up the computer."""

_log = logging.getLogger(__name__)


@contextmanager
def _contained(part: Part) -> Iterator[None]:
    """A fault in one part is logged, which shows it on the page, and the others carry on."""
    try:
        yield
    except Exception:
        _log.exception("The table's part %r failed.", part.name)


async def _keep_running(part: Part) -> None:
    while True:
        with _contained(part):
            return await part.run()
        await asyncio.sleep(RESTART)


class _Request(BaseModel):
    id: int
    call: str
    arguments: dict[str, Any] = Field(default={}, alias="with")


@dataclass(eq=False)
class _Tab:
    socket: WebSocket
    language: str = field(default_factory=current_language)
    hidden: bool = False
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    asked: deque[float] = field(default_factory=lambda: deque(maxlen=MAX_RATE))

    async def send(self, message: dict[str, object]) -> None:
        """Raises `WebSocketDisconnect` once the page has gone, whether the reader or the writer saw that first."""
        if self.socket.application_state is not WebSocketState.CONNECTED:
            raise WebSocketDisconnect
        await self.socket.send_json(message)

    def check_rate(self) -> None:
        now = time.monotonic()
        if len(self.asked) == MAX_RATE and now - self.asked[0] < 1:
            raise RefereeError("table-too-many-messages", most=MAX_RATE)
        self.asked.append(now)


class Hub:
    def __init__(self) -> None:
        self.parts: dict[str, Part] = {}
        self._tabs: list[_Tab] = []
        self._holder: _Tab | None = None
        self._stopped = False

    def add(self, *parts: Part) -> None:
        self.parts |= {part.name: part for part in parts}

    @property
    def watched(self) -> bool:
        return self._holder is not None

    def dispatch(self, event: Event) -> None:
        self._tell(lambda part: part.on_event(event))
        self.refresh()

    def _tell(self, tell: Callable[[Part], None]) -> None:
        for part in self.parts.values():
            with _contained(part):
                tell(part)

    async def run(self) -> None:
        """Runs every part, until it is stopped or cancelled."""
        tasks = [asyncio.create_task(_keep_running(part)) for part in self.parts.values()]
        try:
            while not self._stopped:
                await asyncio.sleep(REFRESH)
                self.refresh()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            for part in reversed(self.parts.values()):
                with _contained(part):
                    await part.close()

    def stop(self) -> None:
        self._stopped = True

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        if len(self._tabs) >= MAX_TABS:
            await socket.close(status.WS_1013_TRY_AGAIN_LATER, "The table is open in too many tabs.")
            return
        self._tabs.append(tab := _Tab(socket))
        self._seat()
        writer = asyncio.create_task(self._write(tab))
        try:
            with suppress(WebSocketDisconnect):
                await self._read(tab)
        finally:
            writer.cancel()
            self._tabs.remove(tab)
            self._seat()

    def refresh(self) -> None:
        for tab in self._tabs:
            tab.stale.set()

    def _seat(self, claimant: _Tab | None = None) -> None:
        """Gives the table to the claimant, or else to a tab in sight, for choice the one that has it."""
        old = self._holder
        self._holder = claimant or min(self._tabs, key=lambda tab: (tab.hidden, tab is not old), default=None)
        if old and (old.hidden or old is not self._holder):
            self._tell(lambda part: part.on_unseen())
        if old and old is not self._holder:
            self._tell(lambda part: part.on_uncovered(settled=False))
        if (holder := self._holder) and holder is not old:
            self._tell(lambda part: part.on_language(holder.language))
        self.refresh()

    async def _read(self, tab: _Tab) -> None:
        while (message := await tab.socket.receive())["type"] == "websocket.receive":
            try:
                request = _Request.model_validate_json(message.get("text") or "")
            except ValidationError:
                await tab.socket.close(status.WS_1003_UNSUPPORTED_DATA, "That is not a message of the table's.")
                return
            reply = await self._reply(tab, request)
            self.refresh()
            # The writer goes first, so that the page has the new state by the time it has the reply.
            await asyncio.sleep(0)
            await tab.send({"id": request.id, **reply})

    async def _reply(self, tab: _Tab, request: _Request) -> dict[str, object]:
        try:
            tab.check_rate()
            return {"result": to_json(await self._answer(tab, request))}
        except RefereeError as error:
            refusal = error.message
        except ValidationError as error:
            first = error.errors()[0]
            refusal = Message("table-faulty-argument", name=" ".join(map(str, first["loc"])), fault=first["msg"])
        except Exception:
            _log.exception("The action %r failed.", request.call)
            refusal = Message("table-action-failed")
        return {"error": str(refusal)}

    async def _answer(self, tab: _Tab, request: _Request) -> object:
        match request.call.partition("."):
            case "tab", _, "clock":
                return time.monotonic()
            case "tab", _, "claim":
                self._seat(tab)
            case "tab", _, "hidden" | "visible" as sight:
                tab.hidden = sight == "hidden"
                self._seat()
            case _ if tab is not self._holder:
                raise RefereeError("table-elsewhere")
            case "tab", _, "covered":
                self._tell(lambda part: part.on_covered())
            case "tab", _, "uncovered" | "settled" as how:
                self._tell(lambda part: part.on_uncovered(settled=how == "settled"))
            case part, _, name:
                method: Any = getattr(self.parts.get(part), name, None)
                if not hasattr(method, "is_action") or "self" in request.arguments:
                    raise RefereeError("table-no-such-action")
                result = method(**request.arguments)
                return await result if inspect.isawaitable(result) else result
        return None

    async def _write(self, tab: _Tab) -> None:
        """Sends the latest state, never a backlog, so a slow page costs no memory and shows nothing stale."""
        sent: dict[str, object] | None = {}
        with suppress(WebSocketDisconnect):
            while await tab.stale.wait():
                tab.stale.clear()
                if tab is self._holder:
                    sent = sent or {}
                    if changed := self._changes(sent):
                        await tab.send({"state": changed})
                elif sent is not None:
                    sent = None
                    await tab.send({"elsewhere": True})

    def _changes(self, sent: dict[str, object]) -> dict[str, object]:
        """The views that differ from those that were `sent`, as JSON. It brings `sent` up to date."""
        changed = {}
        for name, part in self.parts.items():
            with _contained(part):
                view = part.view()
                if name not in sent or sent[name] != view:
                    changed[name], sent[name] = to_json(view), view
        return changed
