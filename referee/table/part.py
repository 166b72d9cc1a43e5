"""What a feature of the table is made of, on the server's side."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from fastapi import APIRouter
from pydantic import ConfigDict, validate_call

from referee.core.events import Event

_Method = TypeVar("_Method", bound=Callable[..., Any])


def action(method: _Method) -> _Method:
    """Lets the page call a method, as `ask("part.method", {argument: value})`.

    The arguments are checked against the annotations. The page gets the result, or the text of a `RefereeError`.
    A method that touches the disk is `async`, and does so in a thread.
    """
    checked = validate_call(config=ConfigDict(allow_inf_nan=False))(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked


class Part:
    """All its methods run on the one event loop, so none needs a lock and none may block."""

    name: ClassVar[str]
    """The page finds `view()` at `state[name]`."""
    routes: APIRouter | None = None
    """For what is too large for a message, such as sound."""
    uploads: ClassVar[dict[str, int]] = {}
    """The largest body, in bytes, of each of those paths that takes one."""

    def view(self) -> object:
        """A frozen dataclass. It is asked for after each event and action, and often between; changes are sent."""
        return None

    def on_event(self, event: Event) -> None:
        """Everything that the ears report, in stream order."""

    def on_unseen(self) -> None:
        """Nobody can see the table: its tab was hidden, closed or replaced."""

    def on_covered(self) -> None:
        """A dialog has opened over the table. No clock may run behind it."""

    def on_uncovered(self, settled: bool) -> None:
        """The last dialog has closed. If it `settled` what it was opened for, play may go straight on."""

    def on_language(self, language: str) -> None:
        """The tab that has the table is in this language. Views need not care: each tab gets them in its own."""

    async def run(self) -> None:
        """Work in the background. It is started again if it fails, and cancelled when the server stops."""

    async def close(self) -> None:
        """The server is stopping."""
