"""The events and actions in a version 1 record, and what each game's reader provides."""

import unicodedata
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from types import SimpleNamespace
from typing import Any, Generic, TypeVar

from referee.store.upgrade.sounds import upgraded_sound

Json = dict[str, Any]
State = TypeVar("State")
_SENTENCES = {
    "the table asked for it": "match-cause-asked",
    "carry on when everyone is ready": "match-cause-aside",
    "the match was resumed": "match-cause-resumed",
    "the table was out of sight": "match-cause-unseen",
    "nobody is answering": "match-cause-deserted",
    "the microphone has just come on": "sound-break-came-on",
    "the microphone dropped some sound": "sound-break-dropped",
    "the microphone stopped": "sound-break-stopped",
    "the microphone gives no sound at all. Check that it is plugged in, allowed and not muted": "match-cause-mute",
    "the computer could not keep up": "sound-break-overrun",
    "the computer slept": "sound-break-slept",
    "hearing failed": "sound-break-hearing-failed",
    "The referee heard no singing.": "pablo-why-no-singing",
    "The referee has no microphone.": "pablo-why-no-microphone",
    "The song model was not ready.": "pablo-why-no-model",
    "The referee no longer has the song’s sound.": "pablo-why-no-sound",
}


@dataclass(frozen=True)
class Heard:
    kind: str
    text: str | None
    start: float
    end: float
    decided: float
    sure: bool = True
    error: float = 0.0
    stalled: bool = False
    channel: int = 0
    possible: tuple[str, ...] = ()
    lone: bool = False

    @classmethod
    def read(cls, line: Json) -> "Heard":
        fields = {name: value for name, value in line.items() if name in cls.__dataclass_fields__}
        fields["possible"] = tuple(fields.get("possible", ()))
        return cls(**fields)

    def upgraded(self) -> Json:
        return upgraded_sound(asdict(self))


class Event(SimpleNamespace):
    """Any other event. `event` names it, as in `case Event(event="CardShown", time=time)`."""


class Action(SimpleNamespace):
    """`type` names it, as in `case Action(type="decide", fair=fair, turn=number)`."""


Entry = Heard | Event | Action


def message(id: str, /, **values: object) -> Json:
    return {"id": id, "values": values} if values else {"id": id}


def sentence(text: str) -> Json:
    """Version 1 stored the cause of a pause, and why a song was not heard, as English text."""
    return message(_SENTENCES[text]) if text in _SENTENCES else message("common-verbatim", text=text)


def listed(items: list[Any], joiner: str = "and") -> Json:
    *head, last = items
    if not head:
        return last if isinstance(last, dict) else message("common-verbatim", text=last)
    return message("common-list", joiner=joiner, head=listed(head, "comma"), last=last)


def player(name: str, rules: Json) -> Json:
    id = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return {"id": id, "name": name, "rules": rules, "language": "en"}


class Reader(ABC, Generic[State]):
    """One mode of one game. Its state has `turns`, a tuple, and `step` gives the same object if nothing changes."""

    setup: Json
    """In version 2."""
    state: State
    """At the start."""

    @abstractmethod
    def step(self, state: State, entry: Entry, now: float) -> State: ...

    @abstractmethod
    def halt(self, state: State, now: float) -> State: ...

    @abstractmethod
    def undoable(self, before: State, after: State) -> bool: ...

    @abstractmethod
    def winners(self, state: State) -> list[int]: ...

    @abstractmethod
    def position(self, state: State) -> Json:
        """In version 2."""

    @abstractmethod
    def turn(self, turn: Any) -> Json:
        """In version 2."""
