"""A match's record, from version 1 to 2, and from 2 to 3."""

from importlib import import_module
from typing import Any

from referee.store.upgrade.cards import by_language

Json = dict[str, Any]
_READERS = {"parrattle": "parrattle", "pug-party": "pug_party", "pablo": "pablo"}


def outline(header: Json, log: list[Json]) -> Json:
    """What the list of matches shows, which needs no judging."""
    if not all("at" in line and ("action" in line or "event" in line) for line in log):
        raise ValueError("a line is neither an event nor an action")
    summary = next((line["summary"] for line in reversed(log) if "summary" in line), {"turns": 0, "winner": None})
    facts = {"turns": summary["turns"], "winners": [summary["winner"]] if summary["winner"] else []}
    return header | facts | {name: header["setup"][name] for name in ("players", "mode")}


def upgraded(header: Json, log: list[Json]) -> list[Json]:
    header, *log = _judged(header, log) if header["version"] == 1 else (header, *log)
    lines = [header | {"version": 3}, *log]
    return [*map(by_language, lines)] if header["game"] == "pablo" else lines


def _judged(header: Json, log: list[Json]) -> list[Json]:
    from referee.store.upgrade.v1.match import changes

    reader = import_module(f"{__package__}.v1.{_READERS[header['game']]}").reader(header["setup"])
    return [header | {"version": 2, "setup": reader.setup}, *changes(reader, log)]
