"""The lines of a match's log: each an event or an action, with the audio clock at the time."""

from collections.abc import Mapping
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter

from referee.core.events import Event
from referee.core.messages import to_json
from referee.match.actions import Action, parse_action

Entry = Event | Action
_EVENTS: dict[str, TypeAdapter[Event]] = {kind.__name__: TypeAdapter(kind) for kind in get_args(Event)}


def to_line(entry: Entry, now: float) -> dict[str, Any]:
    if isinstance(entry, BaseModel):
        return {"at": now, "action": entry.model_dump(mode="json")}
    return {"at": now, "event": type(entry).__name__, **to_json(entry)}


def from_line(line: Mapping[str, Any]) -> tuple[Entry, float]:
    entry = parse_action(line["action"]) if "action" in line else _EVENTS[line["event"]].validate_python(line)
    return entry, float(line["at"])
